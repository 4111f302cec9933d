//! The game's screens.

pub use crate::swap::CARD;
