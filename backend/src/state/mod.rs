//! What all requests share.

mod cache;
pub mod client;
pub mod rate;

use std::sync::Arc;

use cache::PageCache;
use pictures::{Fetcher, Limits, Studio};
use rate::{Guesses, Rates};

use crate::{config::Config, database::Database, live::Rooms, referee::Referee};

pub type App = Arc<Services>;

pub struct Services {
    pub config: Config,
    /// The database again, for callers of the library.
    pub storage: Storage,
    pub(crate) database: Database,
    pub pictures: Pictures,
    pub(crate) referee: Referee,
    pub(crate) rates: Rates,
    pub(crate) code_guesses: Guesses,
    pub(crate) pages: PageCache,
    pub(crate) rooms: Arc<Rooms>,
}

/// The database as the library offers it. Its methods are in `released`.
#[derive(Clone)]
pub struct Storage(pub(crate) Database);

pub fn new(config: Config, database: Database) -> App {
    Arc::new(Services {
        pictures: Pictures::new(&config),
        referee: Referee::new(),
        rates: Rates::new(config.rate_limit),
        code_guesses: Guesses::new(),
        pages: PageCache::default(),
        rooms: Rooms::new(database.clone()),
        storage: Storage(database.clone()),
        database,
        config,
    })
}

/// What the picture routes share.
pub struct Pictures {
    pub(crate) studio: Studio,
}

impl Pictures {
    pub fn new(config: &Config) -> Self {
        let fetcher = Fetcher::new(config.allow_private_urls).expect("the TLS roots are built in");
        Self { studio: Studio::new(Limits::default(), fetcher) }
    }
}
