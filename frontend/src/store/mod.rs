//! What the browser keeps, and the driver that keeps it in step with the server. The decisions are
//! the `sync` crate's; this is its storage and its network.

pub mod account;
mod browser;
pub mod challenges;
pub mod coaching;
pub mod digests;
mod games;
pub mod given_up;
pub mod pictures;
pub mod results;
pub mod sync;
mod upgrade;

use ::sync::Device;
pub use ::sync::{Notes, SavedGame};
pub use browser::{Summarise, Summary};
pub use games::*;

/// Opens what is stored, and begins to sync it.
pub fn start(summarise: Summarise) {
    browser::start(summarise);
    upgrade::from_format_1();
    crate::platform::site::take_public_url(browser::Browser.overview());
    browser::tidy();
    sync::start();
}
