//! Numbers, times, dates and lists, as the language shown writes them.

use catalogue::Locale;
use shared::{daily::DAY_MILLIS, game::Millis};

use super::language::{Language, shown};

impl Locale for Language {
    fn plural(&self, number: i64) -> String {
        self.formats.plural(number as f64)
    }

    /// With a true minus sign, which is as wide as a digit.
    fn number(&self, number: i64) -> String {
        self.formats.number("{}", number as f64).replace('-', "−")
    }

    fn tenths(&self, tenths: u32) -> String {
        self.formats.number(r#"{"minimumFractionDigits":1}"#, f64::from(tenths) / 10.0)
    }

    fn percent(&self, ten_thousandths: usize, decimals: u8) -> String {
        let options = match decimals {
            0 => r#"{"style":"percent"}"#,
            _ => r#"{"style":"percent","minimumFractionDigits":2}"#,
        };
        self.formats.number(options, ten_thousandths as f64 / 10_000.0)
    }
}

pub fn number(number: impl TryInto<i64>) -> String {
    shown().number(number.try_into().unwrap_or(i64::MAX))
}

/// `12%`, or in Turkish `%12`.
pub fn percent(whole: usize) -> String {
    shown().percent(100 * whole, 0)
}

/// `12.34%`.
pub fn chance(ten_thousandths: usize) -> String {
    shown().percent(ten_thousandths, 2)
}

/// `1.25`, or in German `1,25`.
pub fn two_decimals(hundredths: u32) -> String {
    shown().formats.number(r#"{"minimumFractionDigits":2}"#, f64::from(hundredths) / 100.0)
}

/// `3.4 s`.
pub fn seconds(millis: Millis) -> String {
    super::t!("coach-seconds", seconds = catalogue::Argument::Tenths(millis.saturating_add(50) / 100))
}

/// `3:07`, or `1:03:07`.
pub fn clock(millis: Millis) -> String {
    let seconds = millis / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// `3:07.25`, or in German `3:07,25`.
pub fn hundredths(millis: Millis) -> String {
    let fraction: String = two_decimals(millis % 1000 / 10).chars().skip(1).collect();
    clock(millis) + &fraction
}

/// `25 Dec, 14:05`, in the player's time zone.
pub fn date(unix_millis: i64) -> String {
    shown()
        .formats
        .date(r#"{"day":"numeric","month":"short","hour":"numeric","minute":"2-digit"}"#, unix_millis)
}

/// `25 December 2026`, for the day of a daily board.
pub fn day(day: u32) -> String {
    shown().formats.date(r#"{"dateStyle":"long","timeZone":"UTC"}"#, i64::from(day) * DAY_MILLIS)
}

/// `December 2026`, for the month that a day is in.
pub fn month(day: u32) -> String {
    shown().formats.date(r#"{"month":"long","year":"numeric","timeZone":"UTC"}"#, i64::from(day) * DAY_MILLIS)
}

/// `Fri`.
pub fn weekday(day: u32) -> String {
    shown().formats.date(r#"{"weekday":"short","timeZone":"UTC"}"#, i64::from(day) * DAY_MILLIS)
}

/// `1, 2, 3`.
pub fn list(items: &[String]) -> String {
    shown().formats.list(r#"{"style":"narrow"}"#, items)
}

/// Facts that each stand alone, side by side: `Expert · 25 Dec`. Empty ones are left out.
pub fn details(facts: &[&str]) -> String {
    facts.iter().copied().filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join(" · ")
}

/// For a figure that there is nothing to work out from yet.
pub fn or_dash(figure: Option<String>) -> String {
    figure.unwrap_or_else(|| "–".into())
}
