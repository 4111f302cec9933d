//! Deals letters in about Scrabble's proportions, so that the board never goes dead.
//!
//! Letters are drawn from the bag, less the tiles on the board, skipping any that would break a
//! limit. The limits alone leave a poor board now and then, so the common words of each draw are
//! counted, and a poor draw is made again.

use std::ops::ControlFlow;

use super::{
    Language, Letters, Mode, Trie, Words, find,
    language::{Kind, Letter},
};
use crate::random::Random;

/// The common words, not played yet, at which a draw is taken in English.
pub const ENOUGH_CLASSIC: u32 = 500;
pub const ENOUGH_PATH: u32 = 150;

const MOST_AWKWARD: u32 = 2;

/// Letters for the game's empty tiles: the first draw with enough words, or else the best one.
pub(super) fn deal(game: &Words, random: &mut Random, common: &Trie) -> Letters {
    let mode = game.settings.mode;
    let language = game.language();
    let enough = language.set().enough[mode as usize];
    let attempts = match mode {
        Mode::Classic => 12,
        Mode::Path => 100,
    };
    let mut kept = Shown { language, letters: [0; 32], vowels: 0, awkward: 0 };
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
    Letters(language.text(&best.1))
}

fn draw(mut shown: Shown, count: u32, mode: Mode, random: &mut Random) -> Vec<u8> {
    let mut letters = Vec::new();
    for left in (1..=count).rev() {
        let mut bag = Vec::new();
        for (code, letter) in shown.language.letters() {
            if shown.allows(code, letter, left, mode) {
                bag.resize(bag.len() + usize::from(letter.in_bag - shown.count(code)), code);
            }
        }
        // Only a board that was dealt by other rules can leave nothing to draw.
        let drawn = bag.get(random.below(bag.len() as u32) as usize).copied();
        let letter = drawn.or(shown.language.code('e')).unwrap_or(b'a');
        shown.add(letter);
        letters.push(letter);
    }
    // The limits bind the last draws most, and that must not show in where the letters land.
    random.shuffle(&mut letters);
    letters
}

/// How many of each letter are on the board, and of each kind.
#[derive(Clone, Copy)]
struct Shown {
    language: Language,
    letters: [u8; 32],
    vowels: u32,
    awkward: u32,
}

impl Shown {
    fn add(&mut self, code: u8) {
        self.letters[usize::from(code - b'a')] += 1;
        match self.language.letter(code).map(|letter| letter.kind) {
            Some(Kind::Vowel) => self.vowels += 1,
            Some(Kind::Awkward) => self.awkward += 1,
            _ => {}
        }
    }

    fn count(&self, code: u8) -> u8 {
        self.letters[usize::from(code - b'a')]
    }

    fn has(&self, letter: char) -> bool {
        self.language.code(letter).is_some_and(|code| self.count(code) > 0)
    }

    /// Whether the letter may be drawn next, with `left` tiles to fill, this one included.
    fn allows(&self, code: u8, letter: &Letter, left: u32, mode: Mode) -> bool {
        // Path's Qu tile brings its own U.
        let lacks_u = mode == Mode::Classic && !self.has('u');
        if lacks_u && self.has('q') {
            return letter.small == 'u';
        }
        let vowels = &self.language.set().vowels;
        let keeps_balance = if letter.kind == Kind::Vowel {
            self.vowels < *vowels.end()
        } else {
            self.vowels + left > *vowels.start()
        };
        keeps_balance
            && self.count(code) < letter.most
            && (letter.kind != Kind::Awkward || self.awkward < MOST_AWKWARD)
            && (letter.small != 'q' || !lacks_u)
    }
}
