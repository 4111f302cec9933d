//! What the first release made public, under the paths and with the types that it had there. The server
//! uses none of it.

pub mod storage;
mod storage_types;

pub mod app {
    use crate::{config::Config, state::Storage};
    pub use crate::{
        server::routes::{router, sweep},
        state::{App, Services},
    };

    pub fn new(config: Config, storage: Storage) -> App {
        crate::state::new(config, storage.0)
    }
}

pub mod pictures {
    pub use crate::{
        api::pictures::{routes, sweep},
        state::Pictures,
    };
}

pub mod players {
    pub use crate::{
        api::players::{routes, tidy_name},
        database::Player,
        http::{CookieJar, Visitor},
    };
}

impl From<crate::error::Error> for crate::cli::input::Failure {
    fn from(error: crate::error::Error) -> Self {
        Self::Other(error.detail().to_owned())
    }
}
