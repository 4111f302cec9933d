//! The Web Worker that runs the games' solvers, so that a board never stutters.

mod slide;

use shared::{
    mines::{hint, question},
    slide::solver::Tables,
};
use wasm_bindgen::prelude::wasm_bindgen;
use worker::{Reply, Request};

#[wasm_bindgen]
extern "C" {
    /// Milliseconds on a steady clock, for solvers that have a deadline.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}

/// Takes a file that requests need.
#[wasm_bindgen]
pub fn load(name: &str, bytes: &[u8]) {
    if name == Tables::ASSET {
        slide::load_tables(bytes);
    }
}

/// Takes a [`Request`] and gives a [`Reply`], both as JSON.
#[wasm_bindgen]
pub fn answer(request: &str) -> Option<String> {
    serde_json::to_string(&reply(serde_json::from_str(request).ok()?)?).ok()
}

fn reply(request: Request) -> Option<Reply> {
    Some(match request {
        Request::Start => Reply::Ready,
        Request::DealMines(settings, seed) => {
            question::dealt(&settings, seed).map_or(Reply::NoMinefield, Reply::Minefield)
        }
        Request::MinesHint(position, mines, noted) => {
            Reply::Advice(hint::whole_hint(&position, mines, &noted).into())
        }
        Request::ReviewMines(position, mines) => Reply::Advice(hint::review(&position, mines).into()),
        Request::CheckSlideTables => slide::has_tables().then_some(Reply::Ready)?,
        Request::SolveSlide(board, millis) => Reply::Plan(slide::solve(board, millis)?),
    })
}

fn main() {}
