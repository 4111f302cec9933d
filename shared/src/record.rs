//! The record: one value that is the saved game, the score submission and the replay.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{
    game::{Millis, Refusal},
    notation::{number, serde_as_text},
    random::Seed,
};

/// The most events that one record may hold.
pub const MAX_EVENTS: usize = 20_000;
/// The most deals that one record may hold.
pub const MAX_DEALS: u32 = 1_000;
/// The longest text of one event, in bytes.
pub const MAX_EVENT_BYTES: usize = 4_096;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub id: Id,
    pub game: String,
    /// The version of the game's rules that dealt it.
    pub version: u32,
    /// In the game's own notation, like the deals and moves.
    pub settings: String,
    pub seed: Seed,
    pub origin: Origin,
    /// A gallery picture's name or an uploaded picture's id, in the games that have one.
    #[serde(default)]
    pub picture: Option<String>,
    pub events: Vec<Event>,
    /// The game's clock when the record was last saved.
    pub clock: Millis,
}

/// How a record stands to a stored one with the same id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lineage {
    Same,
    Extends,
    /// The stored record holds all of this one, and more.
    Behind,
    /// The two share this many events, and then differ.
    Departs(usize),
}

impl Record {
    /// The same game with other events. Its own are not copied.
    pub fn with_events(&self, events: Vec<Event>) -> Self {
        Self {
            id: self.id.clone(),
            game: self.game.clone(),
            settings: self.settings.clone(),
            origin: self.origin.clone(),
            picture: self.picture.clone(),
            events,
            ..*self
        }
    }

    pub fn lineage(&self, stored: &Self) -> Lineage {
        let start =
            |record: &'_ Self| (record.game.clone(), record.version, record.settings.clone(), record.seed);
        if start(self) != start(stored) || self.origin != stored.origin {
            return Lineage::Departs(0);
        }
        let common = self.events.iter().zip(&stored.events).take_while(|(a, b)| a == b).count();
        match (common == self.events.len(), common == stored.events.len()) {
            (true, true) => Lineage::Same,
            (false, true) => Lineage::Extends,
            (true, false) => Lineage::Behind,
            (false, false) => Lineage::Departs(common),
        }
    }

    /// The length of all pauses together.
    pub fn paused(&self) -> Millis {
        self.events.iter().fold(0, |total: Millis, event| match event.action {
            Action::Pause(length) => total.saturating_add(length),
            _ => total,
        })
    }
}

/// A random identifier: 32 hexadecimal digits in lower case.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Id(String);

impl Id {
    pub fn from_bytes(bytes: [u8; 16]) -> Self {
        Self(bytes.iter().map(|byte| format!("{byte:02x}")).collect())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl FromStr for Id {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        if text.len() == 32 && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f')) {
            Ok(Self(text.to_owned()))
        } else {
            Err("An id is 32 hexadecimal digits in lower case.".into())
        }
    }
}

serde_as_text!(Id);

/// Where a game's board came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A seed that nobody has seen.
    Fresh,
    /// A board that the player has played before.
    Retry,
    /// The board of a date, in days since 1 January 1970.
    Daily(u32),
    /// A board that a friend sent.
    Challenge(Id),
    /// A second version of a game that moved on in two places.
    Fork,
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fresh => f.write_str("fresh"),
            Self::Retry => f.write_str("retry"),
            Self::Daily(day) => write!(f, "daily {day}"),
            Self::Challenge(id) => write!(f, "challenge {id}"),
            Self::Fork => f.write_str("fork"),
        }
    }
}

impl FromStr for Origin {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        match text.split_once(' ').unwrap_or((text, "")) {
            ("fresh", "") => Ok(Self::Fresh),
            ("retry", "") => Ok(Self::Retry),
            ("fork", "") => Ok(Self::Fork),
            ("daily", day) => Ok(Self::Daily(number(day)?)),
            ("challenge", id) => Ok(Self::Challenge(id.parse()?)),
            _ => Err("An origin is fresh, retry, fork, daily or challenge.".into()),
        }
    }
}

serde_as_text!(Origin);

/// Something that happened, written as its time, its kind and its text: `5210 move 3 7`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    pub at: Millis,
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Deal(String),
    Move(String),
    /// A pause of this length, written when it ends.
    Pause(Millis),
    Hint,
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.at)?;
        match &self.action {
            Action::Deal(text) => write!(f, "deal {text}"),
            Action::Move(text) => write!(f, "move {text}"),
            Action::Pause(length) => write!(f, "pause {length}"),
            Action::Hint => f.write_str("hint"),
        }
    }
}

impl FromStr for Event {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        if text.len() > MAX_EVENT_BYTES {
            return Err("An event is too long.".into());
        }
        let (at, rest) = text.split_once(' ').unwrap_or((text, ""));
        let action = match rest.split_once(' ').unwrap_or((rest, "")) {
            ("deal", text) => Action::Deal(text.to_owned()),
            ("move", text) => Action::Move(text.to_owned()),
            ("pause", length) => Action::Pause(number(length)?),
            ("hint", "") => Action::Hint,
            _ => return Err("An event is a time and then a deal, move, pause or hint.".into()),
        };
        Ok(Self { at: number(at)?, action })
    }
}

serde_as_text!(Event);
