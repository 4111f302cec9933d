//! A photo that somebody sent as a puzzle. It stays hidden until it is solved, and then its message shows too.

use markup::prelude::*;
use serde::Deserialize;
use shared::{record::Origin, route::Route, together::Occasion};

use super::Session;
use crate::{
    store::challenges::taken,
    text::t,
    ui::{Button, Look, dynamic, icons, nothing},
};

#[derive(Deserialize)]
struct Note {
    /// The sender's.
    name: String,
    message: String,
}

impl Session {
    pub fn is_gift(self) -> bool {
        self.peek(|play| Occasion::of(&play.record().origin)) == Some(Occasion::Gift)
    }

    /// For what would show the whole picture before it is solved.
    pub fn unless_gift(self, view: impl FnOnce() -> View) -> View {
        if self.is_gift() { nothing() } else { view() }
    }
}

/// Nothing unless the game is a gift.
pub(super) fn message(session: Session) -> View {
    let origin = session.peek(|play| play.record().origin.clone());
    let (Origin::Challenge(id), true) = (origin, session.is_gift()) else { return nothing() };
    dynamic(move || {
        let Some(Note { name, message }) = taken(id.as_str()) else { return nothing() };
        let sender = if name.is_empty() { t!("gift-by-friend").into() } else { t!("gift-by", name = name) };
        view! { <figure class="gift-note"><figcaption>{sender}</figcaption><p dir="auto">{message}</p></figure> }
    })
}

pub(super) fn send_one_back(autofocus: bool) -> View {
    view! { <Button label=t!("gift-send-back") icon=icons::GIFT look=Look::Primary href=Route::Gifts(None) autofocus /> }
}
