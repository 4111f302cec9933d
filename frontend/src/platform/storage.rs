//! Local storage that always takes a write. What the browser refuses is held in memory, so that the
//! games play on, and is written when there is room.

use std::{cell::RefCell, sync::LazyLock};

use leptos::prelude::*;
use web_sys::{Storage, StorageEvent};

use super::{events::listen, site};

/// Boxes under different paths of one origin keep apart.
static PREFIX: LazyLock<String> = LazyLock::new(|| ["puzzlebox", site::base(), ":"].concat());

/// A value that is in memory alone.
struct Held {
    key: String,
    value: String,
    /// Nothing is lost if it never reaches the disk.
    spare: bool,
}

thread_local! {
    /// In the order written.
    static HELD: RefCell<Vec<Held>> = const { RefCell::new(Vec::new()) };
}

static LASTING: LazyLock<ArcRwSignal<bool>> = LazyLock::new(|| ArcRwSignal::new(true));

fn local() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

fn stored_key(key: &str) -> String {
    [&PREFIX, key].concat()
}

fn read(key: &str) -> Option<String> {
    local()?.get_item(&stored_key(key)).ok()?
}

fn write(key: &str, value: &str) -> bool {
    local().is_some_and(|local| local.set_item(&stored_key(key), value).is_ok())
}

fn erase(key: &str) {
    _ = local().map(|local| local.remove_item(&stored_key(key)));
}

/// Keys with the same second part belong together, as `save:ID` and `events:ID:0` do.
fn family(key: &str) -> &str {
    key.split(':').nth(1).unwrap_or(key)
}

fn change_held(change: impl FnOnce(&mut Vec<Held>)) {
    let lasting = HELD.with_borrow_mut(|held| {
        change(held);
        held.iter().all(|held| held.spare)
    });
    if LASTING.get_untracked() != lasting {
        LASTING.set(lasting);
    }
}

/// Whether everything that matters would still be there after a reload. Tracked.
pub fn is_lasting() -> bool {
    LASTING.get()
}

pub fn get(key: &str) -> Option<String> {
    let held =
        HELD.with_borrow(|held| held.iter().find(|held| held.key == key).map(|held| held.value.clone()));
    held.or_else(|| read(key))
}

/// Says whether the value reached the disk. One that does not holds up the later writes of its own
/// family, so that what is stored never refers to what is not, and no others.
pub fn set(key: &str, value: &str) -> bool {
    set_with(key, value, || false)
}

/// Like [`set`]. While the value does not fit, `make_room` is called, until it says that it made none.
pub fn set_with(key: &str, value: &str, mut make_room: impl FnMut() -> bool) -> bool {
    HELD.with_borrow_mut(|held| {
        held.retain(|held| held.key != key);
        held.push(Held { key: key.to_owned(), value: value.to_owned(), spare: false });
    });
    let mut written = write_family(family(key));
    while !written && make_room() {
        written = write_family(family(key));
    }
    change_held(|_| {});
    written
}

fn write_family(wanted: &str) -> bool {
    let mut fits = true;
    HELD.with_borrow_mut(|held| {
        held.retain(|held| {
            if family(&held.key) != wanted {
                return true;
            }
            fits = fits && write(&held.key, &held.value);
            !fits
        });
    });
    fits
}

/// Tries again to write what did not fit.
pub fn write_held() {
    let waiting =
        |held: &Vec<Held>| held.iter().filter(|held| !held.spare).map(|held| held.key.clone()).collect();
    for key in HELD.with_borrow::<_, Vec<String>>(waiting) {
        write_family(family(&key));
    }
    change_held(|_| {});
}

/// For a value that can be fetched again. If it does not fit, it lasts for this visit.
pub fn cache(key: &str, value: &str) {
    remove(key);
    if !write(key, value) {
        change_held(|held| held.push(Held { key: key.to_owned(), value: value.to_owned(), spare: true }));
    }
}

/// Frees the room of a value, which then lasts for this visit. Says whether it took any.
pub fn evict(key: &str) -> bool {
    let Some(value) = read(key) else { return false };
    erase(key);
    HELD.with_borrow_mut(|held| {
        if held.iter().all(|held| held.key != key) {
            held.push(Held { key: key.to_owned(), value, spare: true });
        }
    });
    true
}

pub fn remove(key: &str) {
    change_held(|held| held.retain(|held| held.key != key));
    erase(key);
}

/// Every key that starts with a prefix.
pub fn keys(prefix: &str) -> Vec<String> {
    let mut keys: Vec<String> = HELD.with_borrow(|held| held.iter().map(|held| held.key.clone()).collect());
    if let Some(local) = local() {
        let stored = (0..local.length().unwrap_or(0)).filter_map(|index| local.key(index).ok()?);
        let stored = stored.filter_map(|key| key.strip_prefix(PREFIX.as_str()).map(str::to_owned));
        keys.extend(stored.filter(|key| !keys.contains(key)).collect::<Vec<_>>());
    }
    keys.retain(|key| key.starts_with(prefix));
    keys
}

/// Hears of each key that another tab changes. An empty one stands for all of them.
pub fn on_change(handler: impl Fn(&str) + 'static) {
    listen(&window(), "storage", move |event: StorageEvent| {
        let key = event.key().unwrap_or_else(|| PREFIX.clone());
        if let Some(key) = key.strip_prefix(PREFIX.as_str()) {
            // The other tab's value is the later one.
            change_held(|held| held.retain(|held| !(held.spare && held.key == key)));
            handler(key);
        }
    });
}

/// Drops what this tab alone has.
pub fn forget_held() {
    change_held(Vec::clear);
}
