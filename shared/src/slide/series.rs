//! A series of solves for speed, each timed from its first move. No table takes these times.

use serde::{Deserialize, Serialize};

use super::Slide;
use crate::{
    game::{Game, Millis},
    play::Play,
    record::{Action, Event, Record},
};

/// Beyond so many solves, the oldest go.
const KEPT: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Solve {
    pub millis: Millis,
    pub moves: u32,
}

impl Solve {
    pub fn new(millis: Millis, moves: u32) -> Self {
        Self { millis, moves }
    }

    /// `None` unless the record's board is solved.
    pub fn of(record: &Record) -> Option<Self> {
        let outcome = Play::<Slide>::resume(&from_first_move(record)).ok()?.game().outcome()?;
        Some(Self { millis: outcome.millis, moves: outcome.moves })
    }

    /// In hundredths.
    pub fn tiles_a_second(self) -> Option<u32> {
        let millis = u64::from(self.millis);
        (100_000 * u64::from(self.moves) + millis / 2).checked_div(millis).map(|rate| rate as u32)
    }
}

/// The record with a clock that starts at its first move.
pub fn from_first_move(record: &Record) -> Record {
    let first = record.events.iter().find(|event| matches!(event.action, Action::Move(_)));
    let start = first.map_or(record.clock, |event| event.at);
    let earlier = |event: &Event| Event { at: event.at.saturating_sub(start), action: event.action.clone() };
    Record {
        clock: record.clock.saturating_sub(start),
        ..record.with_events(record.events.iter().map(earlier).collect())
    }
}

/// Browsers store it as JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Series {
    /// The oldest first.
    solves: Vec<Solve>,
    /// The best single time, average of 5 and average of 12 there have been.
    bests: [Option<Millis>; 3],
}

impl Series {
    /// How many solves each of the figures is over.
    const SPANS: [usize; 3] = [1, 5, 12];

    pub fn add(&mut self, solve: Solve) {
        self.solves.push(solve);
        self.solves.drain(..self.solves.len().saturating_sub(KEPT));
        let latest = self.latest();
        for (best, now) in self.bests.iter_mut().zip(latest) {
            *best = best.iter().copied().chain(now).min();
        }
    }

    /// The last time, and the averages of 5 and of 12, which leave out their best and their worst time.
    pub fn latest(&self) -> [Option<Millis>; 3] {
        Self::SPANS.map(|span| {
            let mut times: Vec<u64> = self
                .solves
                .get(self.solves.len().checked_sub(span)?..)?
                .iter()
                .map(|solve| solve.millis.into())
                .collect();
            times.sort_unstable();
            let counted = if span == 1 { &times[..] } else { &times[1..span - 1] };
            Some((counted.iter().sum::<u64>() / counted.len() as u64) as Millis)
        })
    }

    pub fn bests(&self) -> [Option<Millis>; 3] {
        self.bests
    }
}
