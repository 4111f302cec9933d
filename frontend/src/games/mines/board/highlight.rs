//! What a hint, a review, a question mark or the start lights on the board.

use shared::mines::{
    Cell, Mines, Phase,
    explanation::{Explanation, Mark},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Highlight {
    None,
    Start,
    /// The player's own question mark.
    Doubt,
    Mark(Mark),
}

impl Highlight {
    pub fn class(self) -> &'static str {
        match self {
            Self::None => "",
            Self::Start => " start",
            Self::Doubt => " doubted",
            Self::Mark(Mark::Circled) => " circled",
            Self::Mark(Mark::Boxed) => " boxed",
            Self::Mark(Mark::Dotted) => " given",
            Self::Mark(Mark::Questioned) => " questioned",
            Self::Mark(Mark::Ticked) => " safe",
            Self::Mark(Mark::Red) => " mine",
            Self::Mark(Mark::Odds(_)) => " odds",
            Self::Mark(Mark::LowestOdds(_)) => " odds best",
        }
    }

    /// The chance of a mine that it shows.
    pub fn chance(self) -> Option<usize> {
        match self {
            Self::Mark(Mark::Odds(chance) | Mark::LowestOdds(chance)) => Some(chance.into()),
            _ => None,
        }
    }
}

/// One for each cell.
pub fn highlights(
    game: &Mines,
    explanation: Option<&Explanation>,
    is_doubted: impl Fn(Cell) -> bool,
) -> Vec<Highlight> {
    let start = game.start().filter(|_| matches!(game.phase(), Phase::Fresh | Phase::Dealing));
    let highlight = |cell| match explanation.and_then(|explanation| explanation.marks()[cell]) {
        Some(mark) => Highlight::Mark(mark),
        None if start == Some(cell) => Highlight::Start,
        None if is_doubted(cell) => Highlight::Doubt,
        None => Highlight::None,
    };
    (0..game.faces().len()).map(highlight).collect()
}
