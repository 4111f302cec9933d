//! A word's meaning and, in Path, where it runs.

use leptos::prelude::*;
use shared::words::{Board, Definition, Mode, Sense, find, worth};

use super::{
    board::{path_picture, word_tiles},
    text,
};
use crate::{
    platform::http,
    ui::{Dialog, fetched, list},
};

pub(super) fn definition(word: String, board: Option<Board>, opened: RwSignal<Option<String>>) -> AnyView {
    let path = board.and_then(|board| Some(path_picture(&board, &find::trace(&board, Mode::Path, &word)?)));
    let picture = path.unwrap_or_else(|| word_tiles(&word));
    let title = text::scored(&word, worth(&word));
    let senses = fetched(
        move || format!("/api/words/{word}/definition"),
        |reply| match reply {
            Err(failure) if failure.status == 404 => Ok(view! { <p>{text::NO_DEFINITION}</p> }.into_any()),
            reply => http::reply(reply).map(senses),
        },
    );
    view! { <Dialog title class="words-definition" on_close=move || opened.set(None)>{picture}{senses}</Dialog> }.into_any()
}

fn senses(Definition { word, senses }: Definition) -> AnyView {
    let sense = |Sense { headword, part, text }: Sense| {
        let label = if headword == word { part } else { format!("{headword}, {part}") };
        view! { <li><i>{label}</i>" "{text}</li> }.into_any()
    };
    view! { <ul class="stack">{list(senses.into_iter().map(sense))}</ul><small>{text::SOURCE}</small> }
        .into_any()
}
