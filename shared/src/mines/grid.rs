//! The shape of a board. Cells are numbered row by row from 0.

pub type Cell = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Grid {
    pub columns: usize,
    pub rows: usize,
}

impl Grid {
    pub const fn new(columns: usize, rows: usize) -> Self {
        Self { columns, rows }
    }

    pub const fn cells(self) -> usize {
        self.columns * self.rows
    }

    pub fn cell(self, row: usize, column: usize) -> Cell {
        row * self.columns + column
    }

    /// The row and the column of a cell.
    pub fn place(self, cell: Cell) -> (usize, usize) {
        (cell / self.columns, cell % self.columns)
    }

    /// How many king's moves lie between two cells.
    pub fn distance(self, one: Cell, other: Cell) -> usize {
        let (one, other) = (self.place(one), self.place(other));
        one.0.abs_diff(other.0).max(one.1.abs_diff(other.1))
    }

    /// The up to eight cells that touch a cell, in ascending order.
    pub fn around(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        let (row, column) = self.place(cell);
        let (mut found, mut count) = ([0; 8], 0);
        for near_row in row.saturating_sub(1)..self.rows.min(row + 2) {
            for near_column in column.saturating_sub(1)..self.columns.min(column + 2) {
                if (near_row, near_column) != (row, column) {
                    found[count] = self.cell(near_row, near_column);
                    count += 1;
                }
            }
        }
        found.into_iter().take(count)
    }
}
