//! What a hint, a review or the start lights on the board.

use shared::mines::{
    Face, Mines, Phase,
    question::{Advice, CERTAIN},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    None,
    Start,
    /// A number that a hint reasons from.
    Circled,
    /// The second number of a pair.
    Boxed,
    /// A mine that the hint takes as found.
    Given,
    Safe,
    Mine,
    Odds(u16),
    /// The lowest odds on the board.
    Best(u16),
}

impl Mark {
    pub fn class(self) -> &'static str {
        match self {
            Self::None => "",
            Self::Start => " start",
            Self::Circled => " circled",
            Self::Boxed => " boxed",
            Self::Given => " given",
            Self::Safe => " safe",
            Self::Mine => " mine",
            Self::Odds(_) => " odds",
            Self::Best(_) => " odds best",
        }
    }
}

pub fn marks(game: &Mines, advice: Option<&Advice>) -> Vec<Mark> {
    let faces = game.faces();
    let mut marks = vec![Mark::None; faces.len()];
    let mut mark = |cells: &[usize], mark: Mark| {
        let is_number = |cell: usize| matches!(faces[cell], Face::Number(_));
        for &cell in
            cells.iter().filter(|&&cell| is_number(cell) == matches!(mark, Mark::Circled | Mark::Boxed))
        {
            marks[cell] = mark;
        }
    };
    if let (Phase::Fresh | Phase::Dealing, Some(start)) = (game.phase(), game.start()) {
        mark(&[start], Mark::Start);
    }
    match advice {
        Some(Advice::Sure(found)) => {
            mark(&found.numbers, Mark::Circled);
            if found.rule.is_pair() {
                mark(&found.numbers[1..], Mark::Boxed);
            }
            mark(&found.given, Mark::Given);
            mark(&found.safe, Mark::Safe);
            mark(&found.mines, Mark::Mine);
        }
        Some(Advice::Safe(cells)) => mark(cells, Mark::Safe),
        Some(Advice::Odds(odds)) if game.phase() == Phase::Playing => {
            for (cell, &chance) in odds.iter().enumerate() {
                let shown = match chance {
                    CERTAIN if faces[cell] == Face::Flag => Mark::None,
                    CERTAIN => Mark::Given,
                    _ => Mark::Odds(chance as u16),
                };
                mark(&[cell], shown);
            }
            let best = lowest(odds) as u16;
            marks
                .iter_mut()
                .filter(|mark| **mark == Mark::Odds(best))
                .for_each(|mark| *mark = Mark::Best(best));
        }
        _ => {}
    }
    marks
}

/// The best odds on offer. Only revealed cells have 0, since odds are shown when no cell is safe.
pub fn lowest(odds: &[usize]) -> usize {
    odds.iter().copied().filter(|&chance| chance > 0).min().unwrap_or(0)
}
