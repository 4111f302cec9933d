//! The handlers, a module for each resource. Here a cause becomes a status and a sentence.

pub mod causes;
pub mod challenges;
pub mod definitions;
mod denials;
pub mod gifts;
pub mod groups;
pub mod health;
pub mod host;
pub mod pictures;
pub mod players;
pub mod previews;
pub mod qr;
pub mod replays;
pub mod results;
pub mod rooms;
pub mod saves;
pub mod score_file;
pub mod scores;
mod storing;
pub mod sync;
