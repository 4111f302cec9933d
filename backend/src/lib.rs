//! Puzzlebox's server and command line. Its modules are floors, listed from the top: each imports only
//! from those below it.

#[cfg(test)]
mod simulation;

mod released;

pub mod cli;

pub mod server;

mod api;

pub mod http;

mod state;

pub mod error;

mod live;

mod referee;
mod score_file;

mod database;

mod ranking;
mod sentences;
mod together;

mod addresses;
pub mod assets;
pub mod clock;
pub mod config;
mod hosting;
pub mod random;
mod secrets;
mod spreadsheet;

pub use released::{app, pictures, players, storage};
