//! A game as the server keeps it.

use shared::{
    api::Save,
    daily::UtcOffset,
    game::Outcome,
    games,
    record::{Id, Origin, Record},
};

use super::Reason;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub player: Id,
    pub name: String,
    pub record: Record,
    /// When it was last played, by the browser's clock.
    pub saved_at: i64,
    pub stage: Stage,
    /// Settled when the record first arrives, so that a later copy cannot unrank the original.
    pub barred: Option<Barred>,
    pub result: Option<GameResult>,
    /// When this last changed, or a little later: every change raises it.
    pub changed: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Among the player's saves.
    Open,
    /// Over, or scored while the player had no room for another save.
    Closed,
    /// Deleted, and kept for its result or as the attempt at a daily board.
    GivenUp,
}

/// Why a game can never be ranked, whatever its record says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Barred {
    PlayedBefore,
    /// It is a daily attempt, and its save was deleted.
    GivenUp,
    /// By the operator.
    Removed,
}

/// What a record amounted to when it was last scored. A save may have gone further since.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameResult {
    pub verified_events: usize,
    pub outcome: Outcome,
    pub ranked: bool,
    pub unranked: Option<Reason>,
    pub finished_at: i64,
    /// Taken out of the player's own statistics.
    pub cleared: bool,
    /// The most that one of its levels earned, or 0.
    pub stars: u8,
    /// Where a daily board was played, if its sender said so.
    pub utc_offset: Option<UtcOffset>,
}

impl SavedGame {
    pub fn is_daily(&self) -> bool {
        matches!(self.record.origin, Origin::Daily(_))
    }

    pub fn is_ranked(&self) -> bool {
        self.result.as_ref().is_some_and(|result| result.ranked)
    }

    /// Whether nothing needs it but its player's statistics: no table, no daily attempt, no removal by the
    /// operator, and no run that may go on.
    pub fn can_be_forgotten(&self) -> bool {
        let has_ended = match self.stage {
            Stage::Open => false,
            Stage::Closed => games::replay(&self.record).is_ok_and(|verdict| verdict.over),
            Stage::GivenUp => true,
        };
        has_ended && !self.is_ranked() && !self.is_daily() && self.barred != Some(Barred::Removed)
    }

    pub fn into_save(self) -> Save {
        Save { record: self.record, saved_at: self.saved_at, name: self.name }
    }

    /// Only the events that were verified.
    pub fn into_replay(mut self) -> Save {
        if let Some(result) = &self.result {
            cut_to(&mut self.record, result.verified_events);
        }
        self.into_save()
    }

    pub fn mark_changed(&mut self, now: i64) {
        self.changed = now.max(self.changed + 1);
    }

    /// Keeps it off the tables for good, also if it is on them now.
    pub fn bar(&mut self, cause: Barred) {
        self.barred = Some(cause);
        if let Some(result) = self.result.as_mut().filter(|result| result.ranked || cause == Barred::Removed)
        {
            (result.ranked, result.unranked) = (false, Some(cause.into()));
        }
    }

    /// Whether a record is this very game under another id. Only forks make those.
    pub(super) fn is_twin_of(&self, record: &Record) -> bool {
        let own = &self.record;
        own.id != record.id
            && [&own.origin, &record.origin].contains(&&Origin::Fork)
            && (&own.game, &own.settings, own.seed) == (&record.game, &record.settings, record.seed)
            && own.events == record.events
    }
}

/// Leaves a record as it stood after so many events.
pub fn cut_to(record: &mut Record, events: usize) {
    if events < record.events.len() {
        record.events.truncate(events);
        record.clock = record.events.last().map_or(0, |event| event.at);
    }
}
