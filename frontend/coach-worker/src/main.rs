//! The Web Worker that reviews games and deals drills. It is apart from the solvers', which every game of
//! Minesweeper loads.

use std::{cell::RefCell, sync::OnceLock};

use coach_worker::Request;
use serde_json::to_string;
use shared::{
    coach::{self, Drill},
    game::Resources,
    record::Record,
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
            .set(Resources { dictionary: Dictionary::unpack(language, bytes).ok().map(Into::into) });
    }
}

/// Takes a [`Request`] and gives its answer, both as JSON.
#[wasm_bindgen]
pub fn answer(request: &str) -> Option<String> {
    let request: Request = serde_json::from_str(request).ok()?;
    let resources = request.language().and_then(|language| DICTIONARIES[language.index()].get());
    let resources = &resources.cloned().unwrap_or_default();
    match request {
        Request::Review(record) => to_string(&coach::review(&record, resources).ok()),
        Request::Digest(record) => to_string(&coach::digest(&record, resources).ok()),
        Request::OwnDrill(record, event) => to_string(&own_drill(record, event, resources)),
        Request::FreshDrill(game, topic, seed) => {
            to_string(&coach::fresh_drill(&game, topic, seed, resources))
        }
        Request::Teach(board) => to_string(&rows::solve(&board)),
        Request::Meanings(words) => to_string(&words.iter().map(|word| meaning(word)).collect::<Vec<_>>()),
    }
    .ok()
}

/// Finding a moment again takes a whole review. So the page asks ahead of time, and the last answer is kept.
fn own_drill(record: Record, event: usize, resources: &Resources) -> Option<Drill> {
    thread_local! {
        static LAST: RefCell<Option<(Record, usize, Drill)>> = const { RefCell::new(None) };
    }
    LAST.with_borrow_mut(|last| {
        if last.as_ref().is_none_or(|(its_record, its_event, _)| (its_record, *its_event) != (&record, event))
        {
            *last = coach::own_drill(&record, event, resources).map(|drill| (record, event, drill));
        }
        last.as_ref().map(|(.., drill)| drill.clone())
    })
}

fn meaning(word: &str) -> Option<&'static str> {
    MEANINGS.get()?.lines().find_map(|line| line.strip_prefix(word)?.strip_prefix('\t'))
}

fn main() {}
