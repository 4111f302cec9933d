//! The parts of a review that differ from game to game.

use serde::{Deserialize, Serialize};

use super::{Sentence, Topic};
use crate::{
    game::Millis,
    mines::{Cell, question::Advice},
    slide::Tile,
    swap::Piece,
};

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
    Swap(Vec<SwapLevel>),
    Slide(Vec<SlideStage>),
    Mines(MinesDetails),
    Words(WordsDetails),
}

/// One board of a swap puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SwapLevel {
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
pub struct SlideStage {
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
