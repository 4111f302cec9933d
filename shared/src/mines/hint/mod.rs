//! Finds the easiest thing that follows from the revealed numbers, and looks back on a lost game.

mod basis;
mod lines;
mod names;
mod patterns;
mod proof;
mod way;

pub(super) use basis::{Basis, Reader};
pub use names::{Pattern, Shape};
use patterns::Knowledge;
pub use way::{Way, whole_hint};

use super::{
    Cell, Position,
    odds::{self, Budget},
};

/// Why cells are safe or mines, the easiest kind first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Rule {
    /// A number already touches all its mines.
    Satisfied,
    /// A number has only as many covered neighbours as mines.
    Full,
    /// The first number's mines all lie beside the second, and are all that the second lacks.
    Shared,
    /// The second number lacks more mines than it can share with the first.
    Excess,
    /// Every mine is found.
    AllFound,
    /// It follows from several numbers together.
    Together,
    /// It follows from the numbers and the count of remaining mines.
    Count,
}

impl Rule {
    pub fn is_pair(self) -> bool {
        matches!(self, Self::Shared | Self::Excess)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Deduction {
    pub rule: Rule,
    /// The numbers that it reasons from.
    pub numbers: Vec<Cell>,
    /// The mines that it takes as found. Each follows from the numbers, flagged or not.
    pub given: Vec<Cell>,
    pub safe: Vec<Cell>,
    pub mines: Vec<Cell>,
    /// The mines that were still to be found before it.
    pub remaining: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    Sure(Deduction),
    /// No cell is certainly safe. These are the odds of a mine, `None` where a cell is revealed.
    Guess(Vec<Option<f64>>),
    /// No simple pattern applies, and the position is too large to count.
    Unknown,
}

/// The easiest deduction that tells the player something new.
///
/// `noted` are the cells that the player has flagged or has been told are mines. They are never
/// evidence. They keep a hint from pointing out a mine that is already known, and if one or two
/// numbers show a noted cell to be safe, that comes first, since a wrong flag misleads every next step.
pub fn hint(position: &Position, mines: usize, noted: &[Cell]) -> Hint {
    let mut is_noted = vec![false; position.numbers.len()];
    noted.iter().filter(|&&cell| cell < position.numbers.len()).for_each(|&cell| is_noted[cell] = true);
    let is_news =
        |found: &Deduction| !found.safe.is_empty() || found.mines.iter().any(|&mine| !is_noted[mine]);
    let mut known = Knowledge::new(position, mines);
    let obvious = known.full_numbers();
    obvious.iter().for_each(|found| known.learn(&found.mines));
    // The step that shows a mine which the player has not seen yet comes before the step that uses it.
    let groundwork = |given: &[Cell]| {
        let unseen = given.iter().find(|&&mine| !is_noted[mine])?;
        obvious.iter().find(|found| found.mines.contains(unseen)).cloned()
    };
    let frees_a_flag = |found: &&Deduction| found.safe.iter().any(|&cell| is_noted[cell]);
    loop {
        let (satisfied, pairs) = (known.satisfied_numbers(), known.pairs());
        let unseen = |found: &Deduction| found.given.iter().filter(|&&mine| !is_noted[mine]).count();
        let correction = satisfied.iter().chain(&pairs).find(frees_a_flag);
        if let Some(found) = correction.or_else(|| satisfied.iter().min_by_key(|found| unseen(found))) {
            return Hint::Sure(groundwork(&found.given).unwrap_or_else(|| found.clone()));
        }
        if let Some(found) = groundwork(&known.mines_in_play()) {
            return Hint::Sure(found);
        }
        if let Some(found) = known.all_found().or_else(|| pairs.iter().find(|found| is_news(found)).cloned())
        {
            return Hint::Sure(found);
        }
        if pairs.is_empty() {
            break;
        }
        pairs.iter().for_each(|found| known.learn(&found.mines));
    }
    let Ok(odds) = odds::odds(position, mines) else { return Hint::Unknown };
    match proof::explain(&known, &odds, &is_noted, &mut Budget::full()) {
        Some(found) => Hint::Sure(found),
        None => Hint::Guess(odds),
    }
}

/// What could be known before a losing move.
#[derive(Clone, Debug, PartialEq)]
pub enum Review {
    /// These cells were certainly safe.
    Avoidable(Vec<Cell>),
    /// No cell was: these were the odds.
    Forced(Vec<Option<f64>>),
    /// No simple pattern applied, and the position is too large to count.
    Unknown,
}

pub fn review(position: &Position, mines: usize) -> Review {
    match odds::odds(position, mines) {
        Ok(odds) => {
            let safe: Vec<Cell> = position.covered().filter(|&cell| odds[cell] == Some(0.0)).collect();
            if safe.is_empty() { Review::Forced(odds) } else { Review::Avoidable(safe) }
        }
        // With every mine taken as noted, only a safe cell is news.
        Err(_) => match hint(position, mines, &position.covered().collect::<Vec<_>>()) {
            Hint::Sure(found) => Review::Avoidable(found.safe),
            _ => Review::Unknown,
        },
    }
}
