//! Where the mines lie, the numbers that follow from it, and how much work the board is.

use std::fmt::{self, Write};

use super::{Cell, Grid};

const MINE: u8 = 9;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    grid: Grid,
    numbers: Vec<u8>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rating {
    /// The 3BV: the fewest clicks that clear the board without flags. That is one for each
    /// opening, and one for each number that no opening uncovers.
    pub bbbv: usize,
    /// The connected areas of blank cells.
    pub openings: usize,
}

impl Layout {
    pub fn new(grid: Grid, is_mine: impl Fn(Cell) -> bool) -> Self {
        let mut numbers = vec![0; grid.cells()];
        for cell in (0..grid.cells()).filter(|&cell| is_mine(cell)) {
            numbers[cell] = MINE;
            for near in grid.around(cell) {
                numbers[near] = MINE.min(numbers[near] + 1);
            }
        }
        Self { grid, numbers }
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.numbers[cell] == MINE
    }

    pub fn mines(&self) -> usize {
        self.numbers.iter().filter(|&&number| number == MINE).count()
    }

    /// How many mines a cell touches, or `None` if it is one.
    pub fn number(&self, cell: Cell) -> Option<u8> {
        Some(self.numbers[cell]).filter(|&number| number != MINE)
    }

    /// Uncovers a safe cell and, breadth first, the blank area that it belongs to. `uncover` says
    /// whether a cell was still covered.
    pub fn flood(&self, from: Cell, uncover: &mut dyn FnMut(Cell) -> bool) {
        if !uncover(from) || self.numbers[from] != 0 {
            return;
        }
        let (mut blanks, mut next) = (vec![from], 0);
        while let Some(&blank) = blanks.get(next) {
            next += 1;
            for near in self.grid.around(blank) {
                if uncover(near) && self.numbers[near] == 0 {
                    blanks.push(near);
                }
            }
        }
    }

    pub fn rating(&self) -> Rating {
        self.rating_of(&|_| true)
    }

    /// The part of the rating that the uncovered cells account for.
    pub fn rating_of(&self, uncovered: &dyn Fn(Cell) -> bool) -> Rating {
        let mut seen = vec![false; self.grid.cells()];
        let mut rating = Rating::default();
        for blanks in [true, false] {
            for (cell, &number) in self.numbers.iter().enumerate() {
                if !seen[cell] && number != MINE && (number == 0) == blanks {
                    self.flood(cell, &mut |cell| !std::mem::replace(&mut seen[cell], true));
                    rating.bbbv += usize::from(uncovered(cell));
                    rating.openings += usize::from(blanks && uncovered(cell));
                }
            }
        }
        rating
    }
}

/// A line of `*` and `.` for each row.
impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.numbers.chunks(self.grid.columns) {
            row.iter().try_for_each(|&number| f.write_char(if number == MINE { '*' } else { '.' }))?;
            f.write_char('\n')?;
        }
        Ok(())
    }
}
