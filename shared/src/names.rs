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

/// Control characters proper, the line separators, and those that reorder the text after them.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
