//! The daily board: one for each game and UTC day, worked out from the date so that it needs no network.

use crate::{
    game::Game,
    random::{Random, Seed},
};

/// The id of every game's daily table.
pub const TABLE: &str = "daily";

pub const DAY_MILLIS: i64 = 86_400_000;

/// The UTC day, counted from 1970, of a time in milliseconds since then.
pub fn day(unix_millis: i64) -> u32 {
    (unix_millis / DAY_MILLIS) as u32
}

/// The week of a day. Weeks start on Monday; day 0 was a Thursday.
pub fn week(day: u32) -> u32 {
    day.saturating_add(3) / 7
}

/// The seed and the settings of a day's board.
pub fn board<G: Game>(day: u32) -> (Seed, String) {
    board_of_edition::<G>(G::NAME, day)
}

/// As [`board`], for the edition of this name.
pub fn board_of_edition<G: Game>(name: &str, day: u32) -> (Seed, String) {
    let name = name.bytes().fold(0_u64, |packed, byte| packed.rotate_left(8) ^ u64::from(byte));
    let mut random = Random::new(Seed(name), day);
    let seed = Seed(u64::from(random.next_u32()) << 32 | u64::from(random.next_u32()));
    (seed, G::daily(&mut random).to_string())
}

/// How many days in a row end today, or yesterday while today is still to be played.
pub fn streak(played: &[u32], today: u32) -> u32 {
    let last = if played.contains(&today) { today } else { today.saturating_sub(1) };
    (0..=last).rev().take_while(|day| played.contains(day)).count() as u32
}
