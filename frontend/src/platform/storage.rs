//! Local storage that always takes a write. What the browser refuses is held in memory, so that the
//! games play on, and is written as soon as there is room.

use std::{cell::RefCell, sync::LazyLock};

use leptos::prelude::*;
use web_sys::{Storage, StorageEvent};

use super::events::listen;

const PREFIX: &str = "puzzlebox:";

thread_local! {
    /// In the order written. Nothing overtakes a held write, so what is stored never refers to what is not.
    static HELD: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
}

static LASTING: LazyLock<ArcRwSignal<bool>> = LazyLock::new(|| ArcRwSignal::new(true));

fn local() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

/// Whether everything written would still be there after a reload. Tracked.
pub fn is_lasting() -> bool {
    LASTING.get()
}

pub fn get(key: &str) -> Option<String> {
    let held =
        HELD.with_borrow(|held| held.iter().find(|(other, _)| other == key).map(|(_, value)| value.clone()));
    held.or_else(|| local()?.get_item(&format!("{PREFIX}{key}")).ok()?)
}

pub fn set(key: &str, value: &str) {
    let lasting = HELD.with_borrow_mut(|held| {
        held.retain(|(other, _)| other != key);
        held.push((key.to_owned(), value.to_owned()));
        let write = |(key, value): &&(String, String)| {
            local().is_some_and(|local| local.set_item(&format!("{PREFIX}{key}"), value).is_ok())
        };
        let written = held.iter().take_while(write).count();
        held.drain(..written);
        held.is_empty()
    });
    if LASTING.get_untracked() != lasting {
        LASTING.set(lasting);
    }
}

pub fn remove(key: &str) {
    HELD.with_borrow_mut(|held| held.retain(|(other, _)| other != key));
    _ = local().map(|local| local.remove_item(&format!("{PREFIX}{key}")));
}

/// What follows a prefix in each key that starts with it.
pub fn keys_after(prefix: &str) -> Vec<String> {
    let mut keys: Vec<String> = HELD.with_borrow(|held| held.iter().map(|(key, _)| key.clone()).collect());
    if let Some(local) = local() {
        let stored = (0..local.length().unwrap_or(0)).filter_map(|index| local.key(index).ok()?);
        let stored = stored.filter_map(|key| key.strip_prefix(PREFIX).map(str::to_owned));
        keys.extend(stored.filter(|key| !keys.contains(key)).collect::<Vec<_>>());
    }
    keys.iter().filter_map(|key| key.strip_prefix(prefix).map(str::to_owned)).collect()
}

/// Hears of each key that another tab changes.
pub fn on_change(handler: impl Fn(&str) + 'static) {
    listen(&window(), "storage", move |event: StorageEvent| {
        if let Some(key) = event.key().as_deref().and_then(|key| key.strip_prefix(PREFIX)) {
            handler(key);
        }
    });
}

pub fn remove_all(prefix: &str) {
    for rest in keys_after(prefix) {
        remove(&format!("{prefix}{rest}"));
    }
}
