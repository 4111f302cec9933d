//! Keys as the games name them, whatever the keyboard's layout.

use js_sys::JsString;
use web_sys::KeyboardEvent;

/// Like `KeyboardEvent.key`, but letters are from a to z. A Latin letter loses its accent. In another
/// script, or under an input method, a key stands for what an English keyboard has in its place, which
/// such keyboards print on it too.
pub fn key(event: &KeyboardEvent) -> String {
    let (typed, place) = (event.key(), event.code());
    // This form of Unicode writes an accent after its letter.
    let decomposed = || String::from(JsString::from(typed.as_str()).normalize("NFD"));
    match (typed.as_str(), place.as_str()) {
        ("ı", _) => "i".into(),
        ("Process" | "Unidentified", "Slash") => "/".into(),
        ("Process" | "Unidentified", "Space") => " ".into(),
        // Greek and Hebrew keyboards have punctuation on the keys of Q and W.
        ("Process" | "Unidentified", _) | (";" | "/", "KeyQ") | ("'", "KeyW") => name_of_place(&place),
        _ if typed.is_ascii() => typed,
        _ => match decomposed().chars().next().filter(char::is_ascii_alphabetic) {
            Some(letter) => letter.into(),
            None if place.starts_with("Key") => name_of_place(&place),
            None => typed,
        },
    }
}

/// `a` for the code `KeyA`. The codes of Enter, Escape and the arrows are their names already.
fn name_of_place(code: &str) -> String {
    code.strip_prefix("Key").map_or_else(|| code.to_owned(), str::to_ascii_lowercase)
}
