//! The list of games. No game imports another.

mod mines;
mod slide;
mod swap;
mod words;

use shared::record::Record;

use crate::{session::Card, store::Summary};

/// Each game once, by its first edition.
pub static GAMES: &[&Card] = &[&swap::CARD, &slide::CARD, &mines::CARD, &words::CARDS[0]];

/// The game or the edition that records call by this name.
pub fn find(name: &str) -> Option<&'static Card> {
    GAMES.iter().find_map(|card| card.edition_named(name))
}

/// The place in [`GAMES`] of a game, given by any of its editions.
pub fn place(card: &Card) -> usize {
    GAMES.iter().position(|game| game.rules.name == card.rules.game()).unwrap_or(0)
}

/// `None` for a record that cannot be played.
pub fn summarise(record: &Record) -> Option<Summary> {
    let card = find(&record.game)?;
    Some(card.summary_of(&*(card.rules.resume)(record).ok()?))
}
