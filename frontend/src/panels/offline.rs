//! Says whether the games can be played without a connection.

use leptos::prelude::*;

use crate::{
    platform::offline::{Readiness, readiness},
    text::t,
    ui::{dynamic, icon, icons},
};

#[component]
pub fn OfflineStatus() -> impl IntoView {
    let line = dynamic(|| {
        let (picture, words) = match readiness() {
            Readiness::Preparing => (icons::DOWNLOAD, t!("offline-preparing")),
            Readiness::Ready => (icons::CHECK, t!("offline-ready")),
            Readiness::Impossible => (icons::INFO, t!("offline-impossible")),
        };
        view! { {icon(picture)}<span>{words}</span> }.into_any()
    });
    view! { <p class="offline-status hint">{line}</p> }.into_any()
}
