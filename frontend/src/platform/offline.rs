//! How far the service worker has come with keeping the app, as the page's own script reports it.

use std::sync::LazyLock;

use leptos::prelude::*;
use web_sys::Event;

use super::events::listen;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Readiness {
    Preparing,
    /// Every game plays without a connection.
    Ready,
    /// The browser keeps no app that came by plain HTTP, nor any in some private windows.
    Impossible,
}

static READINESS: LazyLock<ArcRwSignal<Readiness>> = LazyLock::new(|| ArcRwSignal::new(Readiness::Preparing));

pub fn start() {
    listen(&window(), "puzzlebox:offline-ready", |_: Event| READINESS.set(Readiness::Ready));
    listen(&window(), "puzzlebox:offline-impossible", |_: Event| READINESS.set(Readiness::Impossible));
}

/// Tracked.
pub fn readiness() -> Readiness {
    READINESS.get()
}
