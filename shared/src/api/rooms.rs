//! Rooms, in which everybody plays the same board at once.

use serde::{Deserialize, Serialize};

use crate::{
    game::Millis,
    random::Seed,
    record::{Event, Id, Record},
};

/// `POST /api/rooms`, which needs a game, and `PATCH /api/rooms/{code}`, where what is absent stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomChoices {
    pub game: Option<String>,
    /// These go with the game. Without them, it has its usual ones.
    pub settings: Option<String>,
    /// Likewise: the id of one of the player's pictures, or a gallery picture's name. Without it, each round
    /// has another of the gallery's.
    pub picture: Option<String>,
    pub rounds: Option<u32>,
    /// The time limit of a round, unless the game has its own.
    pub seconds: Option<u32>,
    pub locked: Option<bool>,
    /// For a new room: which of the player's persons opens it, and whether they play too.
    pub name: Option<String>,
    pub racing: Option<bool>,
}

/// `POST /api/rooms/{code}/players`, and `PATCH /api/rooms/{code}/players/{seat}`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatChange {
    pub name: Option<String>,
    pub racing: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    pub code: String,
    /// Of two copies of a room, the one with the higher version is the later.
    pub version: i64,
    pub game: String,
    pub settings: String,
    pub rounds: u32,
    pub seconds: u32,
    pub locked: bool,
    /// The seat of whoever leads just now.
    pub leader: u32,
    /// In the order in which they joined.
    pub players: Vec<RoomPlayer>,
    /// Of everybody who has played a round of this match to its end, also if they have left. The most first.
    pub totals: Vec<Total>,
    /// The one that is under way, or else the last.
    pub round: Option<Round>,
    /// The asking player's seats, each with its person. A stream leaves them out.
    pub own: Vec<(u32, String)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomPlayer {
    pub seat: u32,
    pub name: String,
    /// False for one who only watches.
    pub racing: bool,
    /// Nothing has been heard from them for a while.
    pub away: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Total {
    pub seat: u32,
    pub name: String,
    pub points: u32,
    /// Equal points share one.
    pub place: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// From 1.
    pub number: u32,
    /// The same as the board's.
    pub seed: Seed,
    pub settings: String,
    /// Its id is the round's. A game on it is this record under a new id, played on.
    pub board: Record,
    /// Whether the highest score wins, and not the first to finish.
    pub scored: bool,
    /// When the countdown ends, by the server's clock.
    pub starts_at: i64,
    /// The time limit, or the moment at which it ended before that.
    pub ends_at: i64,
    pub over: bool,
    /// The best first.
    pub lanes: Vec<Lane>,
}

/// How one player stands in a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lane {
    pub seat: u32,
    pub name: String,
    /// The score where that wins, and otherwise the percent of the way.
    pub progress: i32,
    /// How often they have lost the board and begun it again.
    pub restarts: u32,
    /// Their time, once they have finished.
    pub millis: Option<Millis>,
    /// The result reached the server well after that time.
    pub late: bool,
    pub place: u32,
    pub points: u32,
    /// For `GET /api/replays/{id}`, once the round is over.
    pub replay: Option<Id>,
}

/// A stream's `progress` event.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundProgress {
    pub round: Id,
    /// Each seat with its [`Lane::progress`].
    pub lanes: Vec<(u32, i32)>,
}

/// `POST /api/rooms/{code}/moves`. One without new events says that there are none so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moves {
    pub round: Id,
    pub seat: u32,
    #[serde(default)]
    pub restarts: u32,
    /// How many of the record's events come before these. Those that the server has may be sent again.
    pub after: usize,
    pub events: Vec<Event>,
}

/// The reply to [`Moves`], and of `GET /api/time`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ServerTime {
    pub now: i64,
}

/// `GET /api/rooms`: those that the player is in, the latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomList {
    /// Each one's code and game.
    pub rooms: Vec<(String, String)>,
}
