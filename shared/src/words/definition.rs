//! What `GET /api/words/{word}/definition` answers.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Definition {
    pub word: String,
    /// One to three, the most usual first.
    pub senses: Vec<Sense>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sense {
    /// The word that is defined: "goose" for "geese".
    pub headword: String,
    /// "noun", "verb", "adjective" and so on.
    pub part: String,
    pub text: String,
}
