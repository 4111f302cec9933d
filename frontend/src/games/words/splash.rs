//! The logo, and the splash that shows it the first time that the game is opened in a visit.

use std::sync::atomic::{AtomicBool, Ordering};

use markup::prelude::*;

use super::{board::word_tiles, language};
use crate::{
    platform::events::{after, on_keys},
    text::t,
    ui::{self, keyed},
};

const SHOWN_MILLIS: u32 = 1_400;
const SEEN_KEY: &str = "puzzlebox:words-splash";

/// Stands in where the browser blocks session storage.
static SEEN: AtomicBool = AtomicBool::new(false);

pub(super) fn logo() -> View {
    view! { <span class="words-logo">{word_tiles(language::of_app(), t!("words-logo"))}</span> }
}

/// A screen, after the splash if this visit has not had it and the player has time for it.
pub(super) fn before(has_time: bool, screen: impl Fn() -> View + Send + Sync + 'static) -> View {
    let visit = window().session_storage().ok().flatten();
    let stored = visit.as_ref().is_some_and(|visit| matches!(visit.get_item(SEEN_KEY), Ok(Some(_))));
    _ = visit.map(|visit| visit.set_item(SEEN_KEY, "seen"));
    let showing = RwSignal::new(!SEEN.swap(true, Ordering::Relaxed) && !stored && has_time);
    keyed(
        move || Some(showing.get().into()),
        move |shown| if shown == 1 { splash(showing) } else { screen() },
    )
}

fn splash(showing: RwSignal<bool>) -> View {
    ui::set_title(t!("words-title"));
    after(SHOWN_MILLIS, move || showing.set(false));
    on_keys(move |_, _| {
        showing.set(false);
        false
    });
    view! {
        <div class="words-splash" on:click=move |_| showing.set(false)>
            {logo()}
            <h1>{t!("words-tagline")}</h1>
            <p>{t!("words-skip")}</p>
        </div>
    }
}
