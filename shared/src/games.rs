//! The list of games, for code that meets a game by its name.

use crate::{
    daily,
    game::{Game, Resources, Table},
    play::Play,
    random::Seed,
    record::Record,
    verify::{self, Rejection, Verdict},
};

/// What is known of a game without playing it.
#[derive(Clone, Copy, Debug)]
pub struct Listing {
    pub name: &'static str,
    pub tables: &'static [Table],
    pub daily_table: Table,
}

impl Listing {
    pub const fn of<G: Game>() -> Self {
        Self { name: G::NAME, tables: G::TABLES, daily_table: G::DAILY_TABLE }
    }

    pub fn find(name: &str) -> Option<&'static Self> {
        GAMES.iter().find(|listing| listing.name == name)
    }

    pub fn table(&self, id: &str) -> Option<Table> {
        self.tables.iter().chain([&self.daily_table]).find(|table| table.id == id).copied()
    }
}

macro_rules! games {
    ($($game:ty),+ $(,)?) => {
        pub const GAMES: &[Listing] = &[$(Listing::of::<$game>()),+];

        /// [`verify::replay`] for whichever game the record is of.
        pub fn replay(record: &Record) -> Result<Verdict, Rejection> {
            match record.game.as_str() {
                $(<$game>::NAME => verify::replay::<$game>(record),)+
                _ => Err(Rejection::UnknownGame),
            }
        }

        /// [`verify::verify`] for whichever game the record is of.
        pub fn verify(record: &Record, resources: &Resources) -> Result<Verdict, Rejection> {
            match record.game.as_str() {
                $(<$game>::NAME => verify::verify::<$game>(record, resources),)+
                _ => Err(Rejection::UnknownGame),
            }
        }

        /// Whether a record's moves took less time than hands need, by [`Game::least_millis`].
        pub fn is_too_fast(record: &Record) -> bool {
            match record.game.as_str() {
                $(<$game>::NAME => verify::is_too_fast::<$game>(record),)+
                _ => false,
            }
        }

        /// The seed of a game's daily board.
        pub fn daily_seed(game: &str, day: u32) -> Option<Seed> {
            match game {
                $(<$game>::NAME => Some(daily::board::<$game>(day).0),)+
                _ => None,
            }
        }

        /// The settings under which the record's seed gives another player the same board.
        pub fn rematch(record: &Record) -> Result<String, Rejection> {
            match record.game.as_str() {
                $(<$game>::NAME => Ok(Play::<$game>::resume(record)?.game().rematch().to_string()),)+
                _ => Err(Rejection::UnknownGame),
            }
        }
    };
}

games! {
    crate::swap::Swap,
    crate::slide::Slide,
    crate::mines::Mines,
    crate::words::Words,
}
