//! Fetches the dictionary when the word game is opened, and keeps it for the rest of the visit.

use std::sync::{Arc, LazyLock};

use futures_util::future::join;
use leptos::prelude::*;
use shared::{game::Resources, words::Dictionary};

use crate::{
    platform::{assets, events::spawn_detached},
    text::t,
    ui,
};

#[derive(Clone)]
enum State {
    Unasked,
    Loading,
    Failed,
    Ready(Arc<Dictionary>),
}

static STATE: LazyLock<ArcRwSignal<State>> = LazyLock::new(|| ArcRwSignal::new(State::Unasked));

/// Starts the download, unless it is under way or done.
pub(super) fn load() {
    if matches!(STATE.get_untracked(), State::Unasked | State::Failed) {
        STATE.set(State::Loading);
        spawn_detached(async {
            let (words, amendments) =
                join(assets::bytes(Dictionary::ASSET), assets::bytes(Dictionary::AMENDMENTS_ASSET)).await;
            let read = Dictionary::amended(&words.unwrap_or_default(), &amendments.unwrap_or_default());
            STATE.set(read.map_or(State::Failed, |words| State::Ready(words.into())));
            // For the benchmark, and for anyone who profiles the page.
            _ = window().performance().map(|performance| performance.mark("dictionary-ready"));
        });
    }
}

/// Tracked.
pub(super) fn get() -> Option<Arc<Dictionary>> {
    if let State::Ready(dictionary) = STATE.get() { Some(dictionary) } else { None }
}

/// Tracked.
pub(super) fn resources() -> Option<Resources> {
    get().map(|dictionary| Resources { dictionary: Some(dictionary) })
}

/// Shows a view once the dictionary is there, and until then how its download stands.
pub(super) fn needed_for(view: impl Fn(Arc<Dictionary>) -> AnyView + Send + Sync + 'static) -> AnyView {
    load();
    ui::dynamic(move || match STATE.get() {
        State::Ready(dictionary) => untrack(|| view(dictionary)),
        State::Failed => ui::failed(t!("words-no-dictionary"), load),
        _ => ui::loading(),
    })
}
