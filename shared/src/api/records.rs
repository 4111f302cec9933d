//! Saved games, submitted results and replays.

use serde::{Deserialize, Serialize};

use crate::{
    game::Outcome,
    record::{Id, Origin, Record},
};

/// `PUT /api/saves/{id}`, `POST /api/scores`, and the reply of `GET /api/saves/{id}` and `GET /api/replays/{id}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    pub record: Record,
    /// When the game was last played, by the browser's clock. Ranking never uses it.
    #[serde(default)]
    pub saved_at: i64,
    /// The name to show with the result. When empty, the player's.
    #[serde(default)]
    pub name: String,
}

/// `GET /api/saves`: the player's games that are not over, the latest first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SaveList {
    pub saves: Vec<SaveHeader>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SaveHeader {
    pub id: Id,
    pub events: u32,
}

/// The reply of `PUT /api/saves/{id}` and `POST /api/scores`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Receipt {
    /// The id that the record is kept under. It is a new one, with the origin `fork`, when the
    /// record departed from the stored one; sending the same record again gives the same id.
    pub id: Id,
    /// `None` for a save.
    pub outcome: Option<Outcome>,
    /// Why the result is kept out of some or all tables, as a sentence.
    pub unranked: Option<String>,
    pub standings: Vec<Standing>,
}

/// Where a result left the player on one table, of all time or, for the daily table, of its day.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub table: String,
    /// The rank of the player's best, from 1.
    pub rank: u32,
    /// Whether this result is that best.
    pub personal_best: bool,
}

/// `GET /api/results`: the player's own results, ranked or not, the latest first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ResultList {
    pub results: Vec<OwnResult>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnResult {
    pub id: Id,
    pub game: String,
    pub settings: String,
    pub origin: Origin,
    pub outcome: Outcome,
    pub ranked: bool,
    pub at: i64,
}
