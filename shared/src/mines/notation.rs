//! Minesweeper's moves and deals, and how a record writes them.

use std::{
    fmt::{self, Write},
    str::FromStr,
};

use super::{Cell, Grid, Layout};
use crate::{
    game::Refusal,
    notation::{number, serde_as_text},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Uncovers a cell: `reveal 12`.
    Reveal(Cell),
    /// Sets a flag or takes it away: `flag 12`.
    Flag(Cell),
    /// Uncovers the neighbours of a number that has as many flags around it: `chord 12`.
    Chord(Cell),
    /// Ends the game and has the flags judged: `finish`.
    Finish,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Reveal(cell) => write!(f, "reveal {cell}"),
            Self::Flag(cell) => write!(f, "flag {cell}"),
            Self::Chord(cell) => write!(f, "chord {cell}"),
            Self::Finish => f.write_str("finish"),
        }
    }
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        match text.split_once(' ').unwrap_or((text, "")) {
            ("reveal", cell) => Ok(Self::Reveal(number(cell)?)),
            ("flag", cell) => Ok(Self::Flag(number(cell)?)),
            ("chord", cell) => Ok(Self::Chord(number(cell)?)),
            ("finish", "") => Ok(Self::Finish),
            _ => Err("A move is reveal, flag or chord with a cell, or finish.".into()),
        }
    }
}

/// Where the mines lie: a hexadecimal digit for every four cells, the first cell in the highest bit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal(Vec<u8>);

impl Deal {
    pub fn of(layout: &Layout) -> Self {
        let mut digits = vec![0; layout.grid().cells().div_ceil(4)];
        for cell in (0..layout.grid().cells()).filter(|&cell| layout.is_mine(cell)) {
            digits[cell / 4] |= 8 >> (cell % 4);
        }
        Self(digits)
    }

    /// `None` if it was dealt for a board of another size.
    pub fn on(&self, grid: Grid) -> Option<Layout> {
        let is_mine = |cell: Cell| self.0.get(cell / 4).is_some_and(|digit| digit & (8 >> (cell % 4)) != 0);
        let layout = Layout::new(grid, is_mine);
        (Self::of(&layout) == *self).then_some(layout)
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&digit| f.write_char(b"0123456789abcdef"[usize::from(digit)].into()))
    }
}

impl FromStr for Deal {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let digits: Option<_> =
            text.chars().map(|digit| digit.to_digit(16).map(|value| value as u8)).collect();
        digits.map(Self).ok_or_else(|| "A deal is a row of hexadecimal digits.".into())
    }
}

serde_as_text!(Deal);
