//! Why a result is kept out of some or all tables.

use shared::play::Unranked;

use super::Barred;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// One of those that the app knows too.
    Rule(Unranked),
    GivenUp,
    Removed,
    TooFast,
}

impl Reason {
    /// As it is stored, and as replies give it. These never change.
    pub fn code(self) -> &'static str {
        match self {
            Self::Rule(rule) => rule.code(),
            Self::GivenUp => "given_up",
            Self::Removed => "removed",
            Self::TooFast => "too_fast",
        }
    }

    pub fn from_code(code: &str) -> Option<Self> {
        let rules = Unranked::ALL.into_iter().map(Self::Rule);
        rules.chain([Self::GivenUp, Self::Removed, Self::TooFast]).find(|reason| reason.code() == code)
    }
}

impl From<Barred> for Reason {
    fn from(cause: Barred) -> Self {
        match cause {
            Barred::PlayedBefore => Self::Rule(Unranked::PlayedBefore),
            Barred::GivenUp => Self::GivenUp,
            Barred::Removed => Self::Removed,
        }
    }
}
