//! The list of the player's own pictures.

use std::sync::LazyLock;

use ::sync::Device;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use shared::api::ShapedPicture;

use super::browser::{self, Browser, PICTURES};
use crate::platform::{http, json, storage};

static CHANGED: LazyLock<ArcTrigger> = LazyLock::new(ArcTrigger::new);

#[derive(Default, PartialEq, Serialize, Deserialize)]
struct Cached {
    pictures: Vec<ShapedPicture>,
    /// What the overview called this list.
    #[serde(default)]
    version: String,
}

fn cached() -> Cached {
    browser::get_json(PICTURES).unwrap_or_default()
}

fn keep(list: &Cached) {
    storage::cache(PICTURES, &json::text(list));
    CHANGED.notify();
}

/// As the server last listed them. Tracked.
pub fn own() -> Vec<ShapedPicture> {
    CHANGED.track();
    cached().pictures
}

pub fn change_own(change: impl FnOnce(&mut Vec<ShapedPicture>)) {
    let mut list = cached();
    change(&mut list.pictures);
    keep(&list);
}

/// For when the list has changed in another tab, or has been erased.
pub(super) fn changed() {
    CHANGED.notify();
}

/// Whether the server takes players' own pictures. Tracked.
pub fn are_welcome() -> bool {
    !browser::tracked().overview().uploads_off
}

/// Those of the player's own that a new game can have. Tracked.
pub fn offered() -> Vec<ShapedPicture> {
    if are_welcome() { own() } else { Vec::new() }
}

/// Fetches the list if the overview says that it has changed.
pub(super) async fn refresh() {
    let (before, version) = (cached(), Browser.overview().pictures);
    if version.is_empty() || version == before.version {
        return;
    }
    let fetched = http::get::<Cached>("/api/pictures").await;
    // A change made while the list was on its way is newer than the list.
    if let (Ok(Cached { pictures, .. }), true) =
        (fetched, before == cached() && version == Browser.overview().pictures)
    {
        keep(&Cached { pictures, version });
    }
}
