//! Asks the worker for a solution in time, whether or not its tables have arrived.

use std::cell::Cell;

use shared::slide::{Board, Plan, solver::Tables};
use worker::{Reply, Request};

use crate::{
    platform::{
        self,
        events::{sleep, spawn_detached},
        solver,
    },
    text::t,
};

/// Milliseconds from the question until the solver goes without its tables, and until it stops searching.
#[derive(Clone, Copy)]
pub(super) struct Patience {
    tables: u32,
    search: u32,
}

/// Leaves time within the second to start a worker, hurry through the rest and draw.
pub(super) const HINT: Patience = Patience { tables: 450, search: 700 };
pub(super) const COMPARISON: Patience = Patience { tables: 6_000, search: 10_000 };
const POLL_MILLIS: u32 = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Download {
    Wanting,
    Running,
    Done,
}

thread_local! {
    static TABLES: Cell<Download> = const { Cell::new(Download::Wanting) };
}

fn needs_tables(board: &Board) -> bool {
    board.side() > 3
}

/// Starts fetching the tables if this board needs them. That goes on even if the question is cancelled.
pub(super) fn prepare(board: &Board) {
    if needs_tables(board) && TABLES.get() == Download::Wanting {
        TABLES.set(Download::Running);
        spawn_detached(async {
            let loaded = solver::ask(&Request::CheckSlideTables, &[Tables::ASSET]).await.is_ok();
            TABLES.set(if loaded { Download::Done } else { Download::Wanting });
        });
    }
}

pub(super) async fn solve(board: &Board, patience: Patience) -> Result<Plan, &'static str> {
    let asked = platform::steady_millis();
    let waited = || (platform::steady_millis() - asked) as u32;
    prepare(board);
    while needs_tables(board) && TABLES.get() == Download::Running && waited() < patience.tables {
        sleep(POLL_MILLIS).await;
    }
    let request = || Request::SolveSlide(board.clone(), patience.search.saturating_sub(waited()));
    let mut answer = Err(solver::NoSolver);
    if needs_tables(board) && TABLES.get() == Download::Done {
        answer = solver::ask(&request(), &[Tables::ASSET]).await;
    }
    if answer.is_err() {
        answer = solver::ask(&request(), &[]).await;
    }
    match answer {
        Ok(Reply::Plan(plan)) => Ok(plan),
        Ok(_) => Err(t!("slide-no-solution")),
        Err(solver::NoSolver) => Err(t!("game-no-solver")),
    }
}
