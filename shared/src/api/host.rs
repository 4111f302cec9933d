//! What the host's page shows and asks for.

use serde::{Deserialize, Serialize};

use super::Score;
use crate::{
    game::Outcome,
    record::{Id, Origin},
};

/// `GET /api/host`. Sizes are in bytes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HostStatus {
    /// `PUBLIC_URL`, or else the server's address on each of its networks.
    pub addresses: Vec<String>,
    pub has_public_url: bool,
    pub loopback_only: bool,
    pub used: u64,
    pub limit: Option<u64>,
    /// On the disk of a SQLite file.
    pub free_disk: Option<u64>,
    pub uploads: bool,
    pub room_for_pictures: bool,
    pub room_for_games: bool,
    /// What the database said to a trial write, if it refused it.
    pub write_fault: Option<String>,
    /// How many browsers are the host's.
    pub browsers: u32,
}

/// A name on a ranked result, or in a profile.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecentName {
    pub at: i64,
    pub player: String,
    pub name: String,
    pub location: String,
    pub result: Option<NamedResult>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NamedResult {
    pub id: Id,
    pub game: String,
    pub settings: String,
    pub origin: Origin,
    pub outcome: Outcome,
}

/// What a player has written in a group, a gift or a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecentText {
    pub at: i64,
    pub player: String,
    /// `group`, `gift` or `room`, and which one.
    pub kind: String,
    pub id: String,
    pub name: String,
    /// The group's name, the gift's message or the room's code.
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecentPicture {
    pub at: i64,
    pub player: String,
    pub id: Id,
    pub name: String,
    /// The name in its player's profile.
    pub owner: String,
}

/// One of the first rows of a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TopScore {
    pub table: String,
    pub player: String,
    pub score: Score,
}

/// About how many bytes a player's things take.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerStorage {
    pub player: String,
    pub name: String,
    pub games: u64,
    pub pictures: u64,
}

/// `PATCH /api/host/players/{id}/name`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NameReplacement {
    pub former_name: String,
    /// Empty to hide the former name.
    pub name: String,
}
