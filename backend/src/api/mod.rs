//! The handlers, a module for each resource. Here a cause becomes a status and a sentence.

pub mod causes;
pub mod challenges;
pub mod definitions;
pub mod pictures;
pub mod players;
pub mod replays;
pub mod results;
pub mod saves;
pub mod score_file;
pub mod scores;
pub mod sync;
