//! What a review holds. It travels from the worker to the page as JSON.

use catalogue::{Argument, Message};
use serde::{Deserialize, Serialize};

use super::{Measure, Task, Topic};
use crate::{
    game::Millis,
    mines::{Cell, question::Advice},
    slide::Tile,
    swap::Piece,
};

/// How many moments a review has at most.
const MOMENTS: usize = 3;
/// A pace is thinned out to about so many points.
const PACE_POINTS: usize = 200;

/// A [`Message`] that can be sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sentence {
    id: String,
    arguments: Vec<(String, Argument)>,
}

impl Sentence {
    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn arguments(&self) -> Vec<(&str, Argument)> {
        self.arguments.iter().map(|(name, value)| (name.as_str(), value.clone())).collect()
    }
}

impl From<Message> for Sentence {
    fn from(Message { id, arguments }: Message) -> Self {
        Self {
            id: id.into(),
            arguments: arguments.into_iter().map(|(name, value)| (name.into(), value)).collect(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Review {
    /// What to work on.
    pub advice: Sentence,
    /// Times on the clock, each with how far the player had come: cells, tiles, pieces or points.
    pub pace: Vec<(Millis, u32)>,
    /// The costliest first.
    pub moments: Vec<Moment>,
    pub details: Details,
    pub digest: Digest,
}

impl Review {
    /// `moments` come the costliest first, and only as many are made as a review shows.
    pub(crate) fn new(
        advice: Message,
        pace: Vec<(Millis, u32)>,
        moments: impl IntoIterator<Item = Moment>,
        details: Details,
        digest: Digest,
    ) -> Self {
        let (every, last) = (pace.len().div_ceil(PACE_POINTS), pace.len().saturating_sub(1));
        let kept = pace.into_iter().enumerate().filter(|&(index, _)| index % every == 0 || index == last);
        let mut chosen: Vec<Moment> = Vec::new();
        for moment in moments {
            // A moment's address is its event.
            if chosen.iter().all(|earlier| earlier.event != moment.event) {
                chosen.push(moment);
            }
            if chosen.len() == MOMENTS {
                break;
            }
        }
        Self {
            advice: advice.into(),
            pace: kept.map(|(_, point)| point).collect(),
            moments: chosen,
            details,
            digest,
        }
    }
}

/// A point of a game at which there was something better to do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Moment {
    /// The index of the move in the record. The board to look at is the one before it.
    pub event: usize,
    /// A stable code for what went wrong: `guess`.
    pub kind: String,
    /// First what happened, which reads without the board. The rest is about the better move, and names its marks.
    pub text: Vec<Sentence>,
    pub better: Better,
    /// What a drill of it would practise. Bad luck has none.
    pub topic: Option<Topic>,
    #[serde(skip)]
    pub(crate) drill: Option<(Task, Better, Vec<Sentence>)>,
}

impl Moment {
    pub(crate) fn new(
        event: usize,
        kind: &str,
        text: impl IntoIterator<Item = Message>,
        better: Better,
    ) -> Self {
        let text = text.into_iter().map(Sentence::from).collect();
        Self { event, kind: kind.into(), text, better, topic: None, drill: None }
    }

    /// The drill's answer is the better move as it stands now.
    pub(crate) fn with_drill(self, topic: Topic, task: Task) -> Self {
        let drill = (task, self.better.clone(), self.text[1..].to_vec());
        Self { topic: Some(topic), drill: Some(drill), ..self }
    }
}

/// The better move, for a board to mark.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Better {
    /// With the cell of the player's own move, where that is what went wrong.
    Cells { advice: Advice, played: Option<Cell> },
    /// The tiles to bring home, and those to slide for it, a step each.
    Slides { goal: Vec<Tile>, tiles: Vec<Tile> },
    /// Where a piece lies, and where it belongs.
    Swap([u8; 2]),
    /// The tiles of a word.
    Word(Vec<u8>),
}

/// What only one game's review has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Details {
    Swap(Vec<Level>),
    Slide(Vec<Stage>),
    Mines(MinesDetails),
    Words(WordsDetails),
}

/// One board of a swap puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Level {
    pub columns: u8,
    pub rows: u8,
    /// For each place, the time from the last piece that was placed until its own.
    pub millis: Vec<Millis>,
    pub mistakes: Vec<Mistake>,
}

/// A swap that placed neither piece. The piece that belonged at `place` has the place's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mistake {
    pub place: u8,
    pub put: Piece,
}

/// A row of a sliding puzzle, or its last two rows, up to the move that first finished it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stage {
    pub moves: u32,
    pub millis: Millis,
    /// The shortest way through it that the coach found, from the board on which it began.
    pub best: Vec<Tile>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MinesDetails {
    /// Reveals, chords and flags, less the flags that placed themselves.
    pub clicks: u32,
    /// Guesses that were made while a cell was certainly safe.
    pub needless_guesses: u32,
    /// Reveals and chords that cleared none of the board's 3BV.
    pub wasted_clicks: u32,
    /// Flags that no chord used.
    pub wasted_flags: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct WordsDetails {
    /// The score beside that of the best common words, and its title.
    pub verdict: Vec<Sentence>,
    pub tips: Vec<WordTip>,
}

/// A missed word that is worth knowing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct WordTip {
    /// As its tiles spell it, and as it is written: "strasse" and "Straße".
    pub word: String,
    pub written: String,
    pub reason: Sentence,
}

/// How long the moves took that rested on one pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TopicTime {
    pub topic: Topic,
    pub moves: u32,
    pub millis: Millis,
}

/// The figures of a review. The browser keeps them, so that a trend need not review every game again.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Digest {
    /// Those of the result, by which a run that has gone on since is noticed.
    pub moves: u32,
    pub had_help: bool,
    pub measures: Vec<(Measure, u32)>,
    pub patterns: Vec<TopicTime>,
    /// The time of each [`Stage`].
    pub stages: Vec<Millis>,
    /// The event and the topic of each moment that makes a drill.
    pub mistakes: Vec<(usize, Topic)>,
}

/// Keeps the costliest few of many, and of equals the earlier.
pub(crate) struct Costliest<T>(Vec<(u64, T)>);

impl<T> Costliest<T> {
    /// More than a review shows, since a closer look may find nothing better to do at some.
    const KEPT: usize = 4 * MOMENTS;

    pub fn new() -> Self {
        Self(Vec::new())
    }

    pub fn offer(&mut self, cost: u64, item: T) {
        let place = self.0.partition_point(|(other, _)| *other >= cost);
        if place < Self::KEPT {
            self.0.insert(place, (cost, item));
            self.0.truncate(Self::KEPT);
        }
    }

    pub fn in_order(self) -> impl Iterator<Item = T> {
        self.0.into_iter().map(|(_, item)| item)
    }
}

/// The lower one, where there are two. 0 of nothing.
pub(crate) fn median(mut times: Vec<Millis>) -> Millis {
    times.sort_unstable();
    times.get(times.len().saturating_sub(1) / 2).copied().unwrap_or(0)
}

/// For a message: `3.4`.
pub(crate) fn seconds(millis: Millis) -> Argument {
    Argument::Tenths(millis.saturating_add(50) / 100)
}
