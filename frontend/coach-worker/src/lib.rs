//! What the page asks the coach's worker. Requests and answers travel as JSON, and each answer may be `null`.

use serde::{Deserialize, Serialize};
use shared::{
    coach::Topic,
    random::Seed,
    record::Record,
    slide::Board,
    words::{Dictionary, Language},
};

#[derive(Serialize, Deserialize)]
pub enum Request {
    Review(Record),
    Digest(Record),
    /// The record, and the event of one of its moments.
    OwnDrill(Record, usize),
    /// The game's name comes first.
    FreshDrill(String, Topic, Seed),
    /// For the course that solves a sliding puzzle row by row.
    Teach(Board),
    /// For a meaning of each of some English words, where there is one.
    Meanings(Vec<String>),
}

impl Request {
    /// The language whose dictionary it needs.
    pub fn language(&self) -> Option<Language> {
        match self {
            Self::FreshDrill(game, ..) => Language::of_game(game),
            Self::Review(record) | Self::Digest(record) | Self::OwnDrill(record, _) => {
                Language::of_game(&record.game)
            }
            Self::Teach(_) | Self::Meanings(_) => None,
        }
    }

    /// The asset that the worker has to be given first.
    pub fn asset(&self) -> Option<String> {
        match self {
            Self::Meanings(_) => Some(Dictionary::MEANINGS_ASSET.into()),
            _ => self.language().map(Dictionary::asset),
        }
    }
}
