//! The handlers, a module for each resource.

pub mod challenges;
pub mod definitions;
pub mod pictures;
pub mod players;
pub mod results;
pub mod saves;
pub mod score_file;
pub mod scores;
