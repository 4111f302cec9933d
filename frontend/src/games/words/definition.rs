//! A word's meaning, or a link to it, and, in Path, where it runs. The word is in the address, so Back closes it.

use markup::prelude::*;
use shared::words::{Board, Definition, LONGEST_WORD, Language, Mode, Sense, find};

use super::{
    board::{path_picture, word_tiles},
    dictionary,
};
use crate::{
    platform::{events::watch, http, router},
    text::t,
    ui::{Dialog, dynamic, fetched, list, nothing},
};

pub(super) fn open(word: &str) {
    router::open_over(&format!("{}?word={word}", untrack(router::path)));
}

/// The definition that the address asks for, if any.
pub(super) fn dialog(language: Language, board: Option<Board>) -> View {
    let opened = RwSignal::new(None);
    watch(move || opened.set(asked(language)));
    // It closes at once, so that a second Escape cannot go back a second time.
    let close = Callback::new(move |()| {
        if opened.write().take().is_some() {
            router::back_or(&untrack(router::path));
        }
    });
    dynamic(move || {
        opened.get().map_or_else(nothing, |word| untrack(|| definition(language, word, board, close)))
    })
}

/// Tracked.
fn asked(language: Language) -> Option<String> {
    let word = String::from(js_sys::decode_uri_component(&router::query("word")?).ok()?);
    (1..=LONGEST_WORD).contains(&language.codes(&word)?.len()).then_some(word)
}

fn definition(language: Language, word: String, board: Option<Board>, on_close: Callback<()>) -> View {
    let path = board.and_then(|board| Some(path_picture(&board, &find::trace(&board, Mode::Path, &word)?)));
    let picture = path.unwrap_or_else(|| word_tiles(language, &word));
    let title = t!("words-scored", word = language.capitals(&word), points = language.worth(&word));
    // The server has definitions of English words alone.
    let meaning = if language == Language::ENGLISH {
        let address = format!("/api/words/{word}/definition");
        fetched(
            move || address.clone(),
            move |reply| match reply {
                Err(failure) if failure.status == 404 => Ok(elsewhere(language, &word)),
                reply => http::reply(reply).map(senses),
            },
        )
    } else {
        // For the word's spellings. A review comes here without it.
        dictionary::load(language);
        dynamic(move || elsewhere(language, &word))
    };
    view! { <Dialog title class="words-definition" on_close>{picture}{meaning}</Dialog> }
}

/// A link to the language's Wiktionary for each way to write the word. Tracked.
fn elsewhere(language: Language, word: &str) -> View {
    let link = |spelling: String| {
        let address = format!("https://{}.wiktionary.org/wiki/{spelling}", language.tag());
        view! { <a class="button" href=address target="_blank" rel="noreferrer">{t!("words-look-up", word = spelling)}</a> }
    };
    view! { <p>{t!("words-no-definition")}</p>{list(dictionary::spellings(language, word).into_iter().map(link))} }
}

fn senses(Definition { word, senses }: Definition) -> View {
    let sense = |Sense { headword, part, text }: Sense| {
        let label = if headword == word { part } else { format!("{headword}, {part}") };
        view! { <li><i>{label}</i>" "{text}</li> }
    };
    view! { <ul class="stack" lang="en">{list(senses.into_iter().map(sense))}</ul><small>{t!("words-source")}</small> }
}
