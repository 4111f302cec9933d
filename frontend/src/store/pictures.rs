//! The list of the player's own pictures.

use std::sync::LazyLock;

use leptos::prelude::*;
use shared::api::{Picture, PictureList};

use crate::platform::{
    http::{self, Failure},
    json, storage,
};

const KEY: &str = "pictures";

static CHANGED: LazyLock<ArcTrigger> = LazyLock::new(ArcTrigger::new);

/// The player's own, as the server last listed them. Tracked.
pub fn own() -> Vec<Picture> {
    CHANGED.track();
    storage::get(KEY)
        .and_then(|text| json::parse::<PictureList>(&text))
        .map(|list| list.pictures)
        .unwrap_or_default()
}

pub fn change_own(change: impl FnOnce(&mut Vec<Picture>)) {
    let mut pictures = untrack(own);
    change(&mut pictures);
    storage::set(KEY, &json::text(&PictureList { pictures }));
    CHANGED.notify();
}

pub async fn refresh() -> Result<(), Failure> {
    let before = untrack(own);
    let PictureList { pictures } = http::get("/api/pictures").await?;
    // A change made while the list was on its way is newer than the list.
    if before != pictures && before == untrack(own) {
        change_own(|own| *own = pictures);
    }
    Ok(())
}
