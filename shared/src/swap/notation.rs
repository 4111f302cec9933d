//! The swap puzzle's settings and moves, and how a record writes them.

use std::{fmt, str::FromStr};

use crate::{game::Refusal, notation::number};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// Starts at 0 and may go negative.
    #[default]
    Classic,
    /// Starts at 30 and is over at 0 or less.
    Survival,
    /// One 6x6 level, scored like Classic.
    Daily,
}

impl Mode {
    /// The sides of the mode's levels.
    pub fn levels(self) -> &'static [u8] {
        match self {
            Self::Classic | Self::Survival => &[4, 6, 8, 10, 12],
            Self::Daily => &[6],
        }
    }

    pub fn starting_score(self) -> i32 {
        if self == Self::Survival { 30 } else { 0 }
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Classic => "classic",
            Self::Survival => "survival",
            Self::Daily => "daily",
        })
    }
}

impl FromStr for Mode {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        match text {
            "classic" => Ok(Self::Classic),
            "survival" => Ok(Self::Survival),
            "daily" => Ok(Self::Daily),
            _ => Err("The mode is classic, survival or daily.".into()),
        }
    }
}

/// A mode, and for a rematch how often each level was shuffled: `classic 3 1`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub mode: Mode,
    /// A player may shuffle again at will, so the seed alone does not say which board was played.
    pub shuffles: Vec<u16>,
}

impl From<Mode> for Settings {
    fn from(mode: Mode) -> Self {
        Self { mode, shuffles: Vec::new() }
    }
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.mode)?;
        self.shuffles.iter().try_for_each(|shuffles| write!(f, " {shuffles}"))
    }
}

impl FromStr for Settings {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let mut words = text.split(' ');
        let mode: Mode = words.next().unwrap_or_default().parse()?;
        let shuffles = words.by_ref().take(mode.levels().len()).map(number).collect::<Result<_, _>>()?;
        match words.next() {
            None => Ok(Self { mode, shuffles }),
            Some(_) => Err("There are more counts of shuffles than levels.".into()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Exchanges the pieces at two places: `3 7`.
    Swap(u8, u8),
    /// Goes on to the next level: `next`.
    Next,
    /// Ends the run after a finished level: `stop`.
    Stop,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Swap(one, other) => write!(f, "{one} {other}"),
            Self::Next => f.write_str("next"),
            Self::Stop => f.write_str("stop"),
        }
    }
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        match (text, text.split_once(' ')) {
            ("next", _) => Ok(Self::Next),
            ("stop", _) => Ok(Self::Stop),
            (_, Some((one, other))) => Ok(Self::Swap(number(one)?, number(other)?)),
            _ => Err("A move is two places, next or stop.".into()),
        }
    }
}
