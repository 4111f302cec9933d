//! Solves sliding puzzles against a deadline.

use std::sync::OnceLock;

use shared::slide::{
    Board, Plan,
    solver::{self, Tables},
};

static TABLES: OnceLock<Tables> = OnceLock::new();

pub fn solve(board: Board, millis: u32) -> Option<Plan> {
    let deadline = crate::now() + f64::from(millis);
    let solution = solver::solve(&board, TABLES.get(), &mut || crate::now() > deadline);
    Plan::new(board, solution.tiles, solution.shortest)
}

pub fn has_tables() -> bool {
    TABLES.get().is_some()
}

/// Damaged tables are left out: the solver then still answers, only without proof.
pub fn load_tables(bytes: &[u8]) {
    if let Ok(tables) = Tables::read(bytes) {
        _ = TABLES.set(tables);
    }
}
