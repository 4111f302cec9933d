//! Letters, what they are worth, and the board that holds them.

use std::{fmt, str::FromStr};

use super::{Language, Mode};
use crate::game::Refusal;

pub const SIDE: u8 = 5;
pub const TILES: usize = 25;

pub(super) const NOT_LETTERS: &str = "A deal is small letters of the game's alphabet.";

/// What a lower-case letter scores in English.
pub fn value(letter: u8) -> u32 {
    Language::ENGLISH.letter(letter).map_or(0, |letter| letter.value.into())
}

/// What a word scores in English. [`Language::worth`] knows every language.
pub fn worth(word: &str) -> u32 {
    Language::ENGLISH.worth(word)
}

/// The English tile that a typed character stands for: either case, and without its accent, as in CAFE.
pub fn plain_letter(typed: char) -> Option<u8> {
    // Latin-1 from À on. Its small letters repeat the capitals 32 places later.
    const ACCENTED: &[u8; 32] = b"aaaaaa-ceeeeiiii-nooooo-ouuuuy--";
    let letter = match u8::try_from(typed).ok()? {
        byte @ 0xc0.. => ACCENTED[usize::from(byte % 32)],
        byte => byte.to_ascii_lowercase(),
    };
    letter.is_ascii_lowercase().then_some(letter)
}

/// Whether two tiles of a square board touch, at a side or at a corner.
pub fn neighbours(one: u8, other: u8, side: u8) -> bool {
    one != other && (one / side).abs_diff(other / side) <= 1 && (one % side).abs_diff(other % side) <= 1
}

/// One or more small letters of any language of the game. As a deal, they go to the empty tiles in the
/// order played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letters(pub(super) String);

impl Letters {
    /// In UTF-8.
    pub fn as_bytes(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

impl fmt::Display for Letters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl FromStr for Letters {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        if text.is_empty() || Language::ALL.iter().all(|language| language.codes(text).is_none()) {
            return Err(NOT_LETTERS.into());
        }
        Ok(Self(text.into()))
    }
}

/// The letters on the tiles, row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    language: Language,
    letters: [u8; TILES],
}

impl Board {
    /// The board before the first deal.
    pub(super) fn blank(language: Language) -> Self {
        Self { language, letters: [b'a'; TILES] }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// Each is `b'a'` plus the letter's place in its alphabet, which in English is the letter itself.
    pub fn letters(&self) -> &[u8; TILES] {
        &self.letters
    }

    /// What the tiles read, in their order.
    pub fn spell(&self, tiles: &[u8], mode: Mode) -> String {
        let mut word = String::new();
        for &code in tiles.iter().filter_map(|&tile| self.letters.get(usize::from(tile))) {
            let letter = self.language.small(code);
            word.push(letter);
            if letter == 'q' && mode == Mode::Path {
                word.push('u');
            }
        }
        word
    }

    pub(super) fn refilled(mut self, tiles: &[u8], letters: &[u8]) -> Self {
        for (&tile, &letter) in tiles.iter().zip(letters) {
            self.letters[usize::from(tile)] = letter;
        }
        self
    }
}
