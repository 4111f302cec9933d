//! The public tables.

use serde::{Deserialize, Serialize};

use crate::record::Id;

pub const PAGE_ROWS: u32 = 20;

/// The reply of `GET /api/scores?game=swap&table=classic&period=all&page=1&rows=best`.
///
/// Only `game` is required. `period` is `today`, `week` or `all`, in UTC; the `daily` table is always
/// one day's, the UTC day's unless `day` is given. `rows=best` shows each player's best once, and
/// `rows=runs` every result of all time.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScorePage {
    /// The best first.
    pub scores: Vec<Score>,
    /// Whether there is a next page.
    pub more: bool,
    /// The asking player's best, wherever it stands. Only with `own=true`.
    pub own: Option<Score>,
}

/// What a page of scores has besides, with `own=true`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turnout {
    /// How many persons are on the table, over all time or, for the daily table, on its day.
    pub persons: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub rank: u32,
    /// The record, for `GET /api/replays/{id}`.
    pub id: Id,
    /// Empty when the player gave none.
    pub name: String,
    pub location: String,
    pub score: i32,
    pub moves: u32,
    pub millis: u32,
    pub reach: u32,
    pub at: i64,
}
