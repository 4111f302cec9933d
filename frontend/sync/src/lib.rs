//! Every decision that keeps a browser's games and the server's in step. There is no browser, network
//! or clock in here: the app drives it, and so does the server's simulation.
//!
//! A [`Machine`] looks at the [`Device`] and gives the next [`Step`]. Whoever drives it sends that
//! request and hands back the [`Reply`]. Every request can be repeated without harm.

mod account;
pub mod daily;
mod device;
mod game;
mod machine;
mod messages;
pub mod results;
pub mod screen;
pub mod tidying;
mod versions;

pub use account::{Account, Errand};
pub use device::Device;
pub use game::{Acknowledged, Notes, SavedGame, State};
pub use machine::{Heard, Machine};
pub use messages::{Purpose, Reply, Request, Step};
