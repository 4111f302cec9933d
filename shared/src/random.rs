//! Chance that comes out the same on every machine and in every release.
//!
//! Only ChaCha8's raw output is taken from `rand`, which does not promise that its ranges and
//! shuffles stay the same from version to version.

use std::{fmt, str::FromStr};

use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

use crate::{game::Refusal, notation::serde_as_text};

/// The number that all of a game's deals come from. Written as 16 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for Seed {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        u64::from_str_radix(text, 16).map(Self).map_err(|_| "A seed is 16 hexadecimal digits.".into())
    }
}

serde_as_text!(Seed);

pub struct Random(ChaCha8Rng);

impl Random {
    /// The generator of a game's `deal`-th deal, counted from 0. Deals do not affect each other.
    pub fn new(seed: Seed, deal: u32) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.0.to_le_bytes());
        key[8..12].copy_from_slice(&deal.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    pub fn next_u32(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A uniform number in `0..bound`, or 0 when `bound` is 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        // The high half of a 32 x 32 bit product is uniform once the 2^32 mod `bound` products
        // with the lowest low halves are drawn again (Lemire's method).
        loop {
            let product = u64::from(self.next_u32()) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    /// Puts the items in a uniformly random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}
