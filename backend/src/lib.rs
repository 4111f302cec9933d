//! Puzzlebox's server and command line.

pub mod app;
pub mod assets;
mod challenges;
pub mod cli;
pub mod clock;
pub mod config;
mod definitions;
pub mod error;
pub mod http;
pub mod pictures;
pub mod players;
pub mod random;
mod referee;
mod results;
mod saves;
mod scores;
pub mod server;
mod spreadsheet;
pub mod storage;
