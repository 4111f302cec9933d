//! The rules of the games, their solvers and the API's types. Nothing here does I/O or reads a clock.

pub mod api;
pub mod cause;
pub mod coach;
pub mod daily;
pub mod game;
pub mod games;
pub mod mines;
pub mod names;
pub mod notation;
pub mod pictures;
pub mod play;
pub mod race;
pub mod random;
pub mod record;
pub mod route;
pub mod slide;
pub mod story;
pub mod streak;
pub mod swap;
pub mod together;
pub mod verify;
pub mod words;
