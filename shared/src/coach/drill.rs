//! A drill: a board, and one short thing to do on it.

use catalogue::message;
use serde::{Deserialize, Serialize};

use super::{Better, Sentence, Topic, coach_of};
use crate::{
    mines::Cell,
    random::Seed,
    record::{Action, Event, Id, Origin, Record},
    slide::Tile,
    words,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Task {
    /// Put the right piece at this place, without a mistake.
    Fill(u8),
    /// Bring these tiles home in so many moves, with all that come before them.
    BringHome { goal: Vec<Tile>, moves: u32 },
    /// Open one of the cells that are certainly `safe`. The `numbers` are where to look, if that is told.
    OpenSafe { safe: Vec<Cell>, numbers: Vec<Cell> },
    /// Play a word of at least so many points.
    Score(u32),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Drill {
    /// The game up to where the drill begins.
    pub record: Record,
    pub topic: Topic,
    pub task: Task,
    /// One way to pass, and the sentences that go with its marks.
    pub better: Better,
    pub answer: Vec<Sentence>,
}

impl Drill {
    pub(crate) fn new(
        record: Record,
        topic: Topic,
        task: Task,
        better: Better,
        answer: Vec<Sentence>,
    ) -> Self {
        Self { record, topic, task, better, answer }
    }

    /// The record for a board that was made for a drill.
    pub(crate) fn record(
        game: &str,
        settings: String,
        seed: Seed,
        actions: impl IntoIterator<Item = Action>,
    ) -> Record {
        Record {
            id: Id::from_bytes([0; 16]),
            game: game.into(),
            version: 1,
            settings,
            seed,
            origin: Origin::Retry,
            picture: None,
            events: actions.into_iter().map(|action| Event { at: 0, action }).collect(),
            clock: 0,
        }
    }

    pub fn question(&self) -> Sentence {
        match &self.task {
            Task::Fill(_) => message!("drill-fill"),
            Task::BringHome { goal, moves } => {
                message!("drill-bring-home", tiles = goal.len(), moves = *moves)
            }
            Task::OpenSafe { numbers, .. } => message!("drill-open-safe", circled = numbers.len()),
            Task::Score(points) => message!("drill-score", points = *points),
        }
        .into()
    }

    /// Why it was missed.
    pub fn miss(&self) -> Sentence {
        match self.task {
            Task::Fill(_) => message!("drill-missed-piece"),
            Task::BringHome { .. } => message!("drill-missed-moves"),
            Task::OpenSafe { .. } => message!("drill-missed-cell"),
            Task::Score(_) => message!("drill-missed-points"),
        }
        .into()
    }

    /// Whether the moves that `played` adds to the drill's record pass it. `None` while that is open.
    pub fn judge(&self, played: &Record) -> Option<bool> {
        coach_of(&self.record.game)?.judge(self, played)
    }

    /// The moves that `played` adds, as text.
    pub(crate) fn moves_in<'a>(&self, played: &'a Record) -> impl Iterator<Item = &'a str> {
        played.events.iter().skip(self.record.events.len()).filter_map(|event| match &event.action {
            Action::Move(text) => Some(text.as_str()),
            _ => None,
        })
    }
}

/// A game as it stood before an event, to be played on unranked. A word game loses its time limit.
pub fn from_here(record: &Record, event: usize) -> Record {
    let events = record.events[..event.min(record.events.len())].to_vec();
    let clock = events.last().map_or(0, |last| last.at);
    let mut tried = Record { origin: Origin::Retry, clock, ..record.with_events(events) };
    if let (Some(_), Ok(settings)) = (words::Language::of_game(&record.game), record.settings.parse()) {
        tried.settings = words::Settings { practice: true, ..settings }.to_string();
    }
    tried
}
