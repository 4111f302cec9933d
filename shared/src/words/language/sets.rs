//! Each language's set of tiles, with Scrabble's counts and values, and the limits of its dealer.
//!
//! A change to a set's letters or limits, or to its dictionary file, raises the version of its edition.

use std::ops::RangeInclusive;

use self::Kind::{Awkward, Consonant, Vowel};
use crate::{
    game::Edition,
    words::{ENOUGH_CLASSIC, ENOUGH_PATH},
};

pub static SETS: &[Set] = &[ENGLISH, GERMAN, TURKISH];

pub struct Set {
    pub tag: &'static str,
    pub name: &'static str,
    pub edition: Edition,
    /// In the order of the alphabet, and 31 at most.
    pub letters: &'static [Letter],
    /// Characters that are played as other letters, besides those that only lose an accent.
    pub spelled_out: &'static [(char, &'static str)],
    /// The keys that, typed after a plain letter, ask for its dotted or hooked twin.
    pub twin_keys: &'static [char],
    /// How many vowels a board shows.
    pub vowels: RangeInclusive<u32>,
    /// The common words, not played yet, at which a draw is taken: in Classic and in Path.
    pub enough: [u32; 2],
}

pub struct Letter {
    pub small: char,
    pub capital: char,
    /// What stands for it on an English keyboard.
    pub key: char,
    pub value: u8,
    pub in_bag: u8,
    /// How many may show at once.
    pub most: u8,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Vowel,
    Consonant,
    /// A consonant that few words have. A board shows two at most.
    Awkward,
}

const fn letter([small, capital, key]: [char; 3], value: u8, in_bag: u8, most: u8, kind: Kind) -> Letter {
    Letter { small, capital, key, value, in_bag, most, kind }
}

const ENGLISH: Set = Set {
    tag: "en",
    name: "English",
    edition: Edition { name: "words", version: 1 },
    letters: &[
        letter(['a', 'A', 'a'], 1, 9, 3, Vowel),
        letter(['b', 'B', 'b'], 3, 2, 2, Consonant),
        letter(['c', 'C', 'c'], 3, 2, 2, Consonant),
        letter(['d', 'D', 'd'], 2, 4, 3, Consonant),
        letter(['e', 'E', 'e'], 1, 12, 4, Vowel),
        letter(['f', 'F', 'f'], 4, 2, 2, Consonant),
        letter(['g', 'G', 'g'], 2, 3, 2, Consonant),
        letter(['h', 'H', 'h'], 4, 2, 2, Consonant),
        letter(['i', 'I', 'i'], 1, 9, 3, Vowel),
        letter(['j', 'J', 'j'], 8, 1, 1, Awkward),
        letter(['k', 'K', 'k'], 5, 1, 1, Consonant),
        letter(['l', 'L', 'l'], 1, 4, 3, Consonant),
        letter(['m', 'M', 'm'], 3, 2, 2, Consonant),
        letter(['n', 'N', 'n'], 1, 6, 3, Consonant),
        letter(['o', 'O', 'o'], 1, 8, 3, Vowel),
        letter(['p', 'P', 'p'], 3, 2, 2, Consonant),
        letter(['q', 'Q', 'q'], 10, 1, 1, Awkward),
        letter(['r', 'R', 'r'], 1, 6, 3, Consonant),
        letter(['s', 'S', 's'], 1, 4, 3, Consonant),
        letter(['t', 'T', 't'], 1, 6, 3, Consonant),
        letter(['u', 'U', 'u'], 1, 4, 2, Vowel),
        letter(['v', 'V', 'v'], 4, 2, 1, Awkward),
        letter(['w', 'W', 'w'], 4, 2, 2, Consonant),
        letter(['x', 'X', 'x'], 8, 1, 1, Awkward),
        letter(['y', 'Y', 'y'], 4, 2, 2, Consonant),
        letter(['z', 'Z', 'z'], 10, 1, 1, Awkward),
    ],
    spelled_out: &[],
    twin_keys: &[],
    vowels: 8..=11,
    enough: [ENOUGH_CLASSIC, ENOUGH_PATH],
};

const GERMAN: Set = Set {
    tag: "de",
    name: "Deutsch",
    edition: Edition { name: "words-de", version: 1 },
    letters: &[
        letter(['a', 'A', 'a'], 1, 5, 3, Vowel),
        letter(['ä', 'Ä', 'a'], 6, 1, 1, Vowel),
        letter(['b', 'B', 'b'], 3, 2, 2, Consonant),
        letter(['c', 'C', 'c'], 4, 2, 1, Consonant),
        letter(['d', 'D', 'd'], 1, 4, 2, Consonant),
        letter(['e', 'E', 'e'], 1, 15, 5, Vowel),
        letter(['f', 'F', 'f'], 4, 2, 2, Consonant),
        letter(['g', 'G', 'g'], 2, 3, 2, Consonant),
        letter(['h', 'H', 'h'], 2, 4, 2, Consonant),
        letter(['i', 'I', 'i'], 1, 6, 3, Vowel),
        letter(['j', 'J', 'j'], 6, 1, 1, Awkward),
        letter(['k', 'K', 'k'], 4, 2, 2, Consonant),
        letter(['l', 'L', 'l'], 2, 3, 2, Consonant),
        letter(['m', 'M', 'm'], 3, 4, 2, Consonant),
        letter(['n', 'N', 'n'], 1, 9, 3, Consonant),
        letter(['o', 'O', 'o'], 2, 3, 2, Vowel),
        letter(['ö', 'Ö', 'o'], 8, 1, 1, Vowel),
        letter(['p', 'P', 'p'], 4, 1, 1, Consonant),
        letter(['q', 'Q', 'q'], 10, 1, 1, Awkward),
        letter(['r', 'R', 'r'], 1, 6, 3, Consonant),
        letter(['s', 'S', 's'], 1, 7, 3, Consonant),
        letter(['t', 'T', 't'], 1, 6, 3, Consonant),
        letter(['u', 'U', 'u'], 1, 6, 2, Vowel),
        letter(['ü', 'Ü', 'u'], 6, 1, 1, Vowel),
        letter(['v', 'V', 'v'], 6, 1, 1, Awkward),
        letter(['w', 'W', 'w'], 3, 1, 1, Consonant),
        letter(['x', 'X', 'x'], 8, 1, 1, Awkward),
        letter(['y', 'Y', 'y'], 10, 1, 1, Awkward),
        letter(['z', 'Z', 'z'], 3, 1, 1, Consonant),
    ],
    spelled_out: &[('ß', "ss"), ('ẞ', "ss"), ('œ', "oe"), ('Œ', "oe"), ('ł', "l")],
    twin_keys: &['\'', 'e'],
    vowels: 8..=11,
    enough: [500, 150],
};

const TURKISH: Set = Set {
    tag: "tr",
    name: "Türkçe",
    edition: Edition { name: "words-tr", version: 1 },
    letters: &[
        letter(['a', 'A', 'a'], 1, 12, 4, Vowel),
        letter(['b', 'B', 'b'], 3, 2, 2, Consonant),
        letter(['c', 'C', 'c'], 4, 2, 1, Consonant),
        letter(['ç', 'Ç', 'c'], 4, 2, 1, Consonant),
        letter(['d', 'D', 'd'], 3, 2, 2, Consonant),
        letter(['e', 'E', 'e'], 1, 8, 3, Vowel),
        letter(['f', 'F', 'f'], 7, 1, 1, Awkward),
        letter(['g', 'G', 'g'], 5, 1, 1, Consonant),
        letter(['ğ', 'Ğ', 'g'], 8, 1, 1, Awkward),
        letter(['h', 'H', 'h'], 5, 1, 1, Consonant),
        letter(['ı', 'I', 'i'], 2, 4, 2, Vowel),
        letter(['i', 'İ', 'i'], 1, 7, 3, Vowel),
        letter(['j', 'J', 'j'], 10, 1, 1, Awkward),
        letter(['k', 'K', 'k'], 1, 7, 3, Consonant),
        letter(['l', 'L', 'l'], 1, 7, 3, Consonant),
        letter(['m', 'M', 'm'], 2, 4, 2, Consonant),
        letter(['n', 'N', 'n'], 1, 5, 2, Consonant),
        letter(['o', 'O', 'o'], 2, 3, 2, Vowel),
        letter(['ö', 'Ö', 'o'], 7, 1, 1, Vowel),
        letter(['p', 'P', 'p'], 5, 1, 1, Consonant),
        letter(['r', 'R', 'r'], 1, 6, 3, Consonant),
        letter(['s', 'S', 's'], 2, 3, 2, Consonant),
        letter(['ş', 'Ş', 's'], 4, 2, 1, Consonant),
        letter(['t', 'T', 't'], 1, 5, 2, Consonant),
        letter(['u', 'U', 'u'], 2, 3, 2, Vowel),
        letter(['ü', 'Ü', 'u'], 3, 2, 2, Vowel),
        letter(['v', 'V', 'v'], 7, 1, 1, Awkward),
        letter(['y', 'Y', 'y'], 3, 2, 2, Consonant),
        letter(['z', 'Z', 'z'], 4, 2, 1, Consonant),
    ],
    spelled_out: &[],
    twin_keys: &['\''],
    vowels: 9..=11,
    enough: [400, 100],
};
