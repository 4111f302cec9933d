//! Finds the words that a board allows. Letters are given as [`Board::letters`] has them.

use std::ops::{ControlFlow, Range};

use super::{Board, Mode, SIDE, TILES, Trie, Turn, neighbours, played};

/// Calls `visit`, until it breaks, with each word of two letters or more that the letters allow in
/// any order. The words come in the order of the alphabet.
pub fn anagrams(words: &Trie, letters: &[u8], visit: &mut dyn FnMut(&str) -> ControlFlow<()>) {
    let mut stock = [0_u32; 32];
    for &letter in letters.iter().filter(|&&letter| words.language().letter(letter).is_some()) {
        stock[usize::from(letter - b'a')] += 1;
    }
    let _ = Anagrams { words, stock, word: String::new(), visit }.extend(words.top(), 1);
}

struct Anagrams<'a> {
    words: &'a Trie,
    stock: [u32; 32],
    word: String,
    visit: &'a mut dyn FnMut(&str) -> ControlFlow<()>,
}

impl Anagrams<'_> {
    /// With one of the siblings, the word is `length` letters long.
    fn extend(&mut self, siblings: Range<usize>, length: usize) -> ControlFlow<()> {
        let mut node = siblings.start;
        while node < siblings.end {
            let letter = self.words.letter(node);
            let slot = usize::from(letter - b'a');
            if self.stock[slot] > 0 {
                self.stock[slot] -= 1;
                self.word.push(self.words.language().small(letter));
                if self.words.is_word(node) && length >= Mode::Classic.shortest_word() {
                    (self.visit)(&self.word)?;
                }
                self.extend(self.words.below(node), length + 1)?;
                self.word.pop();
                self.stock[slot] += 1;
            }
            node = self.words.next(node);
        }
        ControlFlow::Continue(())
    }
}

/// Is given a word and its tiles, and says whether to go on.
pub type PathVisitor<'a> = &'a mut dyn FnMut(&str, &[u8]) -> ControlFlow<()>;

/// Calls `visit`, until it breaks, once with each word of three letters or more that runs along
/// neighbouring tiles of a square board. `q` stands for "qu".
pub fn paths(words: &Trie, letters: &[u8], visit: PathVisitor) {
    let count = letters.len().min(TILES) as u8;
    let side = count.isqrt();
    let around = |tile| (0..count).filter(|&to| neighbours(tile, to, side)).fold(0, |set, to| set | 1 << to);
    let mut search = Paths {
        words,
        letters,
        around: (0..count).map(around).collect(),
        seen: Vec::new(),
        word: String::new(),
        tiles: Vec::new(),
        visit,
    };
    let _ = search.extend(words.top(), (1 << count) - 1, 0);
}

struct Paths<'a> {
    words: &'a Trie,
    letters: &'a [u8],
    /// Each tile's neighbours, a bit each.
    around: Vec<u32>,
    /// The words that have been visited, sorted, since a word may have many paths.
    seen: Vec<String>,
    word: String,
    tiles: Vec<u8>,
    visit: PathVisitor<'a>,
}

impl Paths<'_> {
    fn extend(&mut self, siblings: Range<usize>, mut next: u32, used: u32) -> ControlFlow<()> {
        while next != 0 {
            let tile = next.trailing_zeros() as usize;
            next &= next - 1;
            let (language, code) = (self.words.language(), self.letters[tile]);
            let Some(letter) = language.letter(code).map(|letter| letter.small) else { continue };
            let mut node = self.words.child(siblings.clone(), code);
            if letter == 'q' {
                node = node.and_then(|q| self.words.child(self.words.below(q), language.code('u')?));
            }
            let Some(node) = node else { continue };
            let length = self.word.len();
            self.word.push(letter);
            if letter == 'q' {
                self.word.push('u');
            }
            self.tiles.push(tile as u8);
            if self.words.is_word(node)
                && self.word.chars().count() >= Mode::Path.shortest_word()
                && let Err(place) = self.seen.binary_search(&self.word)
            {
                self.seen.insert(place, self.word.clone());
                (self.visit)(&self.word, &self.tiles)?;
            }
            let used = used | 1 << tile;
            self.extend(self.words.below(node), self.around[tile] & !used, used)?;
            self.tiles.pop();
            self.word.truncate(length);
        }
        ControlFlow::Continue(())
    }
}

/// Visits the words of a board that are not among the turns. Classic's come without tiles.
pub(super) fn unplayed(words: &Trie, board: &Board, mode: Mode, turns: &[Turn], visit: PathVisitor) {
    let mut visit = |word: &str, tiles: &[u8]| {
        if played(turns, word) { ControlFlow::Continue(()) } else { visit(word, tiles) }
    };
    match mode {
        Mode::Classic => anagrams(words, board.letters(), &mut |word| visit(word, &[])),
        Mode::Path => paths(words, board.letters(), &mut visit),
    }
}

/// The `count` words of a board that are worth most and are not among the turns, the best first.
pub fn best(words: &Trie, board: &Board, mode: Mode, turns: &[Turn], count: usize) -> Vec<String> {
    let mut best: Vec<(u32, String)> = Vec::new();
    unplayed(words, board, mode, turns, &mut |word, _| {
        let points = board.language().worth(word);
        let place = best.iter().rposition(|other| other.0 >= points).map_or(0, |better| better + 1);
        if place < count {
            best.insert(place, (points, word.to_owned()));
            best.truncate(count);
        }
        ControlFlow::Continue(())
    });
    best.into_iter().map(|(_, word)| word).collect()
}

/// Tiles that spell the text on the board, whether or not it is a word. In Path, a last "q" without
/// its "u" is on the Qu tile already, so that a word can be followed while it is typed.
pub fn trace(board: &Board, mode: Mode, text: &str) -> Option<Vec<u8>> {
    fn extend(board: &Board, mode: Mode, text: &str, tiles: &mut Vec<u8>) -> bool {
        let mut letters = text.chars();
        let Some(letter) = letters.next() else { return true };
        if letter == 'q' && mode == Mode::Path && letters.next().is_some_and(|next| next != 'u') {
            return false;
        }
        let (Some(letter), rest) = (board.language().code(letter), letters.as_str()) else { return false };
        for tile in 0..TILES as u8 {
            let touches = mode == Mode::Classic || tiles.last().is_none_or(|&to| neighbours(to, tile, SIDE));
            if board.letters()[usize::from(tile)] == letter && touches && !tiles.contains(&tile) {
                tiles.push(tile);
                if extend(board, mode, rest, tiles) {
                    return true;
                }
                tiles.pop();
                // In Classic, another tile with the same letter would fare no better.
                if mode == Mode::Classic {
                    break;
                }
            }
        }
        false
    }
    let mut tiles = Vec::new();
    extend(board, mode, text, &mut tiles).then_some(tiles)
}
