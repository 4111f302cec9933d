//! Photos that are sent as puzzles.

use serde::{Deserialize, Serialize};

use crate::{
    game::Outcome,
    record::{Id, Record},
};

/// `POST /api/gifts`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewGift {
    /// The id of one of the sender's pictures, or a gallery picture's name.
    pub picture: String,
    pub game: String,
    pub settings: Option<String>,
    #[serde(default)]
    pub message: String,
    /// The sender's. Without it, the profile's.
    pub name: Option<String>,
    /// With a group, its members alone can open it.
    pub group: Option<Id>,
}

/// The reply of `POST /api/gifts` and `GET /api/gifts/{id}`. Its page is `/gifts/{id}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gift {
    pub id: Id,
    /// The sender's.
    pub name: String,
    pub message: String,
    /// A game on it is this record under a new id, played on.
    pub board: Record,
    pub group: Option<Id>,
    pub at: i64,
    /// For the sender alone. The latest come first.
    pub solvers: Option<Vec<Solver>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solver {
    /// For `GET /api/replays/{id}`.
    pub record: Id,
    pub name: String,
    pub outcome: Outcome,
    pub at: i64,
    /// Whether the sender has yet to see it.
    pub new: bool,
}

/// `GET /api/gifts`: those that the player has sent, and those sent to their groups. The latest come first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GiftList {
    pub gifts: Vec<ListedGift>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListedGift {
    pub id: Id,
    pub name: String,
    pub game: String,
    pub settings: String,
    pub group: Option<Id>,
    pub at: i64,
    /// Whether the player has sent it.
    pub own: bool,
    /// How often it was solved: by anybody if it is the player's own, and otherwise by the player.
    pub solved: u32,
    /// How many of those the sender has yet to see.
    pub news: u32,
}
