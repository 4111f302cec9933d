//! A solution that is kept while the player follows it.
//!
//! A solver that is not optimal may answer the next board with a way back to this one. Hints are
//! therefore read off one plan for as long as the board is on it, and that plan only gets shorter.

use super::{Board, Tile};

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
