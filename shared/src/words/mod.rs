//! The word game.

/// The words that the game accepts.
pub struct Dictionary;
