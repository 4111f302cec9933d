//! What the first release made public, under the paths that it had there. The server uses none of it.

pub mod app {
    pub use crate::{
        server::routes::{router, sweep},
        state::{App, Services, new},
    };
}

pub mod pictures {
    pub use crate::{
        api::pictures::{routes, sweep},
        state::Pictures,
    };
}

pub mod players {
    pub use crate::{
        api::players::routes,
        http::{CookieJar, Visitor},
        referee::tidy_name,
        storage::Player,
    };
}
