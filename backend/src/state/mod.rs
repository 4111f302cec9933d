//! What all requests share.

mod cache;
pub mod client;
pub mod rate;

use std::sync::Arc;

use cache::PageCache;
use pictures::{Fetcher, Limits, Studio};
use rate::Rates;

use crate::{config::Config, referee::Referee, storage::Storage};

pub type App = Arc<Services>;

pub struct Services {
    pub config: Config,
    pub storage: Storage,
    pub pictures: Pictures,
    pub(crate) referee: Referee,
    pub(crate) rates: Rates,
    pub(crate) pages: PageCache,
}

pub fn new(config: Config, storage: Storage) -> App {
    Arc::new(Services {
        pictures: Pictures::new(&config),
        referee: Referee::new(),
        rates: Rates::new(config.rate_limit),
        pages: PageCache::default(),
        storage,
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
