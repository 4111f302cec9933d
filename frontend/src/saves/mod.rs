//! Games and results as the browser keeps them, and their copies on the server.

mod list;
pub mod outbox;
pub mod results;
pub mod store;
pub mod sync;

pub use list::SavedGames;
