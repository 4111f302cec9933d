//! The word game's settings and moves, and how a record writes them.

use std::{fmt, str::FromStr};

use crate::{
    game::Refusal,
    notation::{number, write_numbers},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// Any tiles in any order; a word's tiles get new letters.
    #[default]
    Classic,
    /// A fixed board, words along neighbouring tiles, and `q` stands for "qu".
    Path,
}

impl Mode {
    /// Also the id of the mode's table.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Path => "path",
        }
    }

    /// In letters, so the Qu tile counts twice.
    pub fn shortest_word(self) -> usize {
        match self {
            Self::Classic => 2,
            Self::Path => 3,
        }
    }
}

/// Written as `classic` or `path`, followed by ` practice` for an untimed game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub mode: Mode,
    /// Untimed and unranked.
    pub practice: bool,
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.mode.name())?;
        f.write_str(if self.practice { " practice" } else { "" })
    }
}

impl FromStr for Settings {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let practised = text.strip_suffix(" practice");
        let mode = match practised.unwrap_or(text) {
            "classic" => Mode::Classic,
            "path" => Mode::Path,
            _ => return Err("The mode is classic or path, with or without practice.".into()),
        };
        Ok(Self { mode, practice: practised.is_some() })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// The tiles of a word, counted row by row from 0: `7 3 21`.
    Word(Vec<u8>),
    /// Finishes the game, early or when time is up: `end`.
    End,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Word(tiles) => write_numbers(f, tiles),
            Self::End => f.write_str("end"),
        }
    }
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        match text {
            "end" => Ok(Self::End),
            _ => text.split(' ').map(number).collect::<Result<_, _>>().map(Self::Word),
        }
    }
}
