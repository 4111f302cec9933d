//! The list of games. No game imports another.

mod mines;
mod slide;
mod swap;
mod words;

use shared::record::Record;

use crate::{session::Card, store::Summary};

pub static GAMES: &[&Card] = &[&swap::CARD, &slide::CARD, &mines::CARD, &words::CARD];

pub fn find(name: &str) -> Option<&'static Card> {
    GAMES.iter().find(|card| card.rules.name == name).copied()
}

/// `None` for a record that cannot be played.
pub fn summarise(record: &Record) -> Option<Summary> {
    let card = find(&record.game)?;
    Some(card.summary_of(&*(card.rules.resume)(record).ok()?))
}
