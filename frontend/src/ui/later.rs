//! Views whose code, styles and messages are downloaded when the first of them is shown.

use std::{cell::Cell, hint::black_box};

use markup::prelude::*;

use super::{dynamic, failed, loading, nothing};
use crate::{
    platform::{
        events::{listen, spawn, watch},
        http::Failure,
        more::{self, Entry},
    },
    text::language,
};

thread_local! {
    static IS_LOADED: Cell<bool> = const { Cell::new(false) };
}

/// A view that is not part of a first visit's download. Waiting and failure have their own views.
///
/// Code that is reached only from inside such closures goes into the second WASM module.
pub fn later(view: impl FnOnce() -> View + 'static) -> View {
    boxed(Box::new(view), false)
}

/// Like [`later`], for a part of a screen that is simply absent until it has arrived.
pub fn later_or_nothing(view: impl FnOnce() -> View + 'static) -> View {
    boxed(Box::new(view), true)
}

fn boxed(view: Box<dyn Entry<View>>, is_quiet: bool) -> View {
    // If the compiler saw which closure this is, it could call it directly, which keeps it in the first module.
    let view = black_box(view);
    if IS_LOADED.get() {
        return view.enter();
    }
    let view = StoredValue::new_local(Some(view));
    let outcome = RwSignal::new(None::<Result<(), Failure>>);
    let again = Trigger::new();
    // The task belongs to this view, and not to the button that asks for another try.
    watch(move || {
        again.track();
        spawn(async move {
            let is_retry = outcome.get_untracked().is_some();
            if is_retry {
                outcome.set(None);
            }
            let loaded = load().await;
            if is_retry && loaded.is_err() && !is_quiet {
                _ = more::reload_if_outdated().await;
            }
            outcome.set(Some(loaded));
        });
    });
    listen(&window(), "online", move |_: web_sys::Event| {
        if matches!(outcome.get_untracked(), Some(Err(_))) {
            again.notify();
        }
    });
    dynamic(move || match outcome.get() {
        Some(Ok(())) => view
            .try_update_value(Option::take)
            .flatten()
            .map_or_else(nothing, |view| untrack(|| view.enter())),
        _ if is_quiet => nothing(),
        None => loading(),
        Some(Err(failure)) => failed(&failure.text(), move || again.notify()),
    })
}

async fn load() -> Result<(), Failure> {
    let code = more::load();
    language::add_more().await?;
    code.await?;
    IS_LOADED.set(true);
    Ok(())
}
