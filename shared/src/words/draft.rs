//! The word that a player is putting together, before it is a move.

use super::{Board, Mode, SIDE, TILES, find, neighbours};

/// The chosen tiles, in the order of the word.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft(Vec<u8>);

impl Draft {
    pub fn tiles(&self) -> &[u8] {
        &self.0
    }

    /// Chooses a tile, or lets it go if it was chosen. A path cannot have a gap, so it is cut short
    /// there, and a tile that does not touch its end starts a new one.
    pub fn press(&mut self, tile: u8, mode: Mode) {
        match (self.0.iter().position(|&chosen| chosen == tile), mode) {
            (Some(index), Mode::Classic) => _ = self.0.remove(index),
            (Some(index), Mode::Path) => self.0.truncate(index),
            (None, Mode::Path) if !self.reaches(tile) => self.0 = vec![tile],
            (None, _) => self.0.push(tile),
        }
    }

    /// Follows a finger along a path: on to a free neighbour, or one step back.
    pub fn drag(&mut self, tile: u8) {
        if matches!(self.0[..], [.., before, _] if before == tile) {
            self.0.pop();
        } else if self.reaches(tile) {
            self.0.push(tile);
        }
    }

    /// Adds a typed letter, and says whether the board has a tile for it. A path moves to other
    /// tiles if only those lead on to the letter.
    pub fn write(&mut self, letter: u8, board: &Board, mode: Mode) -> bool {
        let mut word = board.spell(&self.0, mode);
        if mode == Mode::Path && letter == b'u' && word.ends_with("qu") {
            return true;
        }
        let is_free =
            |&tile: &u8| if mode == Mode::Path { self.reaches(tile) } else { !self.0.contains(&tile) };
        if let Some(tile) =
            (0..TILES as u8).filter(is_free).find(|&tile| board.0[usize::from(tile)] == letter)
        {
            self.0.push(tile);
            return true;
        }
        word.push(letter.into());
        find::trace(board, mode, &word).map(|tiles| self.0 = tiles).is_some()
    }

    /// Takes the last tile back.
    pub fn erase(&mut self) {
        self.0.pop();
    }

    fn reaches(&self, tile: u8) -> bool {
        !self.0.contains(&tile) && self.0.last().is_none_or(|&last| neighbours(last, tile, SIDE))
    }
}
