//! One round of a room, and how the server's clock bounds a time in it.

use serde::{Deserialize, Serialize};
use shared::{
    game::Millis,
    record::{Id, Record},
    together::LONGEST_ABSENCE_MILLIS,
};

/// For the way through the network, and for the error in a browser's idea of the server's clock.
pub const SLACK_MILLIS: i64 = 2_000;
/// A result that takes longer than this to arrive is marked, for all to see.
const LATE_MILLIS: i64 = 5_000;

/// How far a player has come, by the server's replay of their moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    pub restarts: u32,
    /// Of this attempt, after the board's own.
    pub events: u32,
    pub progress: i32,
    /// Their time, once they have finished.
    pub millis: Option<Millis>,
    pub late: bool,
}

impl Mark {
    /// Marks may arrive twice and out of order. A finish is final.
    pub fn is_beyond(&self, other: &Self) -> bool {
        other.millis.is_none()
            && (self.millis.is_some() || (self.restarts, self.events) > (other.restarts, other.events))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lane {
    /// That of its replay. It has none until it is stored.
    pub id: Option<Id>,
    pub seat: u32,
    pub mark: Mark,
}

impl Lane {
    pub fn new(seat: u32) -> Self {
        Self { id: None, seat, mark: Mark::default() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// Its id is the round's.
    pub board: Record,
    /// Whether the highest score wins, and not the first to finish.
    pub scored: bool,
    pub starts_at: i64,
    pub ends_at: i64,
    pub lanes: Vec<Lane>,
}

impl Round {
    pub fn is_over(&self, now: i64) -> bool {
        now >= self.ends_at
    }

    pub fn lane(&self, seat: u32) -> Option<&Lane> {
        self.lanes.iter().find(|lane| lane.seat == seat)
    }

    /// Moves that were made in time are still taken from a player who was out of reach at the end.
    pub fn takes_moves(&self, now: i64) -> bool {
        now <= self.ends_at + LONGEST_ABSENCE_MILLIS
    }

    pub fn was_under_way_at(&self, at: Millis) -> bool {
        self.starts_at + i64::from(at) <= self.ends_at
    }

    pub fn has_not_reached(&self, at: Millis, now: i64) -> bool {
        self.starts_at + i64::from(at) > now + SLACK_MILLIS
    }

    /// The time that counts for a finish which arrives now, and whether it is late. It cannot be from before
    /// the player last said that they had not finished, which was at `last_heard`, nor from too long ago.
    pub fn bound(&self, claimed: Millis, last_heard: i64, now: i64) -> (Millis, bool) {
        let earliest = (last_heard - SLACK_MILLIS).max(now - LONGEST_ABSENCE_MILLIS) - self.starts_at;
        let millis = earliest.max(claimed.into());
        (millis as Millis, now - self.starts_at - millis > LATE_MILLIS)
    }
}
