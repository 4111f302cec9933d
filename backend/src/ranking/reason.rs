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
    const ALL: [Self; 10] = [
        Self::Rule(Unranked::Assisted),
        Self::Rule(Unranked::PlayedBefore),
        Self::Rule(Unranked::Sent),
        Self::Rule(Unranked::Forked),
        Self::Rule(Unranked::LongPause),
        Self::Rule(Unranked::OldRules),
        Self::Rule(Unranked::DayClosed),
        Self::GivenUp,
        Self::Removed,
        Self::TooFast,
    ];

    /// As it is stored, and as replies give it. These never change.
    pub fn code(self) -> &'static str {
        match self {
            Self::Rule(Unranked::Assisted) => "assisted",
            Self::Rule(Unranked::PlayedBefore) => "played_before",
            Self::Rule(Unranked::Sent) => "sent",
            Self::Rule(Unranked::Forked) => "forked",
            Self::Rule(Unranked::LongPause) => "long_pause",
            Self::Rule(Unranked::OldRules) => "old_rules",
            Self::Rule(Unranked::DayClosed) => "day_closed",
            Self::GivenUp => "given_up",
            Self::Removed => "removed",
            Self::TooFast => "too_fast",
        }
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|reason| reason.code() == code)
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
