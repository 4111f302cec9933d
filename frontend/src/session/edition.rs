//! A game that is played in several languages has a [`Card`] for each: its editions.

use shared::record::Record;

use super::Card;
use crate::text::{format, language};

#[derive(Clone, Copy)]
pub struct Edition {
    /// As in HTML's `lang`.
    pub tag: &'static str,
    /// The language's own name for itself.
    pub name: &'static str,
    pub all: fn() -> &'static [Card],
    /// The one that the player starts new games in. Tracked.
    pub chosen: fn() -> &'static Card,
}

impl Card {
    /// All editions of its game, this one included.
    pub fn editions(&'static self) -> &'static [Card] {
        self.edition.map_or(std::slice::from_ref(self), |edition| (edition.all)())
    }

    /// The edition or the companion of its game that records call by this name.
    pub fn edition_named(&'static self, name: &str) -> Option<&'static Card> {
        self.editions().iter().chain(self.companion).find(|card| card.rules.name == name)
    }

    /// The same for a record that is known to be of its game.
    pub fn of_record(&'static self, record: &Record) -> &'static Card {
        self.edition_named(&record.game).unwrap_or(self)
    }

    /// The edition of its game that the player has chosen. Tracked.
    pub fn chosen(&'static self) -> &'static Card {
        self.edition.map_or(self, |edition| (edition.chosen)())
    }

    /// A title or a mode, followed by the edition's language unless that is the app's.
    pub fn with_language(&self, label: &str) -> String {
        let foreign = self.edition.filter(|edition| edition.tag != language::tag());
        format::details(&[label, foreign.map_or("", |edition| edition.name)])
    }
}
