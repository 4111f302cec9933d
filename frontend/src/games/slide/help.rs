//! Hint and Show me, which both read from one plan.

use leptos::prelude::*;
use shared::slide::{Board, Direction, Move, Plan, Slide, Tile};

use super::{hand::make_move, solving};
use crate::{
    platform::{
        events::{sleep, spawn, watch},
        storage,
    },
    session::Playing,
    text::t,
    ui,
};

/// The plan is stored, so that a reload does not trade it for another that leads back.
const PLAN_KEY: &str = "slide-plan";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Hint,
    Show,
}

#[derive(Clone, Copy)]
pub(super) struct Help {
    game: Playing<Slide>,
    asked: RwSignal<Option<Kind>>,
    /// `None` while the solver is at work.
    plan: RwSignal<Option<Plan>>,
}

impl Help {
    pub fn new(game: Playing<Slide>) -> Self {
        let help = Self { game, asked: RwSignal::new(None), plan: RwSignal::new(None) };
        // The task ends, and its solver with it, when this runs again.
        watch(move || match help.asked.get() {
            Some(Kind::Show) if game.is_paused() => help.stop(),
            Some(kind) => spawn(help.give(kind)),
            None => {}
        });
        help
    }

    /// Tracked.
    pub fn is_giving(self, kind: Kind) -> bool {
        self.asked.get() == Some(kind)
    }

    /// Asks for help, or stops it. Asking again for a hint that is already marked changes nothing.
    pub fn toggle(self, kind: Kind) {
        if self.asked.get_untracked() != Some(kind) {
            // The tables travel while the player reads the question.
            solving::prepare(&self.board());
            self.game.with_help(move || {
                self.plan.set(None);
                self.asked.set(Some(kind));
            });
        } else if kind == Kind::Show || self.plan.read_untracked().is_none() {
            self.stop();
        }
    }

    pub fn stop(self) {
        if self.asked.get_untracked().is_some() {
            self.asked.set(None);
        }
    }

    /// The tile to slide next, its way, and the moves that are left. Tracked.
    fn next(self) -> Option<(Tile, Direction, usize)> {
        self.asked.get()?;
        let plan = self.plan.read();
        self.game.with(|game| {
            let rest = plan.as_ref()?.rest(game.board())?;
            Some((*rest.first()?, game.board().direction_of(*rest.first()?)?, rest.len()))
        })
    }

    /// The tile that a hint marks, and its way. Tracked.
    pub fn mark(self) -> Option<(Tile, Direction)> {
        self.is_giving(Kind::Hint).then(|| self.next())?.map(|(tile, direction, _)| (tile, direction))
    }

    /// Tracked.
    pub fn message(self) -> Option<String> {
        let kind = self.asked.get()?;
        match (self.plan.read().as_ref().map(Plan::is_shortest), kind) {
            (None, _) => Some(t!("slide-thinking").into()),
            (Some(shortest), Kind::Show) => Some(t!("slide-showing", shortest = shortest)),
            (Some(shortest), Kind::Hint) => {
                self.next().map(|(tile, way, left)| super::wording::hint(tile, way, left, shortest))
            }
        }
    }

    fn board(self) -> Board {
        self.game.with_untracked(|game| game.board().clone())
    }

    async fn give(self, kind: Kind) {
        let board = self.board();
        match plan_for(&board).await {
            Ok(plan) => {
                // A game that was paused meanwhile could not note the hint, so it does not get it.
                self.game.note_hint();
                if self.game.is_paused() {
                    return self.stop();
                }
                self.plan.set(Some(plan));
            }
            Err(problem) => {
                ui::notify(problem);
                return self.stop();
            }
        }
        if kind == Kind::Show {
            // Large boards take hundreds of moves, and are shown faster.
            let pace = if board.side() <= 4 { 380 } else { 200 };
            while self.next().is_some_and(|(tile, ..)| make_move(self.game, Move::Push(tile))) {
                sleep(pace).await;
            }
            self.stop();
        }
    }
}

/// The kept plan while the board is on it. Only a proof or a shorter way replaces it, so hints never circle.
async fn plan_for(board: &Board) -> Result<Plan, &'static str> {
    let left = |plan: &Plan| plan.rest(board).map(<[Tile]>::len);
    let kept = storage::get(PLAN_KEY).and_then(|text| text.parse().ok()).filter(|plan| left(plan).is_some());
    let plan = match kept {
        Some(kept) if kept.is_shortest() || board.side() > 4 => return Ok(kept),
        Some(kept) => {
            let found = solving::solve(board, solving::HINT).await.ok();
            found.filter(|found| found.is_shortest() || left(found) < left(&kept)).unwrap_or(kept)
        }
        None => solving::solve(board, solving::HINT).await?,
    };
    storage::set(PLAN_KEY, &plan.to_string());
    Ok(plan)
}
