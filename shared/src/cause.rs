//! Why something that a player tried is not allowed.

use catalogue::{Message, message};

use crate::{game::Refusal, mines::MAX_SIDE};

/// It prints in English, for the API and the command line. The app words its [`Self::message`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    #[error("The game is over.")]
    GameOver,

    #[error("Tabs, line breaks and other control characters cannot be used.")]
    ControlCharacters,
    #[error("That would be invisible. Use at least one letter, digit or symbol.")]
    Invisible,
    #[error("That is too long: use at most {most} characters.")]
    TooLong { most: usize },

    #[error("Shuffle the picture first.")]
    NotShuffled,
    #[error("No piece is in its place yet. Shuffle again.")]
    NothingInPlace,
    #[error("This level is finished.")]
    LevelFinished,
    #[error("There is no such piece.")]
    NoSuchPiece,
    #[error("That piece is in its place and locked.")]
    PieceLocked,

    #[error("There is no such cell.")]
    NoSuchCell,
    #[error("Start at the marked cell.")]
    NotTheStart,
    #[error("Take the flag away first.")]
    Flagged,
    #[error("That cell is already revealed.")]
    AlreadyRevealed,
    #[error("The first cell is always safe.")]
    StartIsSafe,
    #[error("That cell shows no number.")]
    NoNumber,
    #[error("Nothing is left to reveal around that number.")]
    NothingAround,
    #[error("A number opens its neighbours when it has as many flags around it.")]
    FlagsDoNotMatch,
    #[error("Reveal a cell first.")]
    NothingRevealed,

    #[error("A board has 1 to {MAX_SIDE} rows.")]
    Rows,
    #[error("A board has 1 to {MAX_SIDE} columns.")]
    Columns,
    #[error("A board needs at least two cells: a mine and a safe one.")]
    OneCell,
    #[error("A board needs at least one mine.")]
    NoMines,
    #[error("The first cell is always safe, so this board holds at most {most}.")]
    TooManyMines { most: usize },
    #[error("This difficulty needs a board of at least {least} cells.")]
    TooSmallForDifficulty { least: usize },
}

impl Cause {
    pub fn message(self) -> Message {
        match self {
            Self::GameOver => message!("rule-game-over"),
            Self::ControlCharacters => message!("rule-control-characters"),
            Self::Invisible => message!("rule-invisible"),
            Self::TooLong { most } => message!("rule-too-long", most = most),
            Self::NotShuffled => message!("rule-not-shuffled"),
            Self::NothingInPlace => message!("rule-nothing-in-place"),
            Self::LevelFinished => message!("rule-level-finished"),
            Self::PieceLocked => message!("rule-piece-locked"),
            Self::NotTheStart => message!("rule-not-the-start"),
            Self::Flagged => message!("rule-flagged"),
            Self::AlreadyRevealed => message!("rule-already-revealed"),
            Self::StartIsSafe => message!("rule-start-is-safe"),
            Self::NothingAround => message!("rule-nothing-around"),
            Self::FlagsDoNotMatch => message!("rule-flags-do-not-match"),
            Self::NothingRevealed => message!("rule-nothing-revealed"),
            Self::Rows => message!("rule-rows", most = MAX_SIDE),
            Self::Columns => message!("rule-columns", most = MAX_SIDE),
            Self::OneCell => message!("rule-one-cell"),
            Self::NoMines => message!("rule-no-mines"),
            Self::TooManyMines { most } => message!("rule-too-many-mines", most = most),
            Self::TooSmallForDifficulty { least } => message!("rule-too-small-for-difficulty", least = least),
            // No screen offers these moves.
            Self::NoSuchPiece | Self::NoSuchCell | Self::NoNumber => message!("rule-not-possible"),
        }
    }
}

impl From<Cause> for Refusal {
    fn from(cause: Cause) -> Self {
        cause.to_string().into()
    }
}
