//! Explains a certainty that no simple pattern gives, by the few numbers that it really rests on.

use super::{Deduction, Rule, patterns::Knowledge};
use crate::mines::{
    Cell, Position,
    odds::{Budget, weigh},
    position::Clue,
};

/// A safe cell if there is one, otherwise a mine that is news, with the numbers that prove it.
pub fn explain(
    known: &Knowledge,
    odds: &[Option<f64>],
    is_noted: &[bool],
    budget: &mut Budget,
) -> Option<Deduction> {
    let undecided: Vec<Cell> = known.position.covered().filter(|&cell| !known.is_mine[cell]).collect();
    let with_odds = |odds: &[Option<f64>], chance: f64| -> Vec<Cell> {
        let is_news = |cell: Cell| chance == 0.0 || !is_noted[cell];
        undecided.iter().copied().filter(|&cell| odds[cell] == Some(chance) && is_news(cell)).collect()
    };
    let chance = if with_odds(odds, 0.0).is_empty() { 1.0 } else { 0.0 };
    let certain = with_odds(odds, chance);

    // The proved mines are already taken out of the clues, so they leave the position too.
    let mut numbers = known.position.numbers.clone();
    known.position.covered().filter(|&cell| known.is_mine[cell]).for_each(|cell| numbers[cell] = Some(0));
    let position = Position { grid: known.position.grid, numbers };
    let mut proved = |clues: &[Clue], mines: Option<usize>| {
        weigh(&position, clues, mines, budget).map_or(Vec::new(), |odds| with_odds(&odds, chance))
    };

    let mut clues: Vec<Clue> = known.open_clues().cloned().collect();
    let (rule, mines, mut cells) = match proved(&clues, None) {
        cells if cells.is_empty() => (Rule::Count, Some(known.remaining), certain),
        cells => (Rule::Together, None, cells),
    };
    // A noted cell among them is a wrong flag.
    let target = *cells.iter().find(|&&cell| is_noted[cell]).or(cells.first())?;
    // Far numbers are dropped first, many at a time while that works.
    clues.sort_by_key(|clue| position.grid.distance(clue.at, target));
    let (mut end, mut batch) = (clues.len(), clues.len().div_ceil(2));
    while end > 0 {
        let first = end.saturating_sub(batch);
        let fewer = [&clues[..first], &clues[end..]].concat();
        match proved(&fewer, mines) {
            still if still.contains(&target) => (clues, cells, end) = (fewer, still, first),
            _ if batch > 1 => batch /= 2,
            _ => end = first,
        }
    }
    let (safe, mines) = if chance == 0.0 { (cells, Vec::new()) } else { (Vec::new(), cells) };
    let mut found = known.deduction(rule, clues.iter().map(|clue| clue.at).collect(), safe, mines);
    if rule == Rule::Count {
        found.given = known.position.covered().filter(|&cell| known.is_mine[cell]).collect();
    }
    Some(found)
}
