//! The things that there are to practise.

use catalogue::{Message, message};
use serde::{Deserialize, Serialize};

use crate::games;

/// Browsers store these names, so they never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Topic {
    FindPiece,

    OneTile,
    RowEnd,
    LastRows,

    OneNumber,
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    Reduced,
    MineCount,
    SeveralNumbers,

    LongerWord,
    BetterWord,
}

impl Topic {
    /// Minesweeper's ladder, from its lowest step.
    pub const LESSONS: [Self; 7] = [
        Self::OneNumber,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::Reduced,
        Self::MineCount,
    ];

    /// Those of a game, in any of its editions, the easiest first.
    pub fn of_game(game: &str) -> &'static [Self] {
        games::coached(game).0
    }

    /// As it is stored, and as addresses and messages have it.
    pub fn code(self) -> &'static str {
        match self {
            Self::FindPiece => "find-piece",
            Self::OneTile => "one-tile",
            Self::RowEnd => "row-end",
            Self::LastRows => "last-rows",
            Self::OneNumber => "one-number",
            Self::OneOne => "one-one",
            Self::OneTwo => "one-two",
            Self::OneTwoOne => "one-two-one",
            Self::OneTwoTwoOne => "one-two-two-one",
            Self::Reduced => "reduced",
            Self::MineCount => "mine-count",
            Self::SeveralNumbers => "several-numbers",
            Self::LongerWord => "longer-word",
            Self::BetterWord => "better-word",
        }
    }

    pub fn title(self) -> Message {
        message!("topic-title", topic = self.code())
    }
}
