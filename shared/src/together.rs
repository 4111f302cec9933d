//! What the app and the server both know of gifts, groups and rooms.
//!
//! A **gift** is a photo that was sent as a puzzle. Like a room's round and a challenge, it is a board that
//! comes from somebody else, so its records have the origin `challenge ID`.

use crate::record::{Id, Origin};

pub const MAX_GROUP_NAME: usize = 40;
pub const MAX_MESSAGE: usize = 300;
/// Of a match, unless its leader chooses otherwise.
pub const USUAL_ROUNDS: u32 = 3;
pub const MAX_ROUNDS: u32 = 10;
/// How long a player may be out of reach and still keep the time that their record gives. So a round's moves
/// are taken for this long after its end.
pub const LONGEST_ABSENCE_MILLIS: i64 = 90_000;

/// How a record names the picture that came with such a board: this, and the board's id.
pub const PICTURE_PREFIX: &str = "challenge-";

/// Whose board a record with the origin `challenge ID` is played on. The id itself says so, by its first digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Gift,
    Round,
}

impl Occasion {
    fn first_digits(self) -> &'static str {
        match self {
            Self::Gift => "91f791f7",
            Self::Round => "700a700a",
        }
    }

    /// `None` for a challenge.
    pub fn of_id(id: &Id) -> Option<Self> {
        [Self::Gift, Self::Round]
            .into_iter()
            .find(|occasion| id.as_str().starts_with(occasion.first_digits()))
    }

    pub fn of(origin: &Origin) -> Option<Self> {
        if let Origin::Challenge(id) = origin { Self::of_id(id) } else { None }
    }

    /// Makes the id of such a board from a random one.
    pub fn id(self, random: Id) -> Id {
        let first = self.first_digits();
        [first, &random.as_str()[first.len()..]].concat().parse().unwrap_or(random)
    }
}

/// A code as it is stored. Letter case, spaces and dashes do not matter.
pub fn plain_code(typed: &str) -> String {
    typed.chars().filter(char::is_ascii_alphanumeric).map(|letter| letter.to_ascii_uppercase()).collect()
}

/// How far the server's clock is ahead of a device's, worked out from the times that replies carry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClockOffset {
    pub millis: i64,
    /// The most that it can be out by.
    pub doubt: i64,
}

impl ClockOffset {
    /// The server read its clock at some moment between `sent` and `received`, which are by the device's.
    pub fn measured(sent: i64, server: i64, received: i64) -> Self {
        let doubt = (received - sent).abs() / 2;
        Self { millis: server - sent - doubt, doubt: doubt + 1 }
    }

    /// The surer of the two, unless they cannot both be right. Then a clock was set, and the later one holds.
    pub fn or_later(self, later: Self) -> Self {
        let disagree = (self.millis - later.millis).abs() > self.doubt + later.doubt;
        if disagree || later.doubt < self.doubt { later } else { self }
    }
}
