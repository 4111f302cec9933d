//! The patterns 1-2-1 and 1-2-2-1: a line of numbers along a wall of covered cells.
//!
//! Each 2 has three cells of the wall, and the 1 beside it allows one mine in two of them. So the third is a
//! mine, which is also the one mine of the other 1.

use super::{Deduction, Rule, patterns::Knowledge};
use crate::mines::{Cell, position::Clue};

/// Rows and columns to go.
type Step = (isize, isize);

impl Knowledge<'_> {
    /// The longer ones first.
    pub fn lines(&self) -> Vec<Deduction> {
        let mut found = Vec::new();
        for needs in [&[1, 2, 2, 1][..], &[1, 2, 1]] {
            for first in self.open_clues().filter(|clue| clue.mines == 1) {
                let ways = [((0, 1), (-1, 0)), ((0, 1), (1, 0)), ((1, 0), (0, -1)), ((1, 0), (0, 1))];
                found.extend(
                    ways.into_iter().find_map(|(along, to_wall)| self.line(first, needs, along, to_wall)),
                );
            }
        }
        found
    }

    fn line(&self, first: &Clue, needs: &[usize], along: Step, to_wall: Step) -> Option<Deduction> {
        let mut clues = vec![first];
        for &need in &needs[1..] {
            let next = self.step(clues.last()?.at, along)?;
            let clue = &self.clues[self.clues.binary_search_by_key(&next, |clue| clue.at).ok()?];
            clues.push((clue.mines == need).then_some(clue)?);
        }
        let wall: Vec<Cell> = clues.iter().map(|clue| self.step(clue.at, to_wall)).collect::<Option<_>>()?;
        if wall.windows(3).zip(&clues[1..]).any(|(cells, two)| two.cells != cells) {
            return None;
        }
        let mut mines = vec![wall[2], wall[wall.len() - 3]];
        mines.sort_unstable();
        let mut safe = [&first.cells[..], &clues.last()?.cells].concat();
        safe.retain(|cell| !mines.contains(cell));
        safe.sort_unstable();
        safe.dedup();
        Some(self.deduction(Rule::Together, clues.iter().map(|clue| clue.at).collect(), safe, mines))
    }

    fn step(&self, from: Cell, (rows, columns): Step) -> Option<Cell> {
        let grid = self.position.grid;
        let (row, column) = grid.place(from);
        let (row, column) = (row.checked_add_signed(rows)?, column.checked_add_signed(columns)?);
        (row < grid.rows && column < grid.columns).then(|| grid.cell(row, column))
    }
}
