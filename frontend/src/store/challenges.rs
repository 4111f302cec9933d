//! The challenges that this browser has taken.

use std::sync::LazyLock;

use leptos::prelude::*;
use shared::{
    api::{ShapedChallenge, ShapedPicture},
    record::Origin,
};

use crate::platform::{events::spawn_detached, http, json, storage};

static KEPT_ANOTHER: LazyLock<ArcTrigger> = LazyLock::new(ArcTrigger::new);

/// How a record names the picture that came with a challenge: this, and the challenge's id.
pub const PICTURE_PREFIX: &str = "challenge-";

/// A challenge that this browser has taken. Tracked.
pub fn taken(id: &str) -> Option<ShapedChallenge> {
    KEPT_ANOTHER.track();
    json::parse(&storage::get(&format!("challenge:{id}"))?)
}

pub fn picture(name: &str) -> Option<ShapedPicture> {
    taken(name.strip_prefix(PICTURE_PREFIX)?)?.picture
}

pub fn keep(challenge: &ShapedChallenge) {
    storage::cache(&format!("challenge:{}", challenge.id), &json::text(challenge));
    KEPT_ANOTHER.notify();
}

/// For a game whose challenge was taken on a linked device, or made way when storage was full.
pub fn fetch_if_missing(origin: &Origin) {
    if let Origin::Challenge(id) = origin
        && untrack(|| taken(id.as_str())).is_none()
    {
        let path = format!("/api/challenges/{id}");
        spawn_detached(async move {
            if let Ok(challenge) = http::reply(http::send("GET", &path, None).await) {
                keep(&challenge);
            }
        });
    }
}
