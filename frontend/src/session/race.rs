//! A game in a room. Its clock is the round's and never stops, and the room shows what becomes of it.

use markup::prelude::*;
use shared::{game::Millis, record::Id};

use super::{Card, Session};
use crate::{platform, store, ui};

#[derive(Clone, Copy)]
pub struct Race {
    /// By the server's clock.
    pub starts_at: i64,
    /// How far that clock is ahead of the device's.
    pub clock_offset: fn() -> i64,
}

impl Race {
    /// By the device's calendar clock, since its steady one stands still while a phone sleeps.
    pub(super) fn now(self) -> Millis {
        (platform::unix_millis() + (self.clock_offset)() - self.starts_at).max(0) as Millis
    }
}

impl Session {
    /// Takes up a saved game as a race.
    pub fn racing(card: &'static Card, id: &Id, race: Race) -> Option<Self> {
        let play = (card.rules.resume)(&store::record(id)?).ok()?;
        Some(Self::open(card, play, &*store::game(id)?, Some(race)))
    }

    pub fn is_race(self) -> bool {
        self.race.is_some()
    }

    /// For what a race has no place for: help, starting over, and the public tables.
    pub fn unless_racing(self, view: impl FnOnce() -> View) -> View {
        if self.is_race() { ui::nothing() } else { view() }
    }
}
