//! A set of words as a tree of letters, flattened so that a search can skip a whole branch.

use std::ops::Range;

/// More than any board can spell.
pub const LONGEST_WORD: usize = 31;

const LETTER_BITS: u32 = 0x1f;
const WORD_BIT: u32 = 0x20;
const END_SHIFT: u32 = 6;
/// The most nodes that the remaining bits can number.
const CAPACITY: usize = 1 << (32 - END_SHIFT);

/// The nodes in depth-first order, so in the order of the alphabet. Each holds its letter, whether
/// a word ends there, and the index after its last descendant, where its next sibling is.
pub struct Trie(Vec<u32>);

impl Trie {
    /// The set of those words that are made of `a` to `z` and fit a board, given in any order.
    pub fn from_words(mut words: Vec<String>) -> Self {
        words.sort_unstable();
        let mut builder = Builder::default();
        for word in words.iter().filter(|word| word.bytes().all(|byte| byte.is_ascii_lowercase())) {
            // Refused only for being a repeat or too long, and no search would miss either.
            let _ = builder.push(word.as_bytes(), 0);
        }
        builder.finish()
    }

    pub fn contains(&self, word: &str) -> bool {
        self.node_of(word).is_some_and(|node| self.is_word(node))
    }

    /// A copy that lacks these words.
    pub(super) fn without(&self, words: &[&str]) -> Self {
        let mut nodes = self.0.clone();
        for node in words.iter().filter_map(|word| self.node_of(word)) {
            nodes[node] &= !WORD_BIT;
        }
        Self(nodes)
    }

    /// The node of the text's last letter, if some word starts with the text.
    fn node_of(&self, text: &str) -> Option<usize> {
        let mut letters = text.bytes();
        let first = self.child(self.top(), letters.next()?)?;
        letters.try_fold(first, |node, letter| self.child(self.below(node), letter))
    }

    pub fn count(&self) -> usize {
        self.top().filter(|&node| self.is_word(node)).count()
    }

    /// All nodes. The first is the first letter of the first word.
    pub(super) fn top(&self) -> Range<usize> {
        0..self.0.len()
    }

    /// A node's descendants. The first is its first child, and the range ends at its next sibling.
    pub(super) fn below(&self, node: usize) -> Range<usize> {
        node + 1..(self.0[node] >> END_SHIFT) as usize
    }

    pub(super) fn letter(&self, node: usize) -> u8 {
        b'a' + (self.0[node] & LETTER_BITS) as u8
    }

    pub(super) fn is_word(&self, node: usize) -> bool {
        self.0[node] & WORD_BIT != 0
    }

    /// The sibling with this letter, among those that start the range.
    pub(super) fn child(&self, mut siblings: Range<usize>, letter: u8) -> Option<usize> {
        while siblings.start < siblings.end && self.letter(siblings.start) <= letter {
            if self.letter(siblings.start) == letter {
                return Some(siblings.start);
            }
            siblings.start = self.below(siblings.start).end;
        }
        None
    }
}

/// Makes a trie in one pass from words of `a` to `z` in the order of the alphabet.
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

    pub fn finish(mut self) -> Trie {
        self.close(0);
        self.nodes.shrink_to_fit();
        Trie(self.nodes)
    }
}
