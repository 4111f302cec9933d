//! The boards that came from somebody else: challenges, gifts and the rounds of rooms.

use std::sync::LazyLock;

use leptos::prelude::*;
use serde::de::DeserializeOwned;
use shared::{
    api::{ShapedChallenge, ShapedPicture},
    record::{Id, Origin, Record},
    together::{Occasion, PICTURE_PREFIX},
};

use crate::platform::{
    events::spawn_detached,
    http::{self, Failure},
    json, storage,
};

static KEPT_ANOTHER: LazyLock<ArcTrigger> = LazyLock::new(ArcTrigger::new);

/// What the server said of one that this browser has taken: a [`ShapedChallenge`], or a part of that reply. Tracked.
pub fn taken<T: DeserializeOwned>(id: &str) -> Option<T> {
    KEPT_ANOTHER.track();
    json::parse(&storage::get(&format!("challenge:{id}"))?)
}

pub fn picture(name: &str) -> Option<ShapedPicture> {
    taken::<ShapedChallenge>(name.strip_prefix(PICTURE_PREFIX)?)?.picture
}

/// `reply` is that of `GET /api/challenges/{id}`.
pub fn keep(id: &Id, reply: &str) {
    storage::cache(&format!("challenge:{id}"), reply);
    KEPT_ANOTHER.notify();
}

pub async fn fetch(id: &Id) -> Result<(), Failure> {
    http::send("GET", &format!("/api/challenges/{id}"), None).await.map(|reply| keep(id, &reply))
}

/// For a game whose board was taken on a linked device, or made way when storage was full.
pub fn fetch_if_missing(record: &Record) {
    let Origin::Challenge(id) = record.origin.clone() else { return };
    // All that a round has to add is the room's own picture.
    let has_own_picture = record.picture.as_ref().is_some_and(|name| name.starts_with(PICTURE_PREFIX));
    let is_needed = has_own_picture || Occasion::of_id(&id) != Some(Occasion::Round);
    if is_needed && storage::get(&format!("challenge:{id}")).is_none() {
        spawn_detached(async move { _ = fetch(&id).await });
    }
}
