//! Minesweeper's rules and engines.

mod boards;
mod checker;
mod dealing;
mod english;
mod explanations;
mod hints;
mod odds;
mod proofreader;
mod questions;
mod rating;
mod records;
mod rules;
