//! The word that a player is putting together, before it is a move.

mod typing;

use self::typing::Typing;
use super::{Board, Mode, SIDE, TILES, find, neighbours};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    /// The chosen tiles, in the order of the word.
    tiles: Vec<u8>,
    /// The keys that chose the last of them, if keys did.
    typing: Option<Typing>,
}

impl Draft {
    pub fn tiles(&self) -> &[u8] {
        &self.tiles
    }

    /// Chooses a tile, or lets it go if it was chosen. A path cannot have a gap, so it is cut short
    /// there, and a tile that does not touch its end starts a new one.
    pub fn press(&mut self, tile: u8, mode: Mode) {
        self.typing = None;
        match (self.tiles.iter().position(|&chosen| chosen == tile), mode) {
            (Some(index), Mode::Classic) => _ = self.tiles.remove(index),
            (Some(index), Mode::Path) => self.tiles.truncate(index),
            (None, Mode::Path) if !reaches(&self.tiles, tile) => self.tiles = vec![tile],
            (None, _) => self.tiles.push(tile),
        }
    }

    /// Follows a finger along a path: on to a free neighbour, or one step back.
    pub fn drag(&mut self, tile: u8) {
        self.typing = None;
        if matches!(self.tiles[..], [.., before, _] if before == tile) {
            self.tiles.pop();
        } else if reaches(&self.tiles, tile) {
            self.tiles.push(tile);
        }
    }

    /// Adds a letter, given as [`Board::letters`] has it, and says whether the board has a tile for it.
    /// A path moves to other tiles if only those lead on to the letter.
    pub fn write(&mut self, letter: u8, board: &Board, mode: Mode) -> bool {
        with_letter(&self.tiles, letter, board, mode)
            .map(|tiles| *self = Self { tiles, typing: None })
            .is_some()
    }

    /// As [`Self::write`], for a character from any keyboard. A plain letter also stands for its dotted
    /// or hooked twin, where the board has no tile for the letter itself or an apostrophe follows.
    pub fn type_key(&mut self, key: char, board: &Board, mode: Mode) -> bool {
        let mut typing = self.typing.clone().unwrap_or_else(|| Typing::after(&self.tiles));
        typing.add(key, board.language());
        let tiles = typing.read(board, mode, &|_| true);
        tiles.map(|tiles| *self = Self { tiles, typing: Some(typing) }).is_some()
    }

    /// The tiles to submit. Typed keys may stand for other letters than those shown, and then these are
    /// the first that make a word: "isik" is IŞIK, and "tuer" is TÜR.
    pub fn meant(&self, board: &Board, mode: Mode, is_word: &dyn Fn(&[u8]) -> bool) -> Vec<u8> {
        let typing = self.typing.clone().filter(|_| !is_word(&self.tiles));
        typing.and_then(|mut typing| typing.read(board, mode, is_word)).unwrap_or_else(|| self.tiles.clone())
    }

    /// Takes the last tile back.
    pub fn erase(&mut self) {
        self.tiles.pop();
        self.typing = self.typing.take().and_then(|typing| typing.cut_to(self.tiles.len()));
    }
}

fn reaches(path: &[u8], tile: u8) -> bool {
    !path.contains(&tile) && path.last().is_none_or(|&last| neighbours(last, tile, SIDE))
}

/// Tiles that spell one letter more than these.
fn with_letter(tiles: &[u8], letter: u8, board: &Board, mode: Mode) -> Option<Vec<u8>> {
    let (mut word, small) = (board.spell(tiles, mode), board.language().small(letter));
    if mode == Mode::Path && small == 'u' && word.ends_with("qu") {
        return Some(tiles.to_vec());
    }
    let is_free = |&tile: &u8| if mode == Mode::Path { reaches(tiles, tile) } else { !tiles.contains(&tile) };
    match (0..TILES as u8).filter(is_free).find(|&tile| board.letters()[usize::from(tile)] == letter) {
        Some(tile) => Some([tiles, &[tile]].concat()),
        None => {
            word.push(small);
            find::trace(board, mode, &word)
        }
    }
}
