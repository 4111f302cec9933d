//! Values that nobody can guess.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use shared::{random::Seed, record::Id};

pub fn bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the operating system gives random bytes");
    bytes
}

pub fn id() -> Id {
    Id::from_bytes(bytes())
}

/// A secret for a cookie or a link.
pub(crate) fn token() -> String {
    BASE64_URL_SAFE_NO_PAD.encode(bytes::<32>())
}

/// A code to be read out or typed. It has no vowels, so that it spells no word, and no letter that looks like a digit.
pub(crate) fn code<const LENGTH: usize>() -> String {
    const ALPHABET: &[u8] = b"23456789CDFGHJKMNPQRTVWX";
    let letter = || char::from(ALPHABET[u32::from_le_bytes(bytes()) as usize % ALPHABET.len()]);
    std::iter::repeat_with(letter).take(LENGTH).collect()
}

pub(crate) fn seed() -> Seed {
    Seed(u64::from_le_bytes(bytes()))
}
