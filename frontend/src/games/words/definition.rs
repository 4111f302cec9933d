//! A word's meaning and, in Path, where it runs. The word is in the address, so Back closes it.

use leptos::prelude::*;
use shared::words::{Board, Definition, LONGEST_WORD, Letters, Mode, Sense, find, worth};

use super::board::{path_picture, word_tiles};
use crate::{
    platform::{events::watch, http, router},
    text::t,
    ui::{Dialog, dynamic, fetched, list, nothing},
};

pub(super) fn open(word: &str) {
    router::open_over(&format!("{}?word={word}", untrack(router::path)));
}

/// The definition that the address asks for, if any.
pub(super) fn dialog(board: Option<Board>) -> AnyView {
    let opened = RwSignal::new(None);
    let is_word = |word: &String| word.parse::<Letters>().is_ok() && word.len() <= LONGEST_WORD;
    watch(move || opened.set(router::query("word").filter(is_word)));
    // It closes at once, so that a second Escape cannot go back a second time.
    let close = Callback::new(move |()| {
        if opened.write().take().is_some() {
            router::back_or(&untrack(router::path));
        }
    });
    dynamic(move || opened.get().map_or_else(nothing, |word| untrack(|| definition(word, board, close))))
}

fn definition(word: String, board: Option<Board>, on_close: Callback<()>) -> AnyView {
    let path = board.and_then(|board| Some(path_picture(&board, &find::trace(&board, Mode::Path, &word)?)));
    let picture = path.unwrap_or_else(|| word_tiles(&word));
    let title = t!("words-scored", word = word.to_ascii_uppercase(), points = worth(&word));
    let senses = fetched(
        move || format!("/api/words/{word}/definition"),
        |reply| match reply {
            Err(failure) if failure.status == 404 => {
                Ok(view! { <p>{t!("words-no-definition")}</p> }.into_any())
            }
            reply => http::reply(reply).map(senses),
        },
    );
    view! { <Dialog title class="words-definition" on_close>{picture}{senses}</Dialog> }.into_any()
}

fn senses(Definition { word, senses }: Definition) -> AnyView {
    let sense = |Sense { headword, part, text }: Sense| {
        let label = if headword == word { part } else { format!("{headword}, {part}") };
        view! { <li><i>{label}</i>" "{text}</li> }.into_any()
    };
    view! { <ul class="stack">{list(senses.into_iter().map(sense))}</ul><small>{t!("words-source")}</small> }
        .into_any()
}
