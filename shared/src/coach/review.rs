//! What a review holds. It travels from the worker to the page as JSON.

use catalogue::{Argument, Message};
use serde::{Deserialize, Serialize};

use super::{Better, Details, Measure, Task, Topic, TopicTime, figures::MOMENTS};
use crate::game::Millis;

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

/// The figures of a review. The browser keeps them, so that a trend need not review every game again.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Digest {
    /// Those of the result, by which a run that has gone on since is noticed.
    pub moves: u32,
    pub had_help: bool,
    pub measures: Vec<(Measure, u32)>,
    pub patterns: Vec<TopicTime>,
    /// The time of each [`super::SlideStage`].
    pub stages: Vec<Millis>,
    /// The event and the topic of each moment that makes a drill.
    pub mistakes: Vec<(usize, Topic)>,
}
