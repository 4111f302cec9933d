//! Follows a game, and says of each move that opens cells what the player had to see for it.

use super::{Way, patterns::Knowledge};
use crate::mines::{
    Cell, Position,
    odds::{Budget, weigh},
};

/// A pattern is looked for this many cells around the opened one.
const REACH: usize = 4;

pub enum Basis {
    /// A pattern that an earlier move used showed these cells too.
    Earlier,
    /// One number, or a pattern of a few.
    Seen(Box<Way>),
    SeveralNumbers,
    MineCount,
    /// A cell was not certainly safe. These were the odds.
    Guess(Vec<Option<f64>>),
    /// The position is too large to count.
    Unknown,
}

/// It remembers what the patterns that were used have shown, as a player does.
pub struct Reader {
    mines: usize,
    found_mines: Vec<Cell>,
    is_found_safe: Vec<bool>,
    budget: Budget,
}

impl Reader {
    pub fn new(cells: usize, mines: usize) -> Self {
        Self {
            mines,
            found_mines: Vec::new(),
            is_found_safe: vec![false; cells],
            budget: Budget::for_a_game(),
        }
    }

    /// `opened` are the cells that a reveal or a chord is about to open.
    pub fn basis(&mut self, position: &Position, opened: &[Cell]) -> Basis {
        let cells: Vec<Cell> = opened.iter().copied().filter(|&cell| !self.is_found_safe[cell]).collect();
        let Some(&first) = cells.first() else { return Basis::Earlier };
        let mut known = Knowledge::at_a_glance(position, self.mines);
        known.learn(&self.found_mines);
        known.clues.retain(|clue| position.grid.distance(clue.at, first) <= REACH);
        if let Some(way) = by_one_number(&known, &cells).or_else(|| by_a_pattern(&known, &cells)) {
            self.found_mines.extend(&way.key.mines);
            way.key.safe.iter().filter(|_| !way.is_simple).for_each(|&cell| self.is_found_safe[cell] = true);
            return Basis::Seen(Box::new(way));
        }
        let clues = position.clues();
        let are_safe = |odds: &[Option<f64>]| cells.iter().all(|&cell| odds[cell] == Some(0.0));
        match weigh(position, &clues, Some(self.mines), &mut self.budget) {
            Ok(odds) if !are_safe(&odds) => Basis::Guess(odds),
            Ok(_) => match weigh(position, &clues, None, &mut self.budget) {
                Ok(odds) if are_safe(&odds) => Basis::SeveralNumbers,
                Ok(_) => Basis::MineCount,
                Err(_) => Basis::Unknown,
            },
            Err(_) => Basis::Unknown,
        }
    }
}

fn by_one_number(known: &Knowledge, cells: &[Cell]) -> Option<Way> {
    let mut steps = known.satisfied_numbers();
    if !cells.iter().all(|cell| steps.iter().any(|step| step.safe.contains(cell))) {
        return None;
    }
    let step = steps.swap_remove(steps.iter().position(|step| step.safe.contains(&cells[0]))?);
    Some(Way::by(known.position, step.clone(), step))
}

fn by_a_pattern(known: &Knowledge, cells: &[Cell]) -> Option<Way> {
    known.lines().into_iter().chain(known.pairs()).find_map(|key| {
        let rest: Vec<Cell> = cells.iter().copied().filter(|cell| !key.safe.contains(cell)).collect();
        if rest.is_empty() {
            return Some(Way::by(known.position, key.clone(), key));
        }
        let mut after = known.clone();
        after.learn(&key.mines);
        let next = by_one_number(&after, &rest)?.last;
        let last = if key.safe.is_empty() { next } else { key.clone() };
        Some(Way::by(known.position, key, last))
    })
}
