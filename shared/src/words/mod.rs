//! The word game: make words from 25 letters, in any order (Classic) or along neighbours (Path).
//! Each [`Language`] is an edition of it.

mod board;
pub(crate) mod coach;
mod dealing;
mod definition;
mod dictionary;
mod draft;
mod fault;
pub mod find;
mod language;
mod notation;
mod trie;

pub use board::{Board, Letters, SIDE, TILES, neighbours, plain_letter, value, worth};
pub use dealing::{ENOUGH_CLASSIC, ENOUGH_PATH};
pub use definition::{Definition, Sense};
pub use dictionary::Dictionary;
pub use draft::Draft;
pub use fault::Fault;
pub use language::Language;
pub use notation::{Mode, Move, Settings};
pub use trie::{LONGEST_WORD, Trie};

use crate::{
    coach::{Measure, Topic},
    daily,
    game::{Edition, Game, Millis, Order, Outcome, Progress, Refusal, Resources, Table},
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
    /// In small letters, as its tiles spell it.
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
    /// The game before anything is dealt. [`Game::new`] gives the English one.
    pub fn in_language(language: Language, settings: Settings) -> Self {
        let empty = (0..TILES as u8).collect();
        Self { settings, board: Board::blank(language), empty, turns: Vec::new(), ended: None }
    }

    pub fn language(&self) -> Language {
        self.board.language()
    }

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
        self.turns.iter().map(|turn| self.language().worth(&turn.word)).sum()
    }

    /// The word that the tiles spell, if the rules allow it. The dictionary is left to `audit`.
    pub fn word(&self, tiles: &[u8]) -> Result<String, Refusal> {
        Ok(self.spelled(tiles)?)
    }

    /// The word that the tiles would play at a time on the clock: what `apply` and `audit` ask together.
    pub fn check(&self, tiles: &[u8], at: Millis, resources: &Resources) -> Result<String, Fault> {
        self.in_time(at)?;
        self.known(tiles, resources)
    }

    fn in_time(&self, at: Millis) -> Result<(), Fault> {
        match self.time_limit() {
            _ if self.is_over() => Err(Fault::GameOver),
            Some(limit) if at >= limit => Err(Fault::TimeUp),
            _ => Ok(()),
        }
    }

    fn known(&self, tiles: &[u8], resources: &Resources) -> Result<String, Fault> {
        let (dictionary, word) = (self.dictionary(resources)?, self.spelled(tiles)?);
        if dictionary.all().contains(&word) { Ok(word) } else { Err(Fault::NotInDictionary) }
    }

    fn spelled(&self, tiles: &[u8]) -> Result<String, Fault> {
        if self.needs_deal() {
            return Err(Fault::NotDealt);
        }
        for (index, tile) in tiles.iter().enumerate() {
            if usize::from(*tile) >= TILES || tiles[..index].contains(tile) {
                return Err(Fault::NoSuchTile);
            }
        }
        let mode = self.settings.mode;
        if mode == Mode::Path && !tiles.windows(2).all(|pair| neighbours(pair[0], pair[1], SIDE)) {
            return Err(Fault::NotTouching);
        }
        let word = self.board.spell(tiles, mode);
        if word.chars().count() < mode.shortest_word() {
            return Err(Fault::TooShort(mode));
        }
        if played(&self.turns, &word) { Err(Fault::AlreadyFound) } else { Ok(word) }
    }

    fn dictionary<'a>(&self, resources: &'a Resources) -> Result<&'a Dictionary, Fault> {
        let dictionary = resources.dictionary.as_deref();
        dictionary.filter(|dictionary| dictionary.language() == self.language()).ok_or(Fault::NoDictionary)
    }

    fn finish(&mut self, at: Millis) {
        self.ended = Some(self.time_limit().map_or(at, |limit| at.min(limit)));
    }
}

fn played(turns: &[Turn], word: &str) -> bool {
    turns.iter().any(|turn| turn.word == word)
}

const fn table(id: &'static str, mode: &'static str) -> Table {
    Table { id, mode, variant: "", order: Order::HighestScore, race: true }
}

impl Game for Words {
    const NAME: &'static str = Language::ENGLISH.edition().name;
    const VERSION: u32 = Language::ENGLISH.edition().version;
    const PAGES: &'static [&'static str] = &["scores"];
    const TOPICS: &'static [Topic] = &[Topic::LongerWord, Topic::BetterWord];
    const MEASURES: &'static [Measure] = &[Measure::Score, Measure::WordShare, Measure::PointsPerWord];
    const EDITIONS: &'static [Edition] = &{
        let mut editions = [Language::ENGLISH.edition(); Language::COUNT];
        let mut index = 0;
        while index < Language::COUNT {
            editions[index] = Language::ALL[index].edition();
            index += 1;
        }
        editions
    };
    const TABLES: &'static [Table] = &[table("classic", "Classic"), table("path", "Path")];
    const DAILY_TABLE: Table = table(daily::TABLE, "Daily");

    type Settings = Settings;
    type Deal = Letters;
    type Move = Move;

    fn new(&settings: &Settings) -> Self {
        Self::in_language(Language::ENGLISH, settings)
    }

    fn in_edition(edition: Edition, &settings: &Settings) -> Self {
        Self::in_language(Language::of_game(edition.name).unwrap_or_default(), settings)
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
        Ok(dealing::deal(self, random, self.dictionary(resources)?.counted()))
    }

    fn take_deal(&mut self, letters: &Letters) -> Result<(), Refusal> {
        let letters = self.language().codes(&letters.0).ok_or(board::NOT_LETTERS)?;
        if letters.len() != self.empty.len() {
            return Err("A deal has one letter for each tile that needs one.".into());
        }
        self.board = self.board.refilled(&self.empty, &letters);
        self.empty.clear();
        Ok(())
    }

    fn apply(&mut self, step: &Move, at: Millis) -> Result<(), Refusal> {
        match step {
            _ if self.is_over() => return Err(Fault::GameOver.into()),
            Move::End if self.board().is_none() => return Err("The game has not started.".into()),
            Move::End => self.finish(at),
            Move::Word(tiles) => {
                self.in_time(at)?;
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
        if let Move::Word(tiles) = step {
            self.known(tiles, resources)?;
        }
        Ok(())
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

    fn progress(&self) -> Progress {
        Progress { gained: self.score() as i32, setbacks: 0 }
    }

    fn closing_move(&self) -> Option<Move> {
        self.clock_runs().then_some(Move::End)
    }

    fn tables(&self) -> Vec<&'static str> {
        let counts = self.is_over() && !self.turns.is_empty() && !self.settings.practice;
        if counts { vec![self.settings.mode.name()] } else { Vec::new() }
    }
}
