//! Times, dates and counts as players read them.

use shared::game::Millis;
use wasm_bindgen::JsValue;

/// `3:07`, or `1:03:07`.
pub fn clock(millis: Millis) -> String {
    let seconds = millis / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// `3:07.25`.
pub fn hundredths(millis: Millis) -> String {
    format!("{}.{:02}", clock(millis), millis % 1000 / 10)
}

/// `25 Dec, 14:05`, in the player's own language and time zone.
pub fn date(unix_millis: i64) -> String {
    let style =
        js_sys::JSON::parse(r#"{"day":"numeric","month":"short","hour":"numeric","minute":"2-digit"}"#);
    let date = js_sys::Date::new(&JsValue::from_f64(unix_millis as f64));
    date.to_locale_string("default", &style.unwrap_or_default()).into()
}

/// `1 move`, `2 moves`.
pub fn count(number: u32, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// With a true minus sign, which is as wide as a digit.
pub fn signed(number: i32) -> String {
    format!("{}{}", if number < 0 { "−" } else { "" }, number.unsigned_abs())
}

/// For a figure that there is nothing to work out from yet.
pub fn or_dash(figure: Option<String>) -> String {
    figure.unwrap_or_else(|| "–".into())
}
