//! The device's own date. Days are counted as the daily boards count them.

use js_sys::Date;
use shared::daily::{self, DAY_MILLIS, UtcOffset};

use super::unix_millis;

fn date(unix_millis: i64) -> Date {
    Date::new(&(unix_millis as f64).into())
}

fn offset_at(unix_millis: i64) -> UtcOffset {
    -date(unix_millis).get_timezone_offset() as UtcOffset
}

pub fn utc_offset() -> UtcOffset {
    offset_at(unix_millis())
}

pub fn today() -> u32 {
    daily::local_day(unix_millis(), utc_offset())
}

/// The clocks may change before then.
pub fn minutes_to_midnight() -> i64 {
    let midnight_at = |offset| i64::from(today() + 1) * DAY_MILLIS - i64::from(offset) * 60_000;
    (midnight_at(offset_at(midnight_at(utc_offset()))) - unix_millis()).max(0) / 60_000
}

/// From 1.
pub fn day_of_month(day: u32) -> u32 {
    date(i64::from(day) * DAY_MILLIS).get_utc_date()
}
