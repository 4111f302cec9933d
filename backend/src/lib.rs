//! Puzzlebox's server and command line. Its modules are floors, listed from the top: each imports only
//! from those below it.

mod released;

pub mod cli;

pub mod server;

mod api;

pub mod http;

mod state;

mod referee;

pub mod storage;

pub mod error;

pub mod assets;
pub mod clock;
pub mod config;
pub mod random;
mod spreadsheet;

pub use released::{app, pictures, players};
