//! What skill decides in a level. The score also depends on the luck of the shuffle, and these do not.

use super::{PENALTY, REWARD};
use crate::game::{Millis, Outcome};

/// What a mistake adds to a level's time on the tables by time.
pub const MISTAKE_MILLIS: Millis = 5_000;
/// Two stars allow one mistake for so many pieces.
const PIECES_A_MISTAKE: u32 = 8;

/// A level as it has been played so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Skill {
    pub side: u8,
    /// The fewest swaps that solve the shuffle. A level without a mistake takes exactly so many.
    pub par: u32,
    pub swaps: u32,
    /// The swaps that placed no piece.
    pub mistakes: u32,
    /// On the clock, up to the last swap.
    pub millis: Millis,
}

impl Skill {
    /// The most mistakes that still earn two stars.
    pub fn allowance(self) -> u32 {
        u32::from(self.side).pow(2) / PIECES_A_MISTAKE
    }

    pub fn stars(self) -> u8 {
        match self.mistakes {
            0 => 3,
            mistakes if mistakes <= self.allowance() => 2,
            _ => 1,
        }
    }

    /// The level by itself, with the time that its mistakes add.
    pub fn outcome(self) -> Outcome {
        Outcome {
            won: true,
            score: REWARD * (self.swaps - self.mistakes) as i32 + PENALTY * self.mistakes as i32,
            moves: self.swaps,
            millis: self.millis.saturating_add(self.mistakes.saturating_mul(MISTAKE_MILLIS)),
            reach: self.side.into(),
        }
    }

    /// The mistakes in an outcome whose score began at 0, since each swap is either rewarded or punished.
    pub fn mistakes_in(outcome: &Outcome) -> u32 {
        ((REWARD * outcome.moves as i32 - outcome.score) / (REWARD - PENALTY)) as u32
    }
}
