//! The Web Worker that runs the games' solvers, so that a board never stutters.

mod mines;
mod slide;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// Milliseconds on a steady clock, for solvers that have a deadline.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}

/// Hands a game a file that its requests need.
#[wasm_bindgen]
pub fn load(game: &str, name: &str, bytes: Vec<u8>) {
    if game == "slide" {
        slide::load(name, bytes);
    }
}

/// Answers a request. Both are text in a form of the game's own choosing.
#[wasm_bindgen]
pub fn answer(game: &str, request: &str) -> Option<String> {
    match game {
        "mines" => mines::answer(request),
        "slide" => slide::answer(request),
        _ => None,
    }
}

fn main() {}
