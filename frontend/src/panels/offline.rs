//! Says whether the games can be played without a connection.

use markup::prelude::*;

use crate::{
    platform::offline::{Readiness, readiness},
    text::t,
    ui::{dynamic, icon, icons},
};

#[component]
pub fn OfflineStatus() -> View {
    let line = dynamic(|| {
        let (picture, words) = match readiness() {
            Readiness::Preparing => (icons::DOWNLOAD, t!("offline-preparing")),
            Readiness::Ready => (icons::CHECK, t!("offline-ready")),
            Readiness::Impossible => (icons::INFO, t!("offline-impossible")),
        };
        view! { {icon(picture)}<span>{words}</span> }
    });
    view! { <p class="offline-status hint">{line}</p> }
}
