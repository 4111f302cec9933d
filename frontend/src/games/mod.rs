//! The list of games. No game imports another.

mod mines;
mod slide;
mod swap;
mod words;

use leptos::prelude::untrack;
use shared::record::Record;

use crate::{
    session::{Card, Coaching},
    store::{Summary, results},
};

/// Each game once, by its first edition.
pub static GAMES: &[&Card] = &[&swap::CARD, &slide::CARD, &mines::CARD, &words::CARDS[0]];

/// In the order of [`GAMES`]. Only code that is loaded later may use it.
static COACHING: &[&Coaching] = &[&swap::COACHING, &slide::COACHING, &mines::COACHING, &words::COACHING];

pub fn coaching(card: &Card) -> &'static Coaching {
    COACHING[place(card)]
}

/// The game or the edition that records call by this name.
pub fn find(name: &str) -> Option<&'static Card> {
    GAMES.iter().find_map(|card| card.edition_named(name))
}

/// For a page that may name no game: then it is the one that was finished last.
pub fn named_or_latest(name: Option<&str>) -> &'static Card {
    let latest = || find(&untrack(results::latest_game)?).map(with_tables);
    name.and_then(find).or_else(latest).unwrap_or(GAMES[0])
}

/// For tabs, in the order of [`GAMES`].
pub fn short_titles() -> Vec<&'static str> {
    GAMES.iter().map(|card| (card.short_title)()).collect()
}

/// The place in [`GAMES`] of a game, given by any of its editions.
pub fn place(card: &Card) -> usize {
    GAMES.iter().position(|game| game.rules.name == card.rules.game()).unwrap_or(0)
}

/// The card itself, or for a companion its game's.
pub fn with_tables(card: &'static Card) -> &'static Card {
    if card.rules.is_competitive() { card } else { GAMES[place(card)] }
}

/// An edition of a game, and that game's companion. They share their statistics and their practice.
pub fn family(card: &'static Card) -> impl Iterator<Item = &'static Card> {
    [with_tables(card)].into_iter().chain(GAMES[place(card)].companion)
}

/// `None` for a record that cannot be played.
pub fn summarise(record: &Record) -> Option<Summary> {
    let card = find(&record.game)?;
    Some(card.summary_of(&*(card.rules.resume)(record).ok()?))
}
