//! Letters, what they are worth, and the board that holds them.

use std::{fmt, str::FromStr};

use super::Mode;
use crate::game::Refusal;

pub const SIDE: u8 = 5;
pub const TILES: usize = 25;

/// Scrabble's values, from A to Z.
const VALUES: [u8; 26] = [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10];

/// What a lower-case letter scores.
pub fn value(letter: u8) -> u32 {
    VALUES.get(usize::from(letter.wrapping_sub(b'a'))).map_or(0, |&value| value.into())
}

pub fn worth(word: &str) -> u32 {
    word.bytes().map(value).sum()
}

/// The tile that a typed character stands for: either case, and without its accent, as in CAFE.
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

/// One or more letters from `a` to `z`. As a deal, they go to the empty tiles in the order played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letters(pub(super) Vec<u8>);

impl Letters {
    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }
}

impl fmt::Display for Letters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(str::from_utf8(&self.0).unwrap_or_default())
    }
}

impl FromStr for Letters {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_lowercase()) {
            return Err("A deal is letters from a to z.".into());
        }
        Ok(Self(text.into()))
    }
}

/// The letters on the tiles, row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board(pub(super) [u8; TILES]);

impl Board {
    pub fn letters(&self) -> &[u8; TILES] {
        &self.0
    }

    /// What the tiles read, in their order.
    pub fn spell(&self, tiles: &[u8], mode: Mode) -> String {
        let mut word = String::new();
        for &letter in tiles.iter().filter_map(|&tile| self.0.get(usize::from(tile))) {
            word.push(letter.into());
            if letter == b'q' && mode == Mode::Path {
                word.push('u');
            }
        }
        word
    }

    pub(super) fn refilled(mut self, tiles: &[u8], letters: &[u8]) -> Self {
        for (&tile, &letter) in tiles.iter().zip(letters) {
            self.0[usize::from(tile)] = letter;
        }
        self
    }
}
