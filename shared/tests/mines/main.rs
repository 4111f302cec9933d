//! Minesweeper's rules and engines.

mod boards;
mod checker;
mod dealing;
mod hints;
mod odds;
mod questions;
mod rating;
mod records;
mod rules;
