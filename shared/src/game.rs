//! What every game has in common: settings, deals, moves, an outcome and the tables it enters.

use std::{borrow::Cow, sync::Arc};

use serde::{Deserialize, Serialize};

use crate::{
    coach::{Measure, Topic},
    notation::Notation,
    random::Random,
    words::Dictionary,
};

/// Time on a game's clock, which stands still during a pause.
pub type Millis = u32;

/// Why a setting, a deal or a move is not allowed, in a player's words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub Cow<'static, str>);

impl From<&'static str> for Refusal {
    fn from(reason: &'static str) -> Self {
        Self(reason.into())
    }
}

impl From<String> for Refusal {
    fn from(reason: String) -> Self {
        Self(reason.into())
    }
}

/// Data that rules consult but that is too large to travel with the code.
#[derive(Clone, Default)]
pub struct Resources {
    pub dictionary: Option<Arc<Dictionary>>,
}

/// One form of a game, such as the word game in German. It shares the game's rules, and has records,
/// tables and a daily board of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edition {
    /// As [`Game::NAME`]. After the first edition it is the game's name, a dash and a tag: `words-de`.
    pub name: &'static str,
    /// As [`Game::VERSION`], for this edition alone.
    pub version: u32,
}

impl Edition {
    pub(crate) fn find<G: Game>(name: &str) -> Option<Self> {
        G::EDITIONS.iter().find(|edition| edition.name == name).copied()
    }
}

/// A game in play. Every method is pure, and one that refuses leaves the state as it was.
pub trait Game: Clone + Send + Sync + 'static {
    /// The game's name in records, routes and folders.
    const NAME: &'static str;
    /// Raised whenever a seed deals something else than before, or `audit` judges differently.
    const VERSION: u32;
    /// The first has the game's own name and version.
    const EDITIONS: &'static [Edition] = &[Edition { name: Self::NAME, version: Self::VERSION }];
    /// The public tables, the default one first.
    const TABLES: &'static [Table];
    /// What the daily board's table is ordered by. Its id is [`crate::daily::TABLE`].
    const DAILY_TABLE: Table;
    /// The ids of those of [`Self::TABLES`] that single levels enter, and not whole games.
    const LEVEL_TABLES: &'static [&'static str] = &[];

    /// Whether its boards are cut from a picture.
    const PICTURED: bool = false;

    /// Its pages besides the first, as their addresses name them.
    const PAGES: &'static [&'static str] = &[];

    /// What there is to practise in it, the easiest first.
    const TOPICS: &'static [Topic] = &[];

    /// What its trends follow.
    const MEASURES: &'static [Measure] = &[];

    type Settings: Notation;
    type Deal: Notation + PartialEq;
    type Move: Notation;

    /// The game before anything is dealt.
    fn new(settings: &Self::Settings) -> Self;

    /// As [`Self::new`], for any of the game's editions.
    fn in_edition(_edition: Edition, settings: &Self::Settings) -> Self {
        Self::new(settings)
    }

    /// The settings of the daily board.
    fn daily(random: &mut Random) -> Self::Settings;

    /// Settings under which the same seed gives another player the very board of this game.
    fn rematch(&self) -> Self::Settings;

    /// What chance deals in this state. Bounded by attempts, never by time, so that it can be checked.
    fn deal(&self, random: &mut Random, resources: &Resources) -> Result<Self::Deal, Refusal>;

    /// Lays a deal on the board, if one is due and this one is well formed.
    fn take_deal(&mut self, deal: &Self::Deal) -> Result<(), Refusal>;

    /// Plays a move made at a time on the game's clock.
    fn apply(&mut self, step: &Self::Move, at: Millis) -> Result<(), Refusal>;

    /// Checks a move against the resources before it is applied. Saves and replays skip this, so
    /// that a word that was accepted stays accepted when the dictionary changes.
    fn audit(&self, _step: &Self::Move, _resources: &Resources) -> Result<(), Refusal> {
        Ok(())
    }

    /// The least time that hands need for a move in this state. It is far below what the best players
    /// take, and only its sum over a whole game is compared with the clock.
    fn least_millis(&self, _step: &Self::Move) -> Millis {
        0
    }

    /// Whether time passes in this state.
    fn clock_runs(&self) -> bool;

    /// When the clock runs out, for games that have a limit.
    fn time_limit(&self) -> Option<Millis> {
        None
    }

    /// Whether no further move is possible.
    fn is_over(&self) -> bool;

    /// The result, once there is one. A game of several levels has one before it is over.
    fn outcome(&self) -> Option<Outcome>;

    /// The ids of the tables that the outcome enters if the game is ranked.
    fn tables(&self) -> Vec<&'static str>;

    /// Whether a move of the game's own, such as an undo, has made it unranked.
    fn assisted(&self) -> bool {
        false
    }

    /// The level that was finished last, in a game whose levels are judged one by one.
    fn last_level(&self) -> Option<Level> {
        None
    }

    /// How far the player has come, in a way that gives nothing of the board away.
    fn progress(&self) -> Progress {
        Progress::default()
    }

    /// The [`Progress::gained`] of a finished board. `None` where the highest score wins, and not the first to finish.
    fn goal(&self) -> Option<i32> {
        None
    }

    /// The settings of a room that names none.
    fn usual_settings(random: &mut Random) -> Self::Settings {
        Self::daily(random)
    }

    /// This new game's settings, with every choice made that could give two players different boards.
    fn settings_for_everyone(&self, _random: &mut Random) -> Self::Settings {
        self.rematch()
    }

    /// The move that has to come before the board can be dealt.
    fn opening_move(&self) -> Option<Self::Move> {
        None
    }

    /// The move that ends the game where it stands and keeps its result, if there is one.
    fn closing_move(&self) -> Option<Self::Move> {
        None
    }
}

/// One finished level of a run, judged by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    /// The one of [`Game::LEVEL_TABLES`] that it enters if the run is ranked.
    pub table: Option<Table>,
    /// Of this level alone. Its time includes what mistakes have added.
    pub outcome: Outcome,
    /// From 1 to 3.
    pub stars: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// In the game's own measure, such as pieces placed or points. It rises as the game goes well.
    pub gained: i32,
    /// The moves so far that the game punished: wrong swaps, or a mine.
    pub setbacks: u32,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub won: bool,
    /// Points, in games that give them.
    pub score: i32,
    pub moves: u32,
    pub millis: Millis,
    /// The game's own measure of how far the player got: the side of the last level, the cells
    /// uncovered, the words found.
    pub reach: u32,
}

/// A public table of results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Table {
    pub id: &'static str,
    /// The mode that the table belongs to, as players read it: "Expert".
    pub mode: &'static str,
    /// What sets it apart from the mode's other tables: "No-guess". Empty if there are none.
    pub variant: &'static str,
    pub order: Order,
    /// A race against the clock takes only games that were paused for a minute at most.
    pub race: bool,
}

impl Table {
    /// Whether it takes a game that was paused for so long in all.
    pub fn allows_pauses_of(&self, paused: Millis) -> bool {
        !self.race || paused <= 60_000
    }
}

/// What a table puts first. Ties go to the faster game, then to the earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    HighestScore,
    FewestMoves,
    Fastest,
}

impl Order {
    /// A number that is lower for the better outcome.
    pub fn key(self, outcome: &Outcome) -> i64 {
        match self {
            Self::HighestScore => -i64::from(outcome.score),
            Self::FewestMoves => outcome.moves.into(),
            Self::Fastest => outcome.millis.into(),
        }
    }
}
