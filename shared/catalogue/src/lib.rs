//! The messages that players read, in any language.
//!
//! Translators write Fluent files. The build turns them into [`Pattern`]s with [`read`], and the app
//! only has to [`fill`] those in. That spares every visitor the download of a Fluent parser and of
//! the plural rules of all languages, which the browser has already.

mod message;
mod pattern;
mod reading;

pub use message::{Argument, Message};
pub use pattern::{Locale, Part, Pattern, fill};
pub use reading::read;

/// The language that the messages are first written in, and that is shown when no other is wanted.
pub const SOURCE_LANGUAGE: &str = "en";

/// The first of the wanted languages that is on offer. Whoever wants `de-AT` gets `de`.
pub fn best_language<'a>(wanted: &[String], offered: &[&'a str]) -> &'a str {
    let find = |tag: &str| offered.iter().copied().find(|offer| offer.eq_ignore_ascii_case(tag));
    wanted
        .iter()
        .find_map(|tag| find(tag).or_else(|| find(tag.split('-').next()?)))
        .unwrap_or(SOURCE_LANGUAGE)
}
