//! Says whether the games can be played without a connection.

use leptos::prelude::*;

use crate::{
    platform::offline::{Readiness, readiness},
    ui::{dynamic, icon, icons},
};

mod text {
    pub const PREPARING: &str = "Fetching the games for offline play…";
    pub const READY: &str = "Ready to play offline";
    pub const IMPOSSIBLE: &str = "Here, Puzzlebox needs its server to open. Offline play takes an https address and a window that is not private.";
}

#[component]
pub fn OfflineStatus() -> impl IntoView {
    let line = dynamic(|| {
        let (picture, words) = match readiness() {
            Readiness::Preparing => (icons::DOWNLOAD, text::PREPARING),
            Readiness::Ready => (icons::CHECK, text::READY),
            Readiness::Impossible => (icons::INFO, text::IMPOSSIBLE),
        };
        view! { {icon(picture)}<span>{words}</span> }.into_any()
    });
    view! { <p class="offline-status hint">{line}</p> }.into_any()
}
