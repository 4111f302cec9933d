//! The patterns of one and two numbers that players learn first.

use super::{Deduction, Rule};
use crate::mines::{Cell, Position, position::Clue};

/// A position and the mines that have been proved in it.
#[derive(Clone)]
pub struct Knowledge<'a> {
    pub position: &'a Position,
    pub is_mine: Vec<bool>,
    /// The clues that are still open, less the proved mines.
    pub clues: Vec<Clue>,
    pub remaining: usize,
}

impl<'a> Knowledge<'a> {
    pub fn new(position: &'a Position, mines: usize) -> Self {
        Self {
            position,
            is_mine: vec![false; position.numbers.len()],
            clues: position.clues(),
            remaining: mines,
        }
    }

    /// With the mines that single numbers show.
    pub fn at_a_glance(position: &'a Position, mines: usize) -> Self {
        let mut known = Self::new(position, mines);
        let full = known.clues.iter().filter(|clue| clue.mines == clue.cells.len());
        known.learn(&full.flat_map(|clue| clue.cells.clone()).collect::<Vec<_>>());
        known
    }

    pub fn learn(&mut self, mines: &[Cell]) {
        for &mine in mines {
            if std::mem::replace(&mut self.is_mine[mine], true) {
                continue;
            }
            self.remaining = self.remaining.saturating_sub(1);
            for near in self.position.grid.around(mine) {
                if let Ok(index) = self.clues.binary_search_by_key(&near, |clue| clue.at) {
                    let clue = &mut self.clues[index];
                    clue.cells.retain(|&cell| cell != mine);
                    clue.mines = clue.mines.saturating_sub(1);
                }
            }
        }
    }

    pub fn open_clues(&self) -> impl Iterator<Item = &Clue> {
        self.clues.iter().filter(|clue| !clue.cells.is_empty())
    }

    pub fn deduction(&self, rule: Rule, numbers: Vec<Cell>, safe: Vec<Cell>, mines: Vec<Cell>) -> Deduction {
        Deduction {
            rule,
            given: self.mines_around(&numbers),
            numbers,
            safe,
            mines,
            remaining: self.remaining,
        }
    }

    fn mines_around(&self, numbers: &[Cell]) -> Vec<Cell> {
        let around = numbers.iter().flat_map(|&number| self.position.grid.around(number));
        let mut mines: Vec<Cell> = around.filter(|&cell| self.is_mine[cell]).collect();
        mines.sort_unstable();
        mines.dedup();
        mines
    }

    /// The proved mines beside numbers that still have undecided neighbours.
    pub fn mines_in_play(&self) -> Vec<Cell> {
        self.mines_around(&self.open_clues().map(|clue| clue.at).collect::<Vec<_>>())
    }

    /// The smallest numbers come first.
    pub fn full_numbers(&self) -> Vec<Deduction> {
        let mut full: Vec<&Clue> = self.open_clues().filter(|clue| clue.mines == clue.cells.len()).collect();
        full.sort_by_key(|clue| clue.mines);
        full.iter()
            .map(|clue| self.deduction(Rule::Full, vec![clue.at], Vec::new(), clue.cells.clone()))
            .collect()
    }

    pub fn satisfied_numbers(&self) -> Vec<Deduction> {
        let satisfied = self.open_clues().filter(|clue| clue.mines == 0);
        satisfied
            .map(|clue| self.deduction(Rule::Satisfied, vec![clue.at], clue.cells.clone(), Vec::new()))
            .collect()
    }

    /// What two numbers that share cells say, the easiest first.
    pub fn pairs(&self) -> Vec<Deduction> {
        let mut found = Vec::new();
        let open: Vec<&Clue> = self.open_clues().collect();
        let reach = 2 * self.position.grid.columns + 2;
        for one in &open {
            let from_two_rows_up = &open[open.partition_point(|other| other.at + reach < one.at)..];
            let near = from_two_rows_up.iter().take_while(|other| other.at <= one.at + reach);
            for other in near.filter(|other| self.position.grid.distance(one.at, other.at) <= 2) {
                let apart = |ours: &Clue, theirs: &Clue| -> Vec<Cell> {
                    ours.cells.iter().copied().filter(|cell| !theirs.cells.contains(cell)).collect()
                };
                let (safe, mines) = (apart(one, other), apart(other, one));
                if other.mines != one.mines + mines.len() || safe.len() == one.cells.len() {
                    continue;
                }
                if !mines.is_empty() {
                    found.push(self.deduction(Rule::Excess, vec![one.at, other.at], safe, mines));
                } else if !safe.is_empty() {
                    found.push(self.deduction(Rule::Shared, vec![other.at, one.at], safe, mines));
                }
            }
        }
        found.sort_by_key(|found| (found.rule != Rule::Shared, found.given.len(), found.safe.is_empty()));
        found
    }

    pub fn all_found(&self) -> Option<Deduction> {
        let (given, safe): (Vec<Cell>, Vec<Cell>) =
            self.position.covered().partition(|&cell| self.is_mine[cell]);
        (self.remaining == 0 && !safe.is_empty())
            .then(|| Deduction { given, ..self.deduction(Rule::AllFound, Vec::new(), safe, Vec::new()) })
    }
}
