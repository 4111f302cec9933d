//! What all requests share.

mod cache;
pub mod client;
pub mod quotas;
pub mod rate;
pub mod upload_turns;

use std::{
    net::SocketAddr,
    sync::{Arc, atomic::AtomicI64},
};

use cache::PageCache;
use pictures::{Fetcher, Limits, Studio};
use quotas::Quotas;
use rate::{Guesses, Rates};
use tokio::sync::watch;
use upload_turns::UploadTurns;

use crate::{config::Config, database::Database, hosting::Hosting, live::Rooms, referee::Referee};

pub type App = Arc<Services>;

pub struct Services {
    pub config: Config,
    /// The database again, for callers of the library.
    pub storage: Storage,
    pub(crate) hosting: Hosting,
    pub(crate) listening: SocketAddr,
    pub(crate) database: Database,
    pub(crate) quotas: Quotas,
    pub pictures: Pictures,
    pub(crate) referee: Referee,
    pub(crate) rates: Rates,
    pub(crate) code_guesses: Guesses,
    pub(crate) pages: PageCache,
    pub(crate) rooms: Arc<Rooms>,
    /// Is told of each request to the API. Chores wait for it, so that an idle server makes no queries.
    pub(crate) activity: watch::Sender<()>,
}

/// The database as the library offers it. Its methods are in `released`.
#[derive(Clone)]
pub struct Storage(pub(crate) Database);

pub fn new(config: Config, hosting: Hosting, listening: SocketAddr, database: Database) -> App {
    Arc::new(Services {
        pictures: Pictures::new(&config),
        referee: Referee::new(),
        rates: Rates::new(config.rate_limit),
        code_guesses: Guesses::new(),
        pages: PageCache::default(),
        rooms: Rooms::new(database.clone()),
        storage: Storage(database.clone()),
        quotas: Quotas::new(database.clone(), hosting.storage_limit, config.rate_limit),
        activity: watch::Sender::new(()),
        database,
        config,
        hosting,
        listening,
    })
}

/// What the picture routes share.
pub struct Pictures {
    pub(crate) studio: Studio,
    pub(crate) turns: UploadTurns,
    /// When the latest upload was made that may still be stored, or 0.
    pub(crate) latest_upload: AtomicI64,
}

impl Pictures {
    pub fn new(config: &Config) -> Self {
        let fetcher = Fetcher::new(config.allow_private_urls).expect("the TLS roots are built in");
        Self {
            studio: Studio::new(Limits::default(), fetcher),
            turns: UploadTurns::default(),
            latest_upload: AtomicI64::default(),
        }
    }
}
