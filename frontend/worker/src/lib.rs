//! What the page asks the worker, and what it hears back. Both travel as JSON.

use serde::{Deserialize, Serialize};
use shared::{
    mines::{Cell, Deal, Position, Settings, question::Advice},
    random::Seed,
    slide::{Board, Plan},
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Only starts the worker, so that a later request does not wait for its code.
    Start,
    /// The settings name the cell that was revealed first.
    DealMines(Settings, Seed),
    /// The position, its number of mines, and those that the player has noted.
    MinesHint(Position, usize, Vec<Cell>),
    /// The position before a loss, and its number of mines.
    ReviewMines(Position, usize),
    /// Fails unless the sliding puzzle's tables, which come with it, could be read.
    CheckSlideTables,
    /// The board, and the milliseconds allowed.
    SolveSlide(Board, u32),
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Ready,
    Minefield(Deal),
    /// No minefield with those settings can be cleared without a guess.
    NoMinefield,
    Advice(Advice),
    Plan(Plan),
}
