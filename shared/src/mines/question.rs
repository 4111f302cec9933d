//! What the page asks the worker, and what it hears back.
//!
//! Both travel as lists of whole numbers with `;` between the lists, which takes the page far less
//! code to write and read than JSON with fractions would.

use std::fmt::Write;

use super::{
    Cell, Grid, Mines, Move, Position, Settings,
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
#[derive(Clone, Debug, PartialEq, Eq)]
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

/// The worker's side. `None` for a question that is not well formed.
pub fn answer(question: &str) -> Option<String> {
    let (kind, rest) = question.split_once(' ')?;
    if kind == "deal" {
        let (seed, settings) = rest.split_once(' ')?;
        let settings: Settings = settings.parse().ok()?;
        let mut game = Mines::new(&settings);
        game.apply(&Move::Reveal(settings.start()?), 0).ok()?;
        let deal = game.deal(&mut Random::new(seed.parse().ok()?, 0), &Resources::default());
        return Some(deal.map_or(String::new(), |deal| deal.to_string()));
    }
    let [shape, numbers, noted] = <[Vec<usize>; 3]>::try_from(read(rest)).ok()?;
    let [columns, rows, mines] = shape.try_into().ok()?;
    if columns.checked_mul(rows) != Some(numbers.len()) {
        return None;
    }
    let numbers = numbers.iter().map(|&number| (number < COVERED).then_some(number as u8)).collect();
    let position = Position { grid: Grid::new(columns, rows), numbers };
    Some(match kind {
        "hint" => match hint::hint(&position, mines, &noted) {
            Hint::Sure(Deduction { rule, numbers, given, safe, mines, remaining }) => {
                write(&[&[0, rule as usize, remaining], &numbers, &given, &safe, &mines])
            }
            Hint::Guess(odds) => write_odds(&odds),
            Hint::Unknown => String::new(),
        },
        "review" => match hint::review(&position, mines) {
            Review::Avoidable(safe) => write(&[&[1], &safe]),
            Review::Forced(odds) => write_odds(&odds),
            Review::Unknown => String::new(),
        },
        _ => return None,
    })
}

fn write_odds(odds: &[Option<f64>]) -> String {
    let parts = |chance: &Option<f64>| match chance.unwrap_or(0.0) {
        0.0 => 0,
        1.0 => CERTAIN,
        chance => ((chance * CERTAIN as f64).round() as usize).clamp(1, CERTAIN - 1),
    };
    write(&[&[2], &odds.iter().map(parts).collect::<Vec<_>>()])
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
