//! Hints as players think of them: a whole pattern at once, and the way to the next safe cell.

use super::{Deduction, Hint, Pattern, Rule, hint, patterns::Knowledge};
use crate::mines::{Cell, Position};

/// As [`hint`], except that two numbers give way to a 1-2-1 or a 1-2-2-1 that settles one of the same cells.
pub fn whole_hint(position: &Position, mines: usize, noted: &[Cell]) -> Hint {
    match hint(position, mines, noted) {
        Hint::Sure(found) => {
            // A hint that frees a flag must not be traded for one that does not.
            let freed = found.safe.iter().copied().find(|cell| noted.contains(cell));
            let line = line_around(position, mines, &found);
            Hint::Sure(
                line.filter(|line| freed.is_none_or(|cell| line.safe.contains(&cell))).unwrap_or(found),
            )
        }
        other => other,
    }
}

fn line_around(position: &Position, mines: usize, pair: &Deduction) -> Option<Deduction> {
    if !pair.rule.is_pair() {
        return None;
    }
    let mut known = Knowledge::at_a_glance(position, mines);
    known.learn(&pair.given);
    known.lines().into_iter().find(|line| {
        line.safe.iter().any(|cell| pair.safe.contains(cell))
            || line.mines.iter().any(|cell| pair.mines.contains(cell))
    })
}

/// How a safe cell is found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Way {
    /// The step that takes thought. If it shows only mines, they are all that `last` lacks.
    pub key: Deduction,
    /// The step that shows a safe cell. It is often the same.
    pub last: Deduction,
    /// What `key` is called.
    pub pattern: Option<Pattern>,
    /// Whether numbers that are each read alone are enough.
    pub is_simple: bool,
}

impl Way {
    /// The first hint that shows a safe cell, after any that show only mines.
    pub fn first(position: &Position, mines: usize) -> Option<Self> {
        // With every covered cell taken as noted, only a safe one is news.
        let Hint::Sure(last) = hint(position, mines, &position.covered().collect::<Vec<_>>()) else {
            return None;
        };
        let known = Knowledge::at_a_glance(position, mines);
        let hidden: Vec<Cell> = last.given.iter().copied().filter(|&mine| !known.is_mine[mine]).collect();
        if last.rule != Rule::Satisfied || hidden.is_empty() {
            let key = line_around(position, mines, &last).unwrap_or(last);
            return (!key.safe.is_empty()).then(|| Self::by(position, key.clone(), key));
        }
        let shows_them = |step: &Deduction| hidden.iter().all(|mine| step.mines.contains(mine));
        Some(match known.lines().into_iter().chain(known.pairs()).find(shows_them) {
            Some(key) if key.safe.is_empty() => Self::by(position, key, last),
            Some(key) => Self::by(position, key.clone(), key),
            None => Self { is_simple: false, ..Self::by(position, last.clone(), last) },
        })
    }

    /// How one number or a pattern shows that a cell is a mine.
    pub(in crate::mines) fn to_mine(position: &Position, mines: usize, cell: Cell) -> Option<Deduction> {
        let known = Knowledge::at_a_glance(position, mines);
        let steps = Knowledge::new(position, mines)
            .full_numbers()
            .into_iter()
            .chain(known.lines())
            .chain(known.pairs());
        steps.into_iter().find(|step| step.mines.contains(&cell))
    }

    /// Every step that shows safe cells by one number.
    pub(in crate::mines) fn singles(position: &Position, mines: usize) -> Vec<Self> {
        let steps = Knowledge::at_a_glance(position, mines).satisfied_numbers();
        steps.into_iter().map(|step| Self::by(position, step.clone(), step)).collect()
    }

    /// Every step that two numbers allow, whether or not it shows a safe cell.
    pub(in crate::mines) fn pairs(position: &Position, mines: usize) -> Vec<Self> {
        let pairs = Knowledge::at_a_glance(position, mines).pairs();
        pairs.into_iter().map(|pair| Self::by(position, pair.clone(), pair)).collect()
    }

    pub(super) fn by(position: &Position, key: Deduction, last: Deduction) -> Self {
        let pattern = Pattern::of(&key, position.grid, &|cell| position.numbers[cell].unwrap_or(0).into());
        Self { pattern, is_simple: key.rule == Rule::Satisfied, key, last }
    }
}
