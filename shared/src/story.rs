//! How a game went from start to end, as a row of marks that gives nothing of its board away.

use crate::game::{Millis, Progress};

/// A story tells of the game's time in so many equal stretches.
pub const STRETCHES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stretch {
    /// It gained at least as much as the game's average stretch.
    Quick,
    Slow,
    /// It gained nothing.
    Stuck,
    /// It had a move that the game punished.
    Setback,
}

impl Stretch {
    /// For a chat: bars, which need no colour and no emoji font.
    pub fn symbol(self) -> char {
        match self {
            Self::Quick => '▇',
            Self::Slow => '▄',
            Self::Stuck => '▁',
            Self::Setback => '✕',
        }
    }
}

/// Takes the time and the progress after each of a record's events. What was gained before the clock
/// started, such as Minesweeper's first opening, is not the player's doing and is left out.
pub fn tell(moments: &[(Millis, Progress)]) -> [Stretch; STRETCHES] {
    let length = moments.last().map_or(0, |&(at, _)| u64::from(at));
    let after = |stretches: usize| {
        let is_over = |at: Millis| u64::from(at) * STRETCHES as u64 <= length * stretches as u64;
        moments.iter().rfind(|&&(at, _)| is_over(at)).map(|&(_, progress)| progress).unwrap_or_default()
    };
    let whole = i64::from(after(STRETCHES).gained) - i64::from(after(0).gained);
    std::array::from_fn(|index| {
        let (from, to) = (after(index), after(index + 1));
        let setbacks_before = if index == 0 { 0 } else { from.setbacks };
        match i64::from(to.gained) - i64::from(from.gained) {
            _ if to.setbacks > setbacks_before => Stretch::Setback,
            ..=0 => Stretch::Stuck,
            gain if gain * STRETCHES as i64 >= whole => Stretch::Quick,
            _ => Stretch::Slow,
        }
    })
}
