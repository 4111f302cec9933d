//! Fetches a language's dictionary when the game is opened in it, and keeps it for the rest of the visit.

use std::sync::{Arc, LazyLock};

use markup::prelude::*;
use shared::{
    game::Resources,
    words::{Dictionary, Language},
};

use crate::{
    platform::{
        assets,
        events::{frame_drawn, spawn_detached},
    },
    text::t,
    ui::{self, live},
};

#[derive(Clone, Default)]
enum State {
    #[default]
    Unasked,
    Loading,
    Failed,
    Ready(Arc<Dictionary>),
}

fn state(language: Language) -> &'static ArcRwSignal<State> {
    static STATES: [LazyLock<ArcRwSignal<State>>; Language::COUNT] =
        [const { LazyLock::new(ArcRwSignal::default) }; Language::COUNT];
    &STATES[language.index()]
}

/// Starts the download, unless it is under way or done.
pub(super) fn load(language: Language) {
    if matches!(state(language).get_untracked(), State::Unasked | State::Failed) {
        state(language).set(State::Loading);
        spawn_detached(async move {
            // On a fast network it would arrive while the page that asks for it is still being drawn.
            frame_drawn().await;
            state(language)
                .set(fetch(language).await.map_or(State::Failed, |words| State::Ready(words.into())));
            // For the benchmark, and for anyone who profiles the page.
            _ = window().performance().map(|performance| performance.mark("dictionary-ready"));
        });
    }
}

async fn fetch(language: Language) -> Option<Dictionary> {
    Dictionary::unpack(language, &assets::bytes(&Dictionary::asset(language)).await.ok()?).ok()
}

/// Tracked.
pub(super) fn get(language: Language) -> Option<Arc<Dictionary>> {
    if let State::Ready(dictionary) = state(language).get() { Some(dictionary) } else { None }
}

/// Tracked.
pub(super) fn resources(language: Language) -> Resources {
    Resources { dictionary: get(language) }
}

/// The ways to write a word, the most usual first. Until the dictionary is there, as its tiles read. Tracked.
pub(super) fn spellings(language: Language, word: &str) -> Vec<String> {
    get(language).map_or_else(|| vec![word.to_owned()], |dictionary| dictionary.spellings(word))
}

/// A word as it is usually written.
pub(super) fn written(language: Language, word: String) -> View {
    let spelling = live(move || spellings(language, &word).swap_remove(0));
    view! { <span lang=language.tag()>{spelling}</span> }
}

/// Shows a view once the dictionary is there, and until then how its download stands.
pub(super) fn needed_for(
    language: Language,
    view: impl Fn(Arc<Dictionary>) -> View + Send + Sync + 'static,
) -> View {
    load(language);
    ui::dynamic(move || match state(language).get() {
        State::Ready(dictionary) => untrack(|| view(dictionary)),
        State::Failed => ui::failed(t!("words-no-dictionary"), move || load(language)),
        _ => ui::loading(),
    })
}
