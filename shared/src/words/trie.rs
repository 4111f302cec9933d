//! A set of words as a tree of letters, flattened so that a search can skip a whole branch.

mod unpacking;

use std::ops::Range;

use super::Language;

/// More than any board can spell.
pub const LONGEST_WORD: usize = 31;

const LETTER_BITS: u32 = 0x1f;
const WORD_BIT: u32 = 0x20;
const LINK_BIT: u32 = 0x40;
const END_SHIFT: u32 = 7;
/// The most nodes that the remaining bits can number.
const CAPACITY: usize = 1 << (32 - END_SHIFT);

/// The code of no letter. Below a word, it leads to the digits of the word's note.
const NOTE: u8 = b'a' + LETTER_BITS as u8;

/// The nodes in depth-first order, so in the order of the alphabet. Each holds its letter, whether
/// a word ends there, and the index after its last descendant, where its next sibling is.
///
/// A *link* has no descendants of its own. It holds the index of an earlier node, and shares that one's.
pub struct Trie {
    language: Language,
    nodes: Vec<u32>,
}

impl Trie {
    /// The set of those words that are made of `a` to `z` and fit a board, given in any order.
    pub fn from_words(words: Vec<String>) -> Self {
        Self::of_language(Language::ENGLISH, &words)
    }

    /// The set of those words that are made of the language's small letters and fit a board.
    pub fn of_language(language: Language, words: &[String]) -> Self {
        let mut words: Vec<Vec<u8>> = words.iter().filter_map(|word| language.codes(word)).collect();
        words.sort_unstable();
        let mut builder = Builder::default();
        for word in words {
            // Refused only for being a repeat or too long, and no search would miss either.
            let _ = builder.push(&word, 0);
        }
        builder.finish(language)
    }

    pub(super) fn language(&self) -> Language {
        self.language
    }

    pub fn contains(&self, word: &str) -> bool {
        self.node_of(word).is_some_and(|node| self.is_word(node))
    }

    /// The number that a packed file gives a word, or 0.
    pub(super) fn note(&self, word: &str) -> usize {
        let start = self.node_of(word).and_then(|node| self.child(self.below(node), NOTE));
        let (mut digits, mut note) = (start.map_or(0..0, |node| self.below(node)), 0_usize);
        while !digits.is_empty() {
            note = note.wrapping_mul(32) + usize::from(self.letter(digits.start) - b'a');
            digits = self.below(digits.start);
        }
        note
    }

    /// A copy that lacks these words. The trie must have no links.
    pub(super) fn without(&self, words: &[&str]) -> Self {
        let mut nodes = self.nodes.clone();
        for node in words.iter().filter_map(|word| self.node_of(word)) {
            nodes[node] &= !WORD_BIT;
        }
        Self { nodes, ..*self }
    }

    /// The node of the text's last letter, if some word starts with the text.
    fn node_of(&self, text: &str) -> Option<usize> {
        let mut letters = text.chars().map(|letter| self.language.code(letter));
        let first = self.child(self.top(), letters.next()??)?;
        letters.try_fold(first, |node, letter| self.child(self.below(node), letter?))
    }

    pub fn count(&self) -> usize {
        self.count_among(self.top())
    }

    fn count_among(&self, mut siblings: Range<usize>) -> usize {
        let mut count = 0;
        while !siblings.is_empty() {
            count += usize::from(self.is_word(siblings.start)) + self.count_among(self.below(siblings.start));
            siblings.start = self.next(siblings.start);
        }
        count
    }

    /// All nodes. The first is the first letter of the first word.
    pub(super) fn top(&self) -> Range<usize> {
        0..self.nodes.len()
    }

    /// A node's descendants. The first is its first child.
    pub(super) fn below(&self, node: usize) -> Range<usize> {
        let owner = if self.is_link(node) { self.index_in(node) } else { node };
        owner + 1..self.index_in(owner)
    }

    /// Where a node's next sibling is, if it has one.
    pub(super) fn next(&self, node: usize) -> usize {
        if self.is_link(node) { node + 1 } else { self.index_in(node) }
    }

    fn is_link(&self, node: usize) -> bool {
        self.nodes[node] & LINK_BIT != 0
    }

    fn index_in(&self, node: usize) -> usize {
        (self.nodes[node] >> END_SHIFT) as usize
    }

    pub(super) fn letter(&self, node: usize) -> u8 {
        b'a' + (self.nodes[node] & LETTER_BITS) as u8
    }

    pub(super) fn is_word(&self, node: usize) -> bool {
        self.nodes[node] & WORD_BIT != 0
    }

    /// The sibling with this letter, among those that start the range.
    pub(super) fn child(&self, mut siblings: Range<usize>, letter: u8) -> Option<usize> {
        while siblings.start < siblings.end && self.letter(siblings.start) <= letter {
            if self.letter(siblings.start) == letter {
                return Some(siblings.start);
            }
            siblings.start = self.next(siblings.start);
        }
        None
    }
}

/// Makes a trie in one pass from words in the order of the alphabet, given as codes.
#[derive(Default)]
pub(super) struct Builder {
    nodes: Vec<u32>,
    /// The last word and its nodes, whose ends are not known yet.
    last: [u8; LONGEST_WORD],
    open: [usize; LONGEST_WORD],
    depth: usize,
}

impl Builder {
    /// `None`, and nothing changes, if the word is too long or does not come after the last one.
    /// The caller vouches that it starts with the first `shared` letters of that one.
    pub fn push(&mut self, word: &[u8], mut shared: usize) -> Option<()> {
        while shared < self.depth && *word.get(shared)? == self.last[shared] {
            shared += 1;
        }
        let next = *word.get(shared)?;
        let in_order = shared == self.depth || next > self.last[shared];
        if !in_order || word.len() > LONGEST_WORD || self.nodes.len() + word.len() >= CAPACITY {
            return None;
        }
        self.close(shared);
        for &letter in &word[shared..] {
            self.last[self.depth] = letter;
            self.open[self.depth] = self.nodes.len();
            self.depth += 1;
            self.nodes.push(u32::from(letter - b'a') | if self.depth == word.len() { WORD_BIT } else { 0 });
        }
        Some(())
    }

    fn close(&mut self, depth: usize) {
        let end = (self.nodes.len() as u32) << END_SHIFT;
        while self.depth > depth {
            self.depth -= 1;
            self.nodes[self.open[self.depth]] |= end;
        }
    }

    pub fn finish(mut self, language: Language) -> Trie {
        self.close(0);
        self.nodes.shrink_to_fit();
        Trie { language, nodes: self.nodes }
    }
}
