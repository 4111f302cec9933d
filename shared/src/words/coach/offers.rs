//! The common words that one board offers.

use std::ops::ControlFlow;

use crate::words::{Board, Dictionary, Mode, find};

#[derive(Clone)]
pub struct Offer {
    pub word: String,
    pub points: u32,
}

pub struct Offers {
    board: Board,
    mode: Mode,
    /// The most points first, and of equals the shortest.
    words: Vec<Offer>,
}

impl Offers {
    pub fn on(board: &Board, mode: Mode, dictionary: &Dictionary) -> Self {
        let mut words = Vec::new();
        find::unplayed(dictionary.common(), board, mode, &[], &mut |word, _| {
            words.push(Offer { word: word.into(), points: board.language().worth(word) });
            ControlFlow::Continue(())
        });
        words.sort_by_key(|offer| (std::cmp::Reverse(offer.points), offer.word.len()));
        Self { board: *board, mode, words }
    }

    pub fn all(&self) -> &[Offer] {
        &self.words
    }

    pub fn best(&self, is_wanted: impl Fn(&str) -> bool) -> Option<&Offer> {
        self.words.iter().find(|offer| is_wanted(&offer.word))
    }

    pub fn tiles(&self, offer: &Offer) -> Vec<u8> {
        find::trace(&self.board, self.mode, &offer.word).unwrap_or_default()
    }
}

/// Whether `longer` is `word` with one more letter at any place.
pub fn is_one_letter_longer(longer: &str, word: &str) -> bool {
    let same = longer.chars().zip(word.chars()).take_while(|(one, other)| one == other).count();
    longer.len() > word.len() && longer.chars().skip(same + 1).eq(word.chars().skip(same))
}
