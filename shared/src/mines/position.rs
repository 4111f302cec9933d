//! What a player can see of a board. Hints and odds start from this, so they cannot peek.

use super::{Cell, Grid};

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Position {
    pub grid: Grid,
    /// One for each cell, `None` where it is covered.
    pub numbers: Vec<Option<u8>>,
}

/// What one number says: so many of these covered cells are mines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Clue {
    pub at: Cell,
    pub cells: Vec<Cell>,
    pub mines: usize,
}

impl Position {
    pub(super) fn covered(&self) -> impl Iterator<Item = Cell> {
        (0..self.numbers.len()).filter(|&cell| self.numbers[cell].is_none())
    }

    /// What the numbers say, less the blanks that touch no covered cell.
    pub(super) fn clues(&self) -> Vec<Clue> {
        let clue = |(at, number): (Cell, &Option<u8>)| {
            let mines = usize::from((*number)?);
            let cells: Vec<Cell> =
                self.grid.around(at).filter(|&near| self.numbers[near].is_none()).collect();
            (mines > 0 || !cells.is_empty()).then_some(Clue { at, cells, mines })
        };
        self.numbers.iter().enumerate().filter_map(clue).collect()
    }
}
