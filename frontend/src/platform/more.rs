//! The code and styles of "more", the part of the app that is downloaded when it is first needed.

use std::{hint::black_box, sync::atomic::AtomicBool};

use js_sys::Promise;
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::{
    http::{self, Failure},
    meta, storage,
};

#[wasm_bindgen]
extern "C" {
    /// From `frontend/page/start.js`.
    #[wasm_bindgen(js_name = puzzleboxLoadMore)]
    fn load_more() -> Promise;
}

/// The build looks for this name. It takes each function that refers to the static for an entry.
/// It is mutable, since the compiler merges a constant with any other of the same value.
static MARK_OF_AN_ENTRY: AtomicBool = AtomicBool::new(false);

/// A closure whose code the build moves to the second module, with all that only such closures reach.
pub trait Entry<T> {
    /// Stops the app unless [`load`] has succeeded.
    fn enter(self: Box<Self>) -> T;
}

impl<T, F: FnOnce() -> T> Entry<T> for F {
    // Inlined, it would leave its mark on the caller.
    #[inline(never)]
    fn enter(self: Box<Self>) -> T {
        black_box(&MARK_OF_AN_ENTRY);
        self()
    }
}

/// Starts at once. What has arrived before is not fetched again.
pub fn load() -> JsFuture {
    load_more().into()
}

/// A server that has been upgraded since the page opened no longer has this release's files.
pub async fn reload_if_outdated() -> Result<(), Failure> {
    if !http::send("GET", "/", None).await?.contains(&meta("assets")) && storage::is_lasting() {
        window().location().reload()?;
    }
    Ok(())
}
