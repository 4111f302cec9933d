//! Deals letters in about Scrabble's proportions, so that the board never goes dead.
//!
//! Letters are drawn from the bag, less the tiles on the board, skipping any that would break a
//! limit. The limits alone leave a poor board now and then, so the common words of each draw are
//! counted, and a poor draw is made again.

use std::ops::{ControlFlow, RangeInclusive};

use super::{Letters, Mode, Trie, Words, find};
use crate::random::Random;

/// The common words, not played yet, at which a draw is taken.
pub const ENOUGH_CLASSIC: u32 = 500;
pub const ENOUGH_PATH: u32 = 150;

/// Scrabble's 98 lettered tiles, from A to Z.
const BAG: [u32; 26] = [9, 2, 2, 4, 12, 2, 3, 2, 9, 1, 1, 4, 2, 6, 8, 2, 1, 6, 4, 6, 4, 2, 2, 1, 2, 1];
/// How many of each letter may show at once.
const MOST: [u32; 26] = [3, 2, 2, 3, 4, 2, 2, 2, 3, 1, 1, 3, 2, 3, 3, 2, 1, 3, 3, 3, 2, 1, 2, 1, 2, 1];
const VOWELS: &[u8] = b"aeiou";
const VOWELS_SHOWN: RangeInclusive<u32> = 8..=11;
const AWKWARD: &[u8] = b"jqxzv";
const MOST_AWKWARD: u32 = 2;

/// Letters for the game's empty tiles: the first draw with enough words, or else the best one.
pub(super) fn deal(game: &Words, random: &mut Random, common: &Trie) -> Letters {
    let mode = game.settings.mode;
    let (enough, attempts) = match mode {
        Mode::Classic => (ENOUGH_CLASSIC, 12),
        Mode::Path => (ENOUGH_PATH, 100),
    };
    let mut kept = Shown([0; 26]);
    for (tile, &letter) in (0..).zip(game.board.letters()) {
        if !game.empty.contains(&tile) {
            kept.add(letter);
        }
    }
    let mut best = (0, Vec::new());
    for attempt in 0..attempts {
        let letters = draw(kept, game.empty.len() as u32, mode, random);
        let mut words = 0;
        find::unplayed(
            common,
            &game.board.refilled(&game.empty, &letters),
            mode,
            &game.turns,
            &mut |_, _| {
                words += 1;
                if words < enough { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            },
        );
        if attempt == 0 || words > best.0 {
            best = (words, letters);
        }
        if words == enough {
            break;
        }
    }
    Letters(best.1)
}

fn draw(mut shown: Shown, count: u32, mode: Mode, random: &mut Random) -> Vec<u8> {
    let mut letters = Vec::new();
    for left in (1..=count).rev() {
        let mut bag = Vec::new();
        for letter in (b'a'..=b'z').filter(|&letter| shown.allows(letter, left, mode)) {
            let tiles = BAG[usize::from(letter - b'a')] - shown.count(&[letter]);
            bag.resize(bag.len() + tiles as usize, letter);
        }
        // Only a board that was dealt by other rules can leave nothing to draw.
        let letter = bag.get(random.below(bag.len() as u32) as usize).copied().unwrap_or(b'e');
        shown.add(letter);
        letters.push(letter);
    }
    // The limits bind the last draws most, and that must not show in where the letters land.
    random.shuffle(&mut letters);
    letters
}

/// How many of each letter are on the board.
#[derive(Clone, Copy)]
struct Shown([u32; 26]);

impl Shown {
    fn add(&mut self, letter: u8) {
        self.0[usize::from(letter - b'a')] += 1;
    }

    fn count(&self, letters: &[u8]) -> u32 {
        letters.iter().map(|letter| self.0[usize::from(letter - b'a')]).sum()
    }

    /// Whether the letter may be drawn next, with `left` tiles to fill, this one included.
    fn allows(&self, letter: u8, left: u32, mode: Mode) -> bool {
        // Path's Qu tile brings its own U.
        let lacks_u = mode == Mode::Classic && self.count(b"u") == 0;
        if lacks_u && self.count(b"q") > 0 {
            return letter == b'u';
        }
        let vowels = self.count(VOWELS);
        let keeps_balance = if VOWELS.contains(&letter) {
            vowels < *VOWELS_SHOWN.end()
        } else {
            vowels + left > *VOWELS_SHOWN.start()
        };
        keeps_balance
            && self.count(&[letter]) < MOST[usize::from(letter - b'a')]
            && (!AWKWARD.contains(&letter) || self.count(AWKWARD) < MOST_AWKWARD)
            && (letter != b'q' || !lacks_u)
    }
}
