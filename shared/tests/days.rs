//! A day in every time zone, streaks, and the story of a game.

use shared::{
    daily::{self, DAY_MILLIS, UtcOffset},
    game::Progress,
    story::{self, Stretch},
    streak::{Played, Streaks},
};

const MONDAY: u32 = 20_003;
const LOS_ANGELES: UtcOffset = -8 * 60;
const BERLIN: UtcOffset = 60;
const TOKYO: UtcOffset = 9 * 60;
const SYDNEY: UtcOffset = 11 * 60;

/// So many days after Monday, at an hour of a place's clocks.
fn time(days: u32, hour: i64, offset: UtcOffset) -> i64 {
    i64::from(MONDAY + days) * DAY_MILLIS + (hour * 60 - i64::from(offset)) * 60_000
}

fn played(days: u32, hour: i64, offset: UtcOffset) -> Played {
    let finished_at = time(days, hour, offset);
    Played { day: daily::local_day(finished_at, offset), finished_at, offset: Some(offset) }
}

/// As it was when boards changed at midnight UTC.
fn by_utc(days: u32, hour: i64, offset: UtcOffset) -> Played {
    let finished_at = time(days, hour, offset);
    Played { day: daily::day(finished_at), finished_at, offset: None }
}

fn current(played: &[Played], days: u32, offset: UtcOffset) -> u32 {
    Streaks::of(played, MONDAY + days, offset).current
}

#[test]
fn every_places_day_is_current_and_its_table_open() {
    for hour in 0..24 {
        for offset in daily::UTC_OFFSETS.step_by(15) {
            let now = time(0, hour, offset);
            assert_eq!(daily::local_day(now, offset), MONDAY);
            assert!(daily::current_days(now).contains(&MONDAY) && !daily::has_closed(MONDAY, now));
        }
    }
    assert_eq!(daily::current_days(time(0, 9, 0)), MONDAY - 1..=MONDAY);
    assert_eq!(daily::current_days(time(0, 12, 0)), MONDAY..=MONDAY + 1);
}

#[test]
fn monday_morning_and_tuesday_evening_are_a_streak() {
    let boards = [played(0, 9, LOS_ANGELES), played(1, 18, LOS_ANGELES)];
    assert_eq!([1, 2, 3].map(|today| current(&boards, today, LOS_ANGELES)), [2, 2, 0]);
}

#[test]
fn a_missed_day_ends_a_streak_and_the_longest_stays() {
    let boards = [0, 1, 1, 2, 4, 5].map(|day| played(day, if day == 2 { 23 } else { 0 }, BERLIN));
    assert_eq!(Streaks::of(&boards, MONDAY + 5, BERLIN), Streaks { current: 2, longest: 3 });
    assert_eq!(Streaks::of(&[], MONDAY, BERLIN), Streaks::default());
}

#[test]
fn a_streak_by_utc_days_carries_over_at_any_hour_in_any_place() {
    for offset in daily::UTC_OFFSETS.step_by(30) {
        for (before, after) in (0..24).flat_map(|before| [0, 12, 23].map(|after| (before, after))) {
            let mut boards = vec![by_utc(0, before, offset), by_utc(1, before, offset)];
            assert_eq!(current(&boards, 2, offset), 2, "{offset} {before}");
            boards.extend([played(2, after, offset), played(3, after, offset)]);
            assert!(current(&boards, 3, offset) >= 3, "{offset} {before} {after}");
        }
    }
}

#[test]
fn a_streak_by_utc_days_still_ends_with_a_day_that_was_really_missed() {
    assert_eq!(current(&[by_utc(0, 12, TOKYO), played(2, 8, TOKYO)], 2, TOKYO), 1);
}

#[test]
fn the_day_that_a_flight_takes_away_is_forgiven_for_good() {
    let mut boards = vec![played(0, 9, LOS_ANGELES), played(1, 9, LOS_ANGELES)];
    assert_eq!((current(&boards, 3, SYDNEY), current(&boards, 4, SYDNEY)), (2, 0));
    boards.extend([played(3, 9, SYDNEY), played(4, 9, SYDNEY)]);
    // Flying home, the calendar goes back to a day that has been played.
    assert_eq!([3, 4, 5].map(|today| current(&boards, today, LOS_ANGELES)), [4, 4, 4]);
}

#[test]
fn summer_time_neither_ends_a_streak_nor_excuses_a_missed_day() {
    assert_eq!(current(&[played(0, 0, BERLIN), played(1, 23, BERLIN + 60)], 1, BERLIN + 60), 2);
    assert_eq!(current(&[played(0, 23, BERLIN), played(2, 0, BERLIN + 60)], 2, BERLIN + 60), 1);
}

#[test]
fn a_board_from_a_clock_that_was_far_ahead_leaves_the_streak_alone() {
    assert_eq!(current(&[played(0, 9, BERLIN), played(1, 9, BERLIN), played(30, 9, BERLIN)], 1, BERLIN), 2);
}

fn told(moments: &[(u32, i32, u32)]) -> String {
    let moments: Vec<_> =
        moments.iter().map(|&(at, gained, setbacks)| (at, Progress { gained, setbacks })).collect();
    story::tell(&moments).map(Stretch::symbol).iter().collect()
}

#[test]
fn a_story_tells_where_a_game_was_quick_slow_stuck_or_went_wrong() {
    let game = [(0, 50, 0), (900, 58, 0), (1_500, 59, 0), (3_200, 59, 1), (4_500, 62, 1), (10_000, 70, 1)];
    assert_eq!(told(&game), "▇▄▁✕▇▁▁▁▁▇");
    assert_eq!(told(&[(0, 9, 0), (0, 9, 1)]), "✕▁▁▁▁▁▁▁▁▁");
    assert_eq!(told(&[]), "▁".repeat(10));
}
