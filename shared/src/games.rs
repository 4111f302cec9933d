//! The list of games, for code that meets a game by its name.

use crate::{
    coach::{Measure, Topic},
    daily,
    game::{Edition, Game, Level, Refusal, Resources, Table},
    play::Play,
    race::{self, Racer},
    random::Seed,
    record::{Id, Record},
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

    pub const fn of_edition<G: Game>(edition: Edition) -> Self {
        Self { name: edition.name, ..Self::of::<G>() }
    }

    /// Every edition of every game in the order of [`GAMES`], and then the modes that have rules of their own.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        EDITIONS.iter().copied().flatten()
    }

    /// The game or the edition of this name.
    pub fn find(name: &str) -> Option<&'static Self> {
        Self::all().find(|listing| listing.name == name)
    }

    /// Whether it has public tables, and with them a daily board and pages of its own.
    pub fn is_competitive(&self) -> bool {
        !self.tables.is_empty()
    }

    /// The name of the game that this is an edition or a mode of: `words` for `words-de`, and for `words` itself.
    pub fn game(&self) -> &'static str {
        self.name.split('-').next().unwrap_or(self.name)
    }

    pub fn table(&self, id: &str) -> Option<Table> {
        self.tables.iter().chain([&self.daily_table]).find(|table| table.id == id).copied()
    }
}

/// A listing for each of a game's `N` editions.
const fn editions<G: Game, const N: usize>() -> [Listing; N] {
    let mut listings = [Listing::of::<G>(); N];
    let mut index = 0;
    while index < N {
        listings[index] = Listing::of_edition::<G>(G::EDITIONS[index]);
        index += 1;
    }
    listings
}

fn is_edition_of<G: Game>(name: &str) -> bool {
    Edition::find::<G>(name).is_some()
}

macro_rules! games {
    (games: $($game:ty),+; modes: $($mode:ty),+;) => {
        /// Each game once, by its first edition.
        pub const GAMES: &[Listing] = &[$(Listing::of::<$game>()),+];

        by_name!($($game),+, $($mode),+);
    };
}

macro_rules! by_name {
    ($($game:ty),+) => {
        const EDITIONS: &[&[Listing]] = &[$(&editions::<$game, { <$game>::EDITIONS.len() }>()),+];

        /// [`verify::replay`] for whichever game the record is of.
        pub fn replay(record: &Record) -> Result<Verdict, Rejection> {
            match record.game.as_str() {
                $(name if is_edition_of::<$game>(name) => verify::replay::<$game>(record),)+
                _ => Err(Rejection::UnknownGame),
            }
        }

        /// [`verify::verify`] for whichever game the record is of.
        pub fn verify(record: &Record, resources: &Resources) -> Result<Verdict, Rejection> {
            match record.game.as_str() {
                $(name if is_edition_of::<$game>(name) => verify::verify::<$game>(record, resources),)+
                _ => Err(Rejection::UnknownGame),
            }
        }

        /// Whether a record's moves took less time than hands need, by [`Game::least_millis`].
        pub fn is_too_fast(record: &Record) -> bool {
            match record.game.as_str() {
                $(name if is_edition_of::<$game>(name) => verify::is_too_fast::<$game>(record),)+
                _ => false,
            }
        }

        /// [`verify::levels`] for whichever game the record is of.
        pub fn levels(record: &Record) -> Vec<Level> {
            match record.game.as_str() {
                $(name if is_edition_of::<$game>(name) => verify::levels::<$game>(record),)+
                _ => Vec::new(),
            }
        }

        /// Whether a table is one of a game's [`Game::LEVEL_TABLES`].
        pub fn is_level_table(game: &str, table: &str) -> bool {
            $((is_edition_of::<$game>(game) && <$game>::LEVEL_TABLES.contains(&table)))||+
        }

        /// Whether a game's boards are cut from a picture.
        pub fn is_pictured(game: &str) -> bool {
            $((is_edition_of::<$game>(game) && <$game>::PICTURED))||+
        }

        /// A game's [`Game::PAGES`].
        pub(crate) fn pages(game: &str) -> &'static [&'static str] {
            match game {
                $(name if is_edition_of::<$game>(name) => <$game>::PAGES,)+
                _ => &[],
            }
        }

        /// A game's [`Game::TOPICS`] and [`Game::MEASURES`].
        pub(crate) fn coached(game: &str) -> (&'static [Topic], &'static [Measure]) {
            match game {
                $(name if is_edition_of::<$game>(name) => (<$game>::TOPICS, <$game>::MEASURES),)+
                _ => (&[], &[]),
            }
        }

        /// The seed of a game's daily board.
        pub fn daily_seed(game: &str, day: u32) -> Option<Seed> {
            match Listing::find(game).filter(|listing| listing.is_competitive())?.name {
                $(name if is_edition_of::<$game>(name) => Some(daily::board_of_edition::<$game>(name, day).0),)+
                _ => None,
            }
        }

        /// A board that several players get alike, as a record that is dealt up to the start of its clock.
        /// Without settings it has the game's usual ones.
        pub fn shared_board(id: Id, game: &str, settings: Option<&str>, seed: Seed, resources: &Resources) -> Result<Record, Refusal> {
            $(if let Some(edition) = Edition::find::<$game>(game) {
                return race::deal::<$game>(id, edition, settings, seed, resources);
            })+
            Err(Rejection::UnknownGame.to_string().into())
        }

        /// Follows one player over a [`shared_board`].
        pub fn racer(board: &Record) -> Result<Box<dyn Racer>, Rejection> {
            match board.game.as_str() {
                $(name if is_edition_of::<$game>(name) => Ok(race::racer::<$game>(board)?),)+
                _ => Err(Rejection::UnknownGame),
            }
        }

        /// The settings under which the record's seed gives another player the same board.
        pub fn rematch(record: &Record) -> Result<String, Rejection> {
            match record.game.as_str() {
                $(name if is_edition_of::<$game>(name) => Ok(Play::<$game>::resume(record)?.game().rematch().to_string()),)+
                _ => Err(Rejection::UnknownGame),
            }
        }
    };
}

games! {
    games: crate::swap::Swap, crate::slide::Slide, crate::mines::Mines, crate::words::Words;
    modes: crate::swap::Relaxed;
}
