//! The requests that sync makes, and the replies that it can get.

use shared::{
    api::{KeptGame, NewEvents, Overview, Problem, Profile, ResultPage, Save, fingerprint},
    game::Outcome,
    record::Id,
};

use crate::Errand;

/// A request, with who this browser was when it was made.
#[derive(Clone, Debug)]
pub struct Step {
    /// The server acts on the request for this player alone.
    pub player: Option<Id>,
    pub request: Request,
    pub(crate) erasures: u32,
}

#[derive(Clone, Debug)]
pub enum Request {
    /// Asks for a player, with the key that all tabs share.
    Join(Id),
    Errand(Errand),
    Send {
        save: Save,
        outcome: Option<Outcome>,
        purpose: Purpose,
    },
    /// Asks what the server holds, unless that is still as in this version.
    Overview(String),
    /// Asks for a game, whose copy on the server had this mark.
    Fetch {
        id: Id,
        changed: Option<i64>,
    },
    /// Asks for the results that follow this one.
    Results(Option<(i64, Id)>),
}

/// Why a game is sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Save,
    /// Only the events after so many travel.
    Append(usize),
    Score,
    /// The record says which moves are given up, so that those of another device are not.
    Delete,
}

impl Purpose {
    /// The body of an [`Self::Append`].
    pub fn new_events(save: &Save, after: usize) -> NewEvents {
        let (known, new) = save.record.events.split_at(after);
        let (clock, saved_at) = (save.record.clock, save.saved_at);
        NewEvents { after, fingerprint: fingerprint(known), events: new.to_vec(), clock, saved_at }
    }
}

#[derive(Clone, Debug)]
pub enum Reply {
    Joined(Profile),
    Kept(KeptGame),
    Overview(Overview),
    Game(Save),
    Results(ResultPage),
    /// Success with nothing to read: an errand is done, or the overview is unchanged.
    Done,
    Refused(Problem),
    /// No answer, or one that says to come back later.
    Unreachable,
}

/// What an error's code means for sync.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Obstacle {
    PlayerDeleted,
    /// The cookie is no longer that of the player whom the request was for.
    OtherPlayer,
    /// The server does not hold the events that the new ones follow.
    OutOfStep,
    /// The game's id is another player's.
    IdTaken,
    /// The same request would be refused at any time.
    Final,
    /// It may go through later. A code that this release does not know counts as such.
    Passing,
}

impl Obstacle {
    pub(crate) fn of(problem: &Problem) -> Self {
        match problem.code.as_str() {
            "player_deleted" => Self::PlayerDeleted,
            "other_player" => Self::OtherPlayer,
            "out_of_step" => Self::OutOfStep,
            "id_taken" => Self::IdTaken,
            "illegal" | "forged" | "unfinished" | "too_large" | "too_many_versions" | "malformed"
            | "bad_name" | "bad_location" => Self::Final,
            _ => Self::Passing,
        }
    }
}
