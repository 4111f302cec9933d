//! Solves sliding puzzles against a deadline.

use std::sync::OnceLock;

use shared::slide::{
    Board, Plan,
    solver::{self, Tables},
};

static TABLES: OnceLock<Tables> = OnceLock::new();

/// A request is the milliseconds allowed, a space and a board. The answer is a [`Plan`].
/// An empty request only has the tables loaded, and succeeds if they are.
pub fn answer(request: &str) -> Option<String> {
    if request.is_empty() {
        return TABLES.get().map(|_| String::new());
    }
    let (millis, board) = request.split_once(' ')?;
    let deadline = crate::now() + f64::from(millis.parse::<u32>().ok()?);
    let board: Board = board.parse().ok()?;
    let solution = solver::solve(&board, TABLES.get(), &mut || crate::now() > deadline);
    Some(Plan::new(board, solution.tiles, solution.shortest)?.to_string())
}

/// Damaged tables are left out: the solver then still answers, only without proof.
pub fn load(_name: &str, bytes: Vec<u8>) {
    if let Ok(tables) = Tables::read(&bytes) {
        _ = TABLES.set(tables);
    }
}
