//! The sliding puzzle's settings and moves, and how a record writes them.

use std::{fmt, str::FromStr};

use super::Tile;
use crate::{game::Refusal, notation::number};

/// The side of a board that can be played, from 3 to 8: `4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size(u8);

impl Size {
    pub const ALL: [Self; 6] = [Self(3), Self(4), Self(5), Self(6), Self(7), Self(8)];

    pub fn side(self) -> usize {
        self.0.into()
    }
}

impl Default for Size {
    fn default() -> Self {
        Self(4)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0)
    }
}

impl FromStr for Size {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let size = number(text).ok().map(Self).filter(|size| Self::ALL.contains(size));
        size.ok_or_else(|| "The side of a board is 3 to 8.".into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Slides a tile towards the gap, with those between them: `12`.
    Push(Tile),
    /// Takes back the last push: `undo`.
    Undo,
    /// Plays the push that was last taken back: `redo`.
    Redo,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Push(tile) => write!(f, "{tile}"),
            Self::Undo => f.write_str("undo"),
            Self::Redo => f.write_str("redo"),
        }
    }
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        match text {
            "undo" => Ok(Self::Undo),
            "redo" => Ok(Self::Redo),
            _ => number(text).map(Self::Push).map_err(|_| "A move is a tile's number, undo or redo.".into()),
        }
    }
}
