//! The server's clock.

use std::time::{SystemTime, UNIX_EPOCH};

use time::UtcDateTime;

/// Milliseconds since 1970.
pub fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}

/// The UTC day, counted from 1970.
pub fn today() -> u32 {
    shared::daily::day(now())
}

/// A time as spreadsheets read it, in UTC: `2026-03-14 09:26:53`.
pub fn written(millis: i64) -> String {
    let time = UtcDateTime::from_unix_timestamp(millis / 1_000).unwrap_or(UtcDateTime::UNIX_EPOCH);
    format!("{} {:02}:{:02}:{:02}", time.date(), time.hour(), time.minute(), time.second())
}
