//! What becomes of a game that is sent, and where it counts. All of it is pure: what is stored and the
//! time are parameters, and the result says what to write.

mod decide;
mod game;
mod merging;
mod reason;
#[cfg(test)]
mod tests;
mod tombstone;

pub use decide::{MAX_SAVES, append, decide, give_up};
pub use game::{Barred, GameResult, SavedGame, Stage, cut_to};
pub use merging::merge;
pub use reason::Reason;
use shared::{
    daily::UtcOffset,
    game::{Level, Table},
    record::{Id, Record},
    verify::Verdict,
};
pub use tombstone::Tombstone;

/// A record that the referee has replayed, and what its sender wants.
#[derive(Clone)]
pub struct Submitted {
    pub player: Id,
    pub name: String,
    pub saved_at: i64,
    pub record: Record,
    pub verdict: Verdict,
    /// Whether its moves came faster than hands can make them.
    pub too_fast: bool,
    /// The levels that it has finished, in a game that has any.
    pub levels: Vec<Level>,
    /// Where it was played, if its sender said so.
    pub utc_offset: Option<UtcOffset>,
    /// Whether the sender says that others know its seed, whatever is stored.
    pub public_seed: bool,
    pub intent: Intent,
    pub sender: Sender,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Save,
    Score,
    /// Gives the game up. A result that it has is scored first.
    Delete,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sender {
    /// Keeps copies, and sends again whatever the server seems to lack. So a deleted game must stay
    /// deleted, and an old name must not come back.
    Syncing,
    /// Means each request as it stands.
    Plain,
}

/// What the database holds that bears on a submitted record.
#[derive(Default)]
pub struct Stored {
    /// The game with its id, whoever's it is, and the player's others that may be versions of it.
    pub games: Vec<SavedGame>,
    /// The player's deleted games with its seed.
    pub tombstones: Vec<Tombstone>,
    /// Whether anybody has another game on this board.
    pub board_known: bool,
    /// Whether this player has another game on this board under the submitted name.
    pub board_known_to_person: bool,
    /// How many unfinished games the player has.
    pub open_games: i64,
}

#[derive(Debug)]
pub struct Decision {
    /// The game as it now stands. Its id is not the submitted one if that is another version's.
    pub game: SavedGame,
    pub write: Write,
    /// The tables that it is on from now on, if they change. With any of them, its levels enter theirs.
    pub tables: Option<Vec<Table>>,
    /// Whether a ranked result has passed to another person, whose bests change with it.
    pub renamed: bool,
    /// Games that turn out to be this one under another id, and go.
    pub duplicates: Vec<Id>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Write {
    Nothing,
    Insert,
    Update,
    /// The game goes, and its [`Tombstone`] stays.
    Bury,
    /// A tombstone covers it already.
    StayBuried,
}

/// Why nothing of a record is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    FutureDay,
    IdTaken,
    TooManySaves,
    TooManyVersions,
    /// It would store more, and its player, its address or the server has no room.
    NoRoom,
}
