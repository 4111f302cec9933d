//! The daily board: one for each game and date, worked out from the date so that it needs no network.
//!
//! A day is a date, counted from 1 January 1970. It begins at each player's own midnight.

use std::ops::RangeInclusive;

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

/// How many minutes a place's clocks are ahead of UTC: 60 in a Berlin winter.
pub type UtcOffset = i16;

/// From the last place to begin a day to the first: UTC−12 to UTC+14.
pub const UTC_OFFSETS: RangeInclusive<UtcOffset> = -12 * 60..=14 * 60;

/// The day that a place's calendar shows at a time.
pub fn local_day(unix_millis: i64, offset: UtcOffset) -> u32 {
    day(unix_millis.saturating_add(i64::from(offset) * 60_000).max(0))
}

/// The days that are today somewhere on Earth: two, and for two hours three.
pub fn current_days(unix_millis: i64) -> RangeInclusive<u32> {
    local_day(unix_millis, *UTC_OFFSETS.start())..=local_day(unix_millis, *UTC_OFFSETS.end())
}

/// Whether a day's table takes no more results. It closes twelve hours after the day has ended everywhere.
pub fn has_closed(board_day: u32, unix_millis: i64) -> bool {
    day(unix_millis) > board_day.saturating_add(1)
}

/// The week of a day. Weeks start on Monday; day 0 was a Thursday.
pub fn week(day: u32) -> u32 {
    day.saturating_add(3) / 7
}

/// The first day of a [`week`].
pub fn monday(week: u32) -> u32 {
    (week * 7).saturating_sub(3)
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
/// [`crate::streak`] also allows for travel.
pub fn streak(played: &[u32], today: u32) -> u32 {
    let last = if played.contains(&today) { today } else { today.saturating_sub(1) };
    (0..=last).rev().take_while(|day| played.contains(day)).count() as u32
}
