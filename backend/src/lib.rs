//! Puzzlebox's server and command line.

pub mod assets;
pub mod cli;
