//! The screens that belong to no one game.

pub mod about;
pub mod challenge;
pub mod daily;
pub mod home;
pub mod host;
pub mod profile;
pub mod scores;
pub mod settings;
pub mod statistics;
