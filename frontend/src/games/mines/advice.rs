//! Hints and the review of a loss, each in one plain sentence.

use shared::mines::{
    Cell, Face, Mines, Move,
    hint::{Deduction, Rule},
    question::Advice,
};

use super::{board::marks::lowest, text::percent};
use crate::text::format::count;

pub fn hint(game: &Mines, advice: &Advice) -> String {
    match advice {
        Advice::Sure(found) => deduction(game, found),
        Advice::Odds(odds) => format!(
            "No cell is certainly safe. Each shows its chance of a mine, and the lowest is {}.",
            percent(lowest(odds))
        ),
        _ => "No simple pattern applies, and this position is too large to count exactly.".into(),
    }
}

fn deduction(game: &Mines, found: &Deduction) -> String {
    let number = |index: usize| match found.numbers.get(index).map(|&cell| game.faces()[cell]) {
        Some(Face::Number(number)) => u32::from(number),
        _ => 0,
    };
    let (first, second) = (number(0), number(1));
    let beside_first = |&&mine: &&Cell| {
        found.numbers.first().is_some_and(|&cell| game.settings().grid().distance(cell, mine) == 1)
    };
    let lacking = first.saturating_sub(found.given.iter().filter(beside_first).count() as u32);
    let verdict = match (found.safe.len(), found.mines.len()) {
        (1, _) => "the ticked cell is safe",
        (0, 1) => "the red cell is a mine",
        (0, _) => "the red cells are mines",
        _ => "the ticked cells are safe",
    };
    match found.rule {
        Rule::Satisfied if first == 1 => {
            "This 1 already touches its mine, so its other neighbours are safe.".into()
        }
        Rule::Satisfied => {
            format!("This {first} already touches its {first} mines, so its other neighbours are safe.")
        }
        Rule::Full if first == 1 => "This 1 has only one covered neighbour, so that is its mine.".into(),
        Rule::Full => format!("This {first} has only {first} covered neighbours, so they are all mines."),
        Rule::Shared => format!(
            "The circled {first} puts {} beside the boxed {second}, which needs no more, so {verdict}.",
            count(lacking, "mine")
        ),
        Rule::Excess => format!(
            "The boxed {second} can get only {} from cells beside the circled {first}, so its other neighbours are mines{}.",
            count(lacking, "mine"),
            if found.safe.is_empty() { String::new() } else { format!(" and {verdict}") }
        ),
        Rule::AllFound => "The numbers account for every mine, so all other cells are safe.".into(),
        Rule::Together => format!("However the mines lie around the circled numbers, {verdict}."),
        Rule::Count => format!(
            "With {} left to find, {verdict} however the circled numbers are met.",
            count(found.remaining as u32, "mine")
        ),
    }
}

/// How a game was lost and, once the review is in, whether it had to be.
pub fn loss(game: &Mines, review: Option<&Advice>) -> String {
    let finished = game.last_move() == Some(Move::Finish);
    let tally = |face, noun| count(game.count(face) as u32, noun);
    let cause = match game.last_move() {
        Some(Move::Finish) => format!(
            "{}, {} and {}.",
            tally(Face::RightFlag, "right flag"),
            tally(Face::WrongFlag, "wrong flag"),
            tally(Face::MissedMine, "missed mine")
        ),
        Some(Move::Chord(_)) => "A wrong flag let that number open a mine.".into(),
        _ => "That was a mine.".into(),
    };
    let hit = game.faces().iter().position(|&face| face == Face::Exploded).unwrap_or(0);
    let verdict = match review {
        None => String::new(),
        Some(Advice::Safe(cells)) if cells.len() == 1 => {
            "No guess was needed: the ticked cell was safe.".into()
        }
        Some(Advice::Safe(_)) => "No guess was needed: the ticked cells were safe.".into(),
        Some(Advice::Odds(_)) if finished => "Going on would have taken a guess.".into(),
        Some(Advice::Odds(odds)) => format!(
            "The guess was forced: no cell was safe. Your risk was {}, and the lowest was {}.",
            percent(odds[hit]),
            percent(lowest(odds))
        ),
        Some(_) => "This position is too large to tell whether a cell was safe.".into(),
    };
    format!("{cause} {verdict}")
}
