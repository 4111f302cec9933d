//! What players call a deduction.

use catalogue::{Message, message};

use super::{Deduction, Rule};
use crate::mines::{Cell, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    MineCount,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pattern {
    pub shape: Shape,
    /// The numbers show more than the name says, and match it once their known mines are taken off.
    pub reduced: bool,
}

impl Pattern {
    /// `shows` gives the digit on a cell. `None` for a deduction that has no name.
    pub(in crate::mines) fn of(found: &Deduction, grid: Grid, shows: &dyn Fn(Cell) -> usize) -> Option<Self> {
        let known =
            |number: Cell| found.given.iter().filter(|&&mine| grid.distance(mine, number) == 1).count();
        let needs: Vec<usize> =
            found.numbers.iter().map(|&cell| shows(cell).saturating_sub(known(cell))).collect();
        let side_by_side = found.numbers.windows(2).all(|pair| {
            let (one, other) = (grid.place(pair[0]), grid.place(pair[1]));
            one.0.abs_diff(other.0) + one.1.abs_diff(other.1) == 1
        });
        // Of all that follows from several numbers, only a line gives safe cells and mines at once.
        let is_line = !found.safe.is_empty() && !found.mines.is_empty();
        let shape = match (found.rule, &needs[..]) {
            (Rule::AllFound | Rule::Count, _) => {
                return Some(Self { shape: Shape::MineCount, reduced: false });
            }
            (Rule::Shared, [1, 1]) if side_by_side => Shape::OneOne,
            (Rule::Excess, [1, 2]) if side_by_side => Shape::OneTwo,
            (Rule::Together, [1, 2, 1]) if is_line => Shape::OneTwoOne,
            (Rule::Together, [1, 2, 2, 1]) if is_line => Shape::OneTwoTwoOne,
            _ => return None,
        };
        Some(Self { shape, reduced: found.numbers.iter().any(|&number| known(number) > 0) })
    }

    /// As the command line gives it, whether or not it is reduced.
    pub fn name(self) -> &'static str {
        match self.shape {
            Shape::OneOne => "1-1",
            Shape::OneTwo => "1-2",
            Shape::OneTwoOne => "1-2-1",
            Shape::OneTwoTwoOne => "1-2-2-1",
            Shape::MineCount => "mine count",
        }
    }

    /// Names it in a short sentence.
    pub fn message(self) -> Message {
        match self.shape {
            Shape::MineCount => message!("hint-mine-count"),
            _ => message!("hint-pattern", name = self.name(), reduced = self.reduced),
        }
    }
}
