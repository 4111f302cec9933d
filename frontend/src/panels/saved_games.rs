//! A game's unfinished saves, to continue or delete.

use leptos::prelude::*;

use crate::{
    pictures,
    session::Card,
    store::{self, Entry, outbox},
    text::format,
    ui::{Button, Look, Panel, Question, confirm, dynamic, icon, icons, list, nothing},
};

mod text {
    pub const TITLE: &str = "Continue";
    pub const DELETE: &str = "Delete this game";
    pub const ASK: &str = "Delete this game?";
    pub const DETAIL: &str = "It is removed from all your devices. Scores that it has earned stay.";
    pub const YES: &str = "Delete";
}

/// Nothing while there are none.
#[component]
pub fn SavedGames(card: &'static Card) -> impl IntoView {
    let entries = Memo::new(move |_| store::unfinished(card.rules.name));
    dynamic(move || {
        let entries = entries.get();
        if entries.is_empty() {
            return nothing();
        }
        let rows = list(entries.iter().map(|entry| row(card, entry)));
        view! { <Panel title=text::TITLE><ul class="rows saved-games">{rows}</ul></Panel> }.into_any()
    })
}

fn row(card: &'static Card, entry: &Entry) -> AnyView {
    let record = &entry.record;
    let id = record.id.clone();
    let delete = move || {
        let id = id.clone();
        let question =
            Question { title: text::ASK, detail: text::DETAIL.into(), yes: text::YES, dangerous: true };
        confirm(question, move || outbox::delete(&id));
    };
    let picture = match record.picture.as_deref().and_then(pictures::find) {
        Some(picture) => view! { <img src=picture.thumbnail_url alt="" /> }.into_any(),
        None => icon(card.icon),
    };
    let details = format!(
        "{} · {} · {}",
        entry.progress,
        format::clock(record.clock),
        format::date(entry.notes.saved_at)
    );
    view! {
        <li class="row">
            <a class="row-link" href=entry.path()>
                {picture}
                <span class="row-text">
                    <strong>{crate::session::mode_label(card, &record.settings, &record.origin)}</strong>
                    <small>{details}</small>
                </span>
            </a>
            <Button label=text::DELETE icon=icons::TRASH look=Look::Icon on_press=delete />
        </li>
    }
    .into_any()
}
