//! A solution that is kept while the player follows it.
//!
//! A solver that is not optimal may answer the next board with a way back to this one. Hints are
//! therefore read off one plan for as long as the board is on it, and that plan only gets shorter.

use std::{fmt, str::FromStr};

use super::{Board, Tile};
use crate::{
    game::Refusal,
    notation::{number, serde_as_text, write_numbers},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    start: Board,
    tiles: Vec<Tile>,
    shortest: bool,
}

impl Plan {
    /// The plan of sliding these tiles, if they do solve the board one step at a time.
    pub fn new(start: Board, tiles: Vec<Tile>, shortest: bool) -> Option<Self> {
        let mut board = start.clone();
        let solves = tiles.iter().all(|&tile| board.push(tile) == Ok(1)) && board.is_solved();
        solves.then_some(Self { start, tiles, shortest })
    }

    /// Whether it is proved that no solution is shorter. The same then holds for each rest of it.
    pub fn is_shortest(&self) -> bool {
        self.shortest
    }

    /// The tiles still to slide, if the board is one that the plan passes through. Should it pass
    /// twice, the later visit counts.
    pub fn rest(&self, board: &Board) -> Option<&[Tile]> {
        let mut passed = self.start.clone();
        let mut rest = (passed == *board).then_some(&self.tiles[..]);
        for (index, &tile) in self.tiles.iter().enumerate() {
            passed.push(tile).ok()?;
            if passed == *board {
                rest = Some(&self.tiles[index + 1..]);
            }
        }
        rest
    }
}

/// The board, the tiles, and `shortest` or `found`: `1 2 0 3;3;shortest`.
impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{};", self.start)?;
        write_numbers(f, &self.tiles)?;
        f.write_str(if self.shortest { ";shortest" } else { ";found" })
    }
}

impl FromStr for Plan {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let mut parts = text.split(';');
        let mut part = || parts.next().unwrap_or_default();
        let start = part().parse()?;
        let tiles = part().split_terminator(' ').map(number).collect::<Result<_, _>>()?;
        Self::new(start, tiles, part() == "shortest")
            .ok_or_else(|| "Those moves do not solve the board.".into())
    }
}

serde_as_text!(Plan);
