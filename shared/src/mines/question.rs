//! Deals, hints and reviews as answers that the page can be sent.
//!
//! Questions and answers also have a compact text form: lists of whole numbers, with `;` between them.

use std::fmt::Write;

use super::{
    Cell, Deal, Grid, Mines, Move, Position, Settings,
    hint::{self, Deduction, Hint, Review, Rule},
};
use crate::{
    game::{Game, Resources},
    random::{Random, Seed},
};

/// A chance of 1. Chances travel in whole parts of it, and only certainties are 0 or this.
pub const CERTAIN: usize = 10_000;
const COVERED: usize = 9;
const RULES: [Rule; 7] =
    [Rule::Satisfied, Rule::Full, Rule::Shared, Rule::Excess, Rule::AllFound, Rule::Together, Rule::Count];

/// The answer to [`hint`] or [`review`].
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Advice {
    Sure(Deduction),
    /// These cells were certainly safe.
    Safe(Vec<Cell>),
    /// No cell is certainly safe. There is a chance for each cell, 0 where it is revealed.
    Odds(Vec<usize>),
    Unknown,
}

/// Asks for the deal of a game that waits for one. The answer is a [`super::Deal`], or empty if
/// no board was found.
pub fn deal(game: &Mines, seed: Seed) -> String {
    format!("deal {seed} {}", game.rematch())
}

pub fn hint(game: &Mines, noted: &[Cell]) -> String {
    about("hint ", game, noted)
}

pub fn review(game: &Mines) -> String {
    about("review ", game, &[])
}

fn about(kind: &str, game: &Mines, noted: &[Cell]) -> String {
    let Position { grid, numbers } = game.position();
    let numbers: Vec<usize> = numbers.iter().map(|number| number.map_or(COVERED, usize::from)).collect();
    kind.to_owned() + &write(&[&[grid.columns, grid.rows, game.settings().mines()], &numbers, noted])
}

impl Advice {
    pub fn read(text: &str) -> Self {
        let mut lists = read(text).into_iter();
        let mut next = || lists.next().unwrap_or_default();
        match next()[..] {
            [0, rule, remaining] if rule < RULES.len() => Self::Sure(Deduction {
                rule: RULES[rule],
                numbers: next(),
                given: next(),
                safe: next(),
                mines: next(),
                remaining,
            }),
            [1] => Self::Safe(next()),
            [2] => Self::Odds(next()),
            _ => Self::Unknown,
        }
    }
}

/// Answers a question in its text form. `None` for a question that is not well formed.
pub fn answer(question: &str) -> Option<String> {
    let (kind, rest) = question.split_once(' ')?;
    if kind == "deal" {
        let (seed, settings) = rest.split_once(' ')?;
        let settings = settings.parse().ok().filter(|settings: &Settings| settings.start().is_some())?;
        return Some(dealt(&settings, seed.parse().ok()?).map_or(String::new(), |deal| deal.to_string()));
    }
    let [shape, numbers, noted] = <[Vec<usize>; 3]>::try_from(read(rest)).ok()?;
    let [columns, rows, mines] = shape.try_into().ok()?;
    if columns.checked_mul(rows) != Some(numbers.len()) {
        return None;
    }
    let numbers = numbers.iter().map(|&number| (number < COVERED).then_some(number as u8)).collect();
    let position = Position { grid: Grid::new(columns, rows), numbers };
    let advice: Advice = match kind {
        "hint" => hint::hint(&position, mines, &noted).into(),
        "review" => hint::review(&position, mines).into(),
        _ => return None,
    };
    Some(match advice {
        Advice::Sure(Deduction { rule, numbers, given, safe, mines, remaining }) => {
            write(&[&[0, rule as usize, remaining], &numbers, &given, &safe, &mines])
        }
        Advice::Safe(safe) => write(&[&[1], &safe]),
        Advice::Odds(odds) => write(&[&[2], &odds]),
        Advice::Unknown => String::new(),
    })
}

/// What a seed deals once the settings' start is revealed. `None` if no board was found.
pub fn dealt(settings: &Settings, seed: Seed) -> Option<Deal> {
    let mut game = Mines::new(settings);
    game.apply(&Move::Reveal(settings.start()?), 0).ok()?;
    game.deal(&mut Random::new(seed, 0), &Resources::default()).ok()
}

impl From<Hint> for Advice {
    fn from(hint: Hint) -> Self {
        match hint {
            Hint::Sure(deduction) => Self::Sure(deduction),
            Hint::Guess(odds) => in_parts(&odds),
            Hint::Unknown => Self::Unknown,
        }
    }
}

impl From<Review> for Advice {
    fn from(review: Review) -> Self {
        match review {
            Review::Avoidable(safe) => Self::Safe(safe),
            Review::Forced(odds) => in_parts(&odds),
            Review::Unknown => Self::Unknown,
        }
    }
}

fn in_parts(odds: &[Option<f64>]) -> Advice {
    let parts = |chance: &Option<f64>| match chance.unwrap_or(0.0) {
        0.0 => 0,
        1.0 => CERTAIN,
        chance => ((chance * CERTAIN as f64).round() as usize).clamp(1, CERTAIN - 1),
    };
    Advice::Odds(odds.iter().map(parts).collect())
}

fn write(lists: &[&[usize]]) -> String {
    let mut text = String::new();
    for list in lists {
        list.iter().for_each(|number| _ = write!(text, "{number} "));
        text.push(';');
    }
    text
}

fn read(text: &str) -> Vec<Vec<usize>> {
    let numbers =
        |list: &str| list.split(' ').filter_map(|word| crate::notation::number(word).ok()).collect();
    text.split_terminator(';').map(numbers).collect()
}
