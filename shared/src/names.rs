//! The short texts that players type: their name, their location, a picture's name.

use crate::{cause::Cause, game::Refusal};

pub const MAX_NAME: usize = 24;
pub const MAX_LOCATION: usize = 40;
pub const MAX_PICTURE_NAME: usize = 60;

/// A text of any script without the spaces around it, or why it cannot be used. It may be empty.
pub fn tidy(text: &str, max_characters: usize) -> Result<String, Refusal> {
    Ok(tidy_or_cause(text, max_characters)?)
}

/// [`tidy`] for the app, which words the cause itself.
pub fn tidy_or_cause(text: &str, max_characters: usize) -> Result<String, Cause> {
    let text = tidy_stored(text, max_characters)?;
    if !text.is_empty() && text.chars().all(shows_nothing) { Err(Cause::Invisible) } else { Ok(text) }
}

/// As [`tidy_or_cause`], for a text of several lines. Line breaks become line feeds.
pub fn tidy_lines(text: &str, max_characters: usize) -> Result<String, Cause> {
    let text = text.trim().lines().collect::<Vec<_>>().join("\n");
    let is_blank = tidy_or_cause(&text.replace('\n', " "), max_characters)?.is_empty();
    Ok(if is_blank { String::new() } else { text })
}

/// As [`tidy_or_cause`], for a name that games may be stored under. The first release took invisible ones.
pub fn tidy_stored(text: &str, max_characters: usize) -> Result<String, Cause> {
    let text = text.trim();
    if text.chars().any(is_control) {
        return Err(Cause::ControlCharacters);
    }
    if text.chars().count() > max_characters {
        return Err(Cause::TooLong { most: max_characters });
    }
    // Joiners are part of Persian, Indic and emoji spelling, but on their own they show nothing.
    let blank = text
        .chars()
        .all(|c| c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}'));
    Ok(if blank { String::new() } else { text.to_owned() })
}

/// Spaces, what Unicode calls default ignorable, blank symbols, and accents without a letter to stand on.
fn shows_nothing(c: char) -> bool {
    c.is_whitespace()
        || matches!(c as u32,
            0xad | 0x300..=0x36f | 0x61c | 0x115f | 0x1160 | 0x17b4 | 0x17b5 | 0x180b..=0x180f | 0x200b..=0x200f
            | 0x2060..=0x206f | 0x2800 | 0x3164 | 0xfe00..=0xfe0f | 0xfeff | 0xffa0 | 0xfff0..=0xfffc
            | 0x1bca0..=0x1bca3 | 0x1d159 | 0x1d173..=0x1d17a | 0xe0000..=0xe0fff)
}

/// Control characters proper, the line separators, and those that reorder the text after them.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
