//! What the first release made public, under the paths and with the types that it had there. The server
//! uses none of it.

pub mod storage;
mod storage_types;

pub mod app {
    use std::net::{Ipv4Addr, SocketAddr};

    use crate::{config::Config, hosting::Hosting, state::Storage};
    pub use crate::{
        server::{chores::sweep, routes::router},
        state::{App, Services},
    };

    pub fn new(config: Config, storage: Storage) -> App {
        let listening =
            SocketAddr::new(config.host.parse().unwrap_or(Ipv4Addr::LOCALHOST.into()), config.port);
        crate::state::new(config, Hosting::default(), listening, storage.0)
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
