//! What the browser keeps, and its copies on the server.

pub mod account;
pub mod challenges;
mod games;
pub mod outbox;
pub mod pictures;
pub mod results;
pub mod sync;

pub use games::*;
