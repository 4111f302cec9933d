//! The exact chance of a mine in each covered cell, with every layout that fits equally likely.
//!
//! What single numbers decide is settled first. The other cells that numbers touch are put in
//! groups, the groups in a line, and the layouts are counted along that line.

mod count;
mod frontier;
mod order;
mod wide;

use frontier::Frontier;

use super::{Cell, Position, position::Clue};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Uncounted {
    #[error("this number cannot be met together with the others")]
    Number(Cell),
    #[error("no layout fits these numbers and this count of mines")]
    Impossible,
    #[error("this position is too large to count exactly")]
    TooLarge,
}

/// The work that counting may still take, in steps of a few nanoseconds. It bounds memory too.
pub(super) struct Budget(usize);

impl Budget {
    pub fn full() -> Self {
        Self(50_000_000)
    }

    /// For all the positions of one game together.
    pub fn for_a_game() -> Self {
        Self(300_000_000)
    }

    fn spend(&mut self, steps: usize) -> Result<(), Uncounted> {
        self.0 = self.0.saturating_sub(steps);
        if self.0 == 0 { Err(Uncounted::TooLarge) } else { Ok(()) }
    }
}

/// A chance for each cell, `None` where it is revealed. Only what is certain is exactly 0 or 1.
pub fn odds(position: &Position, mines: usize) -> Result<Vec<Option<f64>>, Uncounted> {
    weigh(position, &position.clues(), Some(mines), &mut Budget::full())
}

/// The odds that some of a position's clues give. Without a count of mines, any count is allowed.
pub(super) fn weigh(
    position: &Position,
    clues: &[Clue],
    mines: Option<usize>,
    budget: &mut Budget,
) -> Result<Vec<Option<f64>>, Uncounted> {
    budget.spend(2 * position.numbers.len() + 20 * clues.len())?;
    let frontier = Frontier::new(position.numbers.len(), clues)?;
    let mut odds: Vec<Option<f64>> = frontier.settled.iter().map(|mine| mine.map(f64::from)).collect();
    let found = frontier.settled.iter().filter(|&&mine| mine == Some(true)).count();
    let mines = mines.map(|mines| mines.checked_sub(found).ok_or(Uncounted::Impossible)).transpose()?;
    let grouped: usize = frontier.groups.iter().map(|group| group.cells.len()).sum();
    let outside = position.covered().filter(|&cell| odds[cell].is_none()).count() - grouped;

    let line = order::line(&frontier, position.grid, budget)?;
    let chances = count::chances(&frontier, &line, outside, mines, budget)?;
    for (&group, &chance) in line.iter().zip(&chances.groups) {
        frontier.groups[group].cells.iter().for_each(|&cell| odds[cell] = Some(chance));
    }
    for cell in position.covered() {
        odds[cell].get_or_insert(chances.outside);
    }
    Ok(odds)
}
