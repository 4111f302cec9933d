//! A game as a browser keeps it, and how far the server knows of it.

use serde::{Deserialize, Serialize};
use shared::{
    api::{Problem, Receipt},
    daily::UtcOffset,
    game::{Millis, Outcome},
    record::{Action, Id, Origin, Record},
};

use crate::Device;

/// What is kept about a game beside its record.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notes {
    /// When the game was last played, and so when its pause began.
    pub saved_at: i64,
    /// Whether the player paused it on purpose.
    pub held: bool,
    /// The length of the pauses since the last event. They enter the record only with the next one, so
    /// that merely opening a game does not make it depart from another device's version.
    pub paused: Millis,
    /// Whose game it is. Empty for somebody who gave no name.
    pub name: String,
    /// Where it was last played. A streak allows for travel by this.
    #[serde(default)]
    pub utc_offset: Option<UtcOffset>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    /// With only the events that follow the last full chunk.
    pub record: Record,
    /// How many chunks of earlier events are stored apart.
    pub chunks: usize,
    pub notes: Notes,
    pub over: bool,
    pub outcome: Option<Outcome>,
    /// Stored apart, so that a reply from the server never overwrites a move.
    #[serde(skip)]
    pub state: State,
}

/// Where a game stands with the server.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum State {
    /// The server has never answered for it.
    #[default]
    Unsent,
    /// The server has this much of it. Whatever was played since is still to be sent.
    Sent(Acknowledged),
    /// The server once had this much and lacks some of it now, as after a restore. It is sent again.
    Missing(Acknowledged),
    /// It belongs to a player that this browser no longer is. Played on, it continues as a copy.
    OtherPlayers(Acknowledged),
    /// Turned away for a reason that will pass.
    Postponed(Problem),
    /// Turned away for good when it had so many events. It stays in this browser.
    Refused(usize, Problem),
    /// Deleted here, and the server has yet to hear of it.
    Deleting,
    /// Deleted, as the server knows. It is kept for a while, to tell a restored server again.
    Deleted { has_result: bool },
}

/// What the server last acknowledged of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Acknowledged {
    pub events: usize,
    pub clock: Millis,
    pub name: String,
    /// The server's mark of its copy, which is another after each change. `None` unless that copy is
    /// known to be this one.
    pub changed: Option<i64>,
    /// The last outcome that was submitted, and the server's answer to it.
    pub outcome: Option<Outcome>,
    pub receipt: Option<Receipt>,
    /// The receipt's reason for leaving the result unranked, as a code.
    pub unranked_code: Option<String>,
}

impl SavedGame {
    /// The events in a chunk.
    pub const CHUNK: usize = 64;

    pub fn id(&self) -> &Id {
        &self.record.id
    }

    pub fn events(&self) -> usize {
        self.chunks * Self::CHUNK + self.record.events.len()
    }

    /// The day whose board this is.
    pub fn day(&self) -> Option<u32> {
        if let Origin::Daily(day) = self.record.origin { Some(day) } else { None }
    }

    /// A daily board counts as begun once it is started.
    pub fn is_begun(&self) -> bool {
        self.events() > 0 || self.day().is_some()
    }

    /// Whether losing it would cost the player anything: a move, or the one attempt at a daily board.
    pub fn has_work(&self) -> bool {
        let moved = self.record.events.iter().any(|event| matches!(event.action, Action::Move(_)));
        moved || self.chunks > 0 || self.day().is_some()
    }

    pub fn is_deleted(&self) -> bool {
        matches!(self.state, State::Deleting | State::Deleted { .. })
    }

    /// Whether it can be continued.
    pub fn is_open(&self) -> bool {
        !self.over && !self.is_deleted()
    }

    pub fn acknowledged(&self) -> Option<&Acknowledged> {
        match &self.state {
            State::Sent(known) | State::Missing(known) | State::OtherPlayers(known) => Some(known),
            _ => None,
        }
    }

    /// Whether it has a result that the server has yet to take.
    pub fn result_is_waiting(&self) -> bool {
        let answered = matches!(self.state, State::Refused(..) | State::Deleted { .. })
            || self.acknowledged().is_some_and(|known| known.outcome == self.outcome);
        self.outcome.is_some() && !answered
    }

    /// Notes a name that the server has for it, or is about to have, so that there is nothing to send.
    pub(crate) fn rename(&self, device: &mut dyn Device, name: &str) {
        device.set_notes(self.id(), Notes { name: name.to_owned(), ..self.notes.clone() });
        if let State::Sent(known) = &self.state {
            device.set_state(self.id(), State::Sent(Acknowledged { name: name.to_owned(), ..known.clone() }));
        }
    }

    /// Whether it was played after the server last acknowledged it.
    pub(crate) fn has_moved_on(&self) -> bool {
        self.acknowledged()
            .is_none_or(|known| known.events != self.events() || known.clock < self.record.clock)
    }

    /// Whether there is anything to tell the server.
    pub(crate) fn needs_sending(&self) -> bool {
        match &self.state {
            State::Unsent | State::Postponed(_) => self.is_begun(),
            State::Sent(known) => {
                self.has_moved_on() || self.result_is_waiting() || known.name != self.notes.name
            }
            State::OtherPlayers(_) => self.has_moved_on(),
            State::Missing(_) | State::Deleting => true,
            State::Refused(events, _) => *events != self.events(),
            State::Deleted { .. } => false,
        }
    }
}
