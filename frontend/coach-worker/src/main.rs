//! The Web Worker that reviews games and deals drills. It is apart from the solvers', which every game of
//! Minesweeper loads.

use std::sync::OnceLock;

use coach_worker::Request;
use serde_json::to_string;
use shared::{
    coach,
    game::Resources,
    slide::rows,
    words::{Dictionary, Language},
};
use wasm_bindgen::prelude::wasm_bindgen;

static DICTIONARIES: [OnceLock<Resources>; Language::COUNT] = [const { OnceLock::new() }; Language::COUNT];
static MEANINGS: OnceLock<String> = OnceLock::new();

/// Takes a file that requests need. A damaged one is left out, and they are then answered with `null`.
#[wasm_bindgen]
pub fn load(name: &str, bytes: &[u8]) {
    if name == Dictionary::MEANINGS_ASSET {
        _ = MEANINGS.set(String::from_utf8_lossy(bytes).into());
    } else if let Some(language) =
        Language::ALL.into_iter().find(|&language| Dictionary::asset(language) == name)
    {
        _ = DICTIONARIES[language.index()]
            .set(Resources { dictionary: Dictionary::of(language, bytes).ok().map(Into::into) });
    }
}

/// Takes a [`Request`] and gives its answer, both as JSON.
#[wasm_bindgen]
pub fn answer(request: &str) -> Option<String> {
    let request: Request = serde_json::from_str(request).ok()?;
    let resources = request.language().and_then(|language| DICTIONARIES[language.index()].get());
    let resources = &resources.cloned().unwrap_or_default();
    match request {
        Request::Start(_) => to_string(&()),
        Request::Review(record) => to_string(&coach::review(&record, resources).ok()),
        Request::Digest(record) => to_string(&coach::digest(&record, resources).ok()),
        Request::OwnDrill(record, event) => to_string(&coach::own_drill(&record, event, resources)),
        Request::FreshDrill(game, topic, seed) => {
            to_string(&coach::fresh_drill(&game, topic, seed, resources))
        }
        Request::Teach(board) => to_string(&rows::solve(&board)),
        Request::Meanings(words) => to_string(&words.iter().map(|word| meaning(word)).collect::<Vec<_>>()),
    }
    .ok()
}

fn meaning(word: &str) -> Option<&'static str> {
    MEANINGS.get()?.lines().find_map(|line| line.strip_prefix(word)?.strip_prefix('\t'))
}

fn main() {}
