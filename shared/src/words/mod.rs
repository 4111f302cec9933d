//! The word game: make words from 25 letters, in any order (Classic) or along neighbours (Path).

mod board;
mod dealing;
mod definition;
mod dictionary;
mod draft;
pub mod find;
mod notation;
mod trie;

pub use board::{Board, Letters, SIDE, TILES, neighbours, plain_letter, value, worth};
pub use dealing::{ENOUGH_CLASSIC, ENOUGH_PATH};
pub use definition::{Definition, Sense};
pub use dictionary::Dictionary;
pub use draft::Draft;
pub use notation::{Mode, Move, Settings};
pub use trie::{LONGEST_WORD, Trie};

use crate::{
    daily,
    game::{Game, Millis, Order, Outcome, Refusal, Resources, Table},
    random::Random,
    record::MAX_DEALS,
};

pub const TIME_LIMIT: Millis = 180_000;
/// A game ends by itself at this many words, since a record has no room for another deal.
pub const MAX_WORDS: usize = MAX_DEALS as usize - 1;
const WORDS_AT_A_GLANCE: usize = 10;

/// A word that was accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub word: String,
    pub tiles: Vec<u8>,
    /// The board that the word was taken from.
    pub board: Board,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Words {
    settings: Settings,
    board: Board,
    /// The tiles that wait for a letter.
    empty: Vec<u8>,
    turns: Vec<Turn>,
    ended: Option<Millis>,
}

impl Words {
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// Tiles that wait for a deal still show their last letter. `None` before the first deal.
    pub fn board(&self) -> Option<&Board> {
        (self.empty.len() < TILES || !self.turns.is_empty()).then_some(&self.board)
    }

    pub fn needs_deal(&self) -> bool {
        !self.empty.is_empty() && !self.is_over()
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn score(&self) -> u32 {
        self.turns.iter().map(|turn| worth(&turn.word)).sum()
    }

    /// The word that the tiles spell, if the rules allow it. The dictionary is left to `audit`.
    pub fn word(&self, tiles: &[u8]) -> Result<String, Refusal> {
        if self.needs_deal() {
            return Err("The letters have not been dealt yet.".into());
        }
        for (index, tile) in tiles.iter().enumerate() {
            if usize::from(*tile) >= TILES || tiles[..index].contains(tile) {
                return Err("A word uses each of the board's tiles once at most.".into());
            }
        }
        let mode = self.settings.mode;
        if mode == Mode::Path && !tiles.windows(2).all(|pair| neighbours(pair[0], pair[1], SIDE)) {
            return Err("Each tile must touch the one before it.".into());
        }
        let word = self.board.spell(tiles, mode);
        if word.len() < mode.shortest_word() {
            return Err(match mode {
                Mode::Classic => "Too short: a word has two letters or more.".into(),
                Mode::Path => "Too short: a word has three letters or more.".into(),
            });
        }
        if played(&self.turns, &word) { Err("Already found.".into()) } else { Ok(word) }
    }

    fn finish(&mut self, at: Millis) {
        self.ended = Some(self.time_limit().map_or(at, |limit| at.min(limit)));
    }
}

fn played(turns: &[Turn], word: &str) -> bool {
    turns.iter().any(|turn| turn.word == word)
}

fn dictionary(resources: &Resources) -> Result<&Dictionary, Refusal> {
    resources.dictionary.as_deref().ok_or_else(|| "The dictionary has not been loaded.".into())
}

const fn table(id: &'static str, mode: &'static str) -> Table {
    Table { id, mode, variant: "", order: Order::HighestScore, race: true }
}

impl Game for Words {
    const NAME: &'static str = "words";
    const VERSION: u32 = 1;
    const TABLES: &'static [Table] = &[table("classic", "Classic"), table("path", "Path")];
    const DAILY_TABLE: Table = table(daily::TABLE, "Daily");

    type Settings = Settings;
    type Deal = Letters;
    type Move = Move;

    fn new(&settings: &Settings) -> Self {
        let empty = (0..TILES as u8).collect();
        Self { settings, board: Board([b'a'; TILES]), empty, turns: Vec::new(), ended: None }
    }

    fn daily(_: &mut Random) -> Settings {
        Settings::default()
    }

    fn rematch(&self) -> Settings {
        self.settings
    }

    fn deal(&self, random: &mut Random, resources: &Resources) -> Result<Letters, Refusal> {
        if !self.needs_deal() {
            return Err("No tile needs a letter.".into());
        }
        Ok(dealing::deal(self, random, dictionary(resources)?.counted()))
    }

    fn take_deal(&mut self, letters: &Letters) -> Result<(), Refusal> {
        if letters.as_bytes().len() != self.empty.len() {
            return Err("A deal has one letter for each tile that needs one.".into());
        }
        self.board = self.board.refilled(&self.empty, letters.as_bytes());
        self.empty.clear();
        Ok(())
    }

    fn apply(&mut self, step: &Move, at: Millis) -> Result<(), Refusal> {
        match step {
            _ if self.is_over() => return Err("The game is over.".into()),
            Move::End if self.board().is_none() => return Err("The game has not started.".into()),
            Move::End => self.finish(at),
            Move::Word(_) if self.time_limit().is_some_and(|limit| at >= limit) => {
                return Err("Time is up.".into());
            }
            Move::Word(tiles) => {
                self.turns.push(Turn { word: self.word(tiles)?, tiles: tiles.clone(), board: self.board });
                if self.settings.mode == Mode::Classic {
                    self.empty.clone_from(tiles);
                }
                if self.turns.len() == MAX_WORDS {
                    self.finish(at);
                }
            }
        }
        Ok(())
    }

    fn audit(&self, step: &Move, resources: &Resources) -> Result<(), Refusal> {
        match step {
            Move::Word(tiles) if !dictionary(resources)?.all().contains(&self.word(tiles)?) => {
                Err("Not in the dictionary.".into())
            }
            _ => Ok(()),
        }
    }

    /// The first few words can be seen at a glance, and need only be typed. Each later one must be found.
    fn least_millis(&self, step: &Move) -> Millis {
        let Move::Word(tiles) = step else { return 0 };
        let letters = tiles.len() as Millis;
        if self.turns.len() < WORDS_AT_A_GLANCE { 10 * letters } else { 200 + 40 * letters }
    }

    fn clock_runs(&self) -> bool {
        self.board().is_some() && !self.is_over()
    }

    fn time_limit(&self) -> Option<Millis> {
        (!self.settings.practice).then_some(TIME_LIMIT)
    }

    fn is_over(&self) -> bool {
        self.ended.is_some()
    }

    fn outcome(&self) -> Option<Outcome> {
        let words = self.turns.len() as u32;
        let score = self.score() as i32;
        self.ended.map(|millis| Outcome { won: words > 0, score, moves: words, millis, reach: words })
    }

    fn tables(&self) -> Vec<&'static str> {
        let counts = self.is_over() && !self.turns.is_empty() && !self.settings.practice;
        if counts { vec![self.settings.mode.name()] } else { Vec::new() }
    }
}
