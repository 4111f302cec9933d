//! What one person has to practise in one game, and when.
//!
//! Each mistake is a card. A card that is passed rests for a day, then for three, and is mastered at its third
//! pass in a row. One that is missed starts again, and is due at once.

use serde::{Deserialize, Serialize};

use super::{Digest, Topic};
use crate::{
    daily::DAY_MILLIS,
    random::{Random, Seed},
    record::Id,
};

/// The drills of one round.
pub const ROUND: usize = 5;
/// The days that a card rests after its first pass and after its second. A little less, so that "tomorrow" is enough.
const RESTS: [i64; 2] = [DAY_MILLIS * 3 / 4, DAY_MILLIS * 11 / 4];
/// Beyond so many cards, the oldest go.
const MOST_CARDS: usize = 40;
/// More than the games whose mistakes are ever offered at once.
const GAMES_REMEMBERED: usize = 100;

/// Where a drill's board comes from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Source {
    Own {
        game: Id,
        event: usize,
    },
    Fresh {
        seed: Seed,
    },
    /// A fresh board that was missed, and so became a card.
    Again {
        seed: Seed,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Card {
    topic: Topic,
    source: Source,
    /// In a row.
    passes: usize,
    /// In milliseconds since 1970.
    due: i64,
}

/// Browsers store it as JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Deck {
    /// The oldest first.
    cards: Vec<Card>,
    /// The games whose mistakes have been taken in, each with its moves at the time.
    games: Vec<(Id, u32)>,
    mastered: u32,
    lessons: Vec<Topic>,
}

impl Deck {
    /// Takes in a game's mistakes, unless it has them already.
    pub fn add(&mut self, game: &Id, digest: &Digest) {
        if self.games.contains(&(game.clone(), digest.moves)) {
            return;
        }
        self.games.push((game.clone(), digest.moves));
        self.games.drain(..self.games.len().saturating_sub(GAMES_REMEMBERED));
        // The costliest goes in last, which deals it first.
        for &(event, topic) in digest.mistakes.iter().rev() {
            self.put(topic, Source::Own { game: game.clone(), event }, 0);
        }
    }

    fn put(&mut self, topic: Topic, source: Source, due: i64) {
        self.drop_card(&source);
        self.cards.push(Card { topic, source, passes: 0, due });
        self.cards.drain(..self.cards.len().saturating_sub(MOST_CARDS));
    }

    /// For a card whose game is gone.
    pub fn drop_card(&mut self, source: &Source) {
        self.cards.retain(|card| card.source != *source);
    }

    /// The next drill of a round, after those that it has `dealt`. Cards that are due take turns with fresh
    /// boards, which are of the same topic as the card before them.
    pub fn next(
        &self,
        topics: &[Topic],
        dealt: &[(Topic, Source)],
        now: i64,
        seed: Seed,
    ) -> Option<(Topic, Source)> {
        let fresh = |topic: Topic| (topic, Source::Fresh { seed });
        if let Some((topic, _)) = dealt.last().filter(|(_, source)| !matches!(source, Source::Fresh { .. })) {
            return Some(fresh(*topic));
        }
        let times_dealt = |card: &Card| dealt.iter().filter(|(_, source)| *source == card.source).count();
        // A card that was dealt and is still due was missed, and gets one more go at once. Then come new cards,
        // the latest first, and then the others as they fell due.
        let due = self.cards.iter().rev().filter(|card| card.due <= now && times_dealt(card) < 2);
        if let Some(card) = due.min_by_key(|card| (times_dealt(card) == 0, card.due)) {
            return Some((card.topic, card.source.clone()));
        }
        let weak: Vec<Topic> = self.cards.iter().map(|card| card.topic).collect();
        let choice = if weak.is_empty() { topics } else { &weak };
        choice.get(Random::new(seed, 0).below(choice.len() as u32) as usize).copied().map(fresh)
    }

    /// Notes how a drill went. A fresh one becomes a card by being missed, in place of the last such card of its topic.
    pub fn note(&mut self, topic: Topic, source: &Source, passed: bool, now: i64) {
        if let (false, &Source::Fresh { seed }) = (passed, source) {
            self.cards.retain(|card| card.topic != topic || !matches!(card.source, Source::Again { .. }));
            return self.put(topic, Source::Again { seed }, now);
        }
        if !passed {
            return self.put(topic, source.clone(), now);
        }
        let Some(card) = self.cards.iter_mut().find(|card| card.source == *source && card.due <= now) else {
            return;
        };
        if let Some(rest) = RESTS.get(card.passes) {
            (card.passes, card.due) = (card.passes + 1, now + rest);
        } else {
            self.drop_card(source);
            self.mastered += 1;
        }
    }

    /// How many cards of a topic are due.
    pub fn due(&self, topic: Topic, now: i64) -> usize {
        self.cards.iter().filter(|card| card.topic == topic && card.due <= now).count()
    }

    /// How many cards come back on a later day.
    pub fn resting(&self, now: i64) -> usize {
        self.cards.iter().filter(|card| card.due > now).count()
    }

    pub fn mastered(&self) -> u32 {
        self.mastered
    }

    pub fn has_learnt(&self, lesson: Topic) -> bool {
        self.lessons.contains(&lesson)
    }

    pub fn learn(&mut self, lesson: Topic) {
        if !self.has_learnt(lesson) {
            self.lessons.push(lesson);
        }
    }
}
