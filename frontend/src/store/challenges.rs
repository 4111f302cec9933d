//! The challenges that this browser has taken.

use shared::api::{Challenge, Picture};

use crate::platform::{json, storage};

/// How a record names the picture that came with a challenge: this, and the challenge's id.
pub const PICTURE_PREFIX: &str = "challenge-";

/// A challenge that this browser has taken.
pub fn taken(id: &str) -> Option<Challenge> {
    json::parse(&storage::get(&format!("challenge:{id}"))?)
}

pub fn picture(name: &str) -> Option<Picture> {
    taken(name.strip_prefix(PICTURE_PREFIX)?)?.picture
}

pub fn keep(challenge: &Challenge) {
    storage::cache(&format!("challenge:{}", challenge.id), &json::text(challenge));
}
