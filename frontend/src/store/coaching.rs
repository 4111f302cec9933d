//! What the coach keeps for each person at this browser: decks of drills, and series of solves for speed.

use leptos::prelude::untrack;
use serde::{Serialize, de::DeserializeOwned};
use shared::record::Record;

use super::{account, browser};
use crate::platform::storage;

/// The record of the latest solve for speed, which is no saved game and can still be reviewed.
pub const LAST_SOLVE: &str = "last-solve";

fn key(kind: &str, name: &str) -> String {
    format!("coach:{kind}:{name}")
}

/// That of the person who is playing. Tracked.
pub fn get<T: DeserializeOwned>(kind: &str) -> Option<T> {
    browser::get_json(&key(kind, &account::name()))
}

pub fn set<T: Serialize>(kind: &str, value: &T) {
    browser::set_json_and_notify(&key(kind, &untrack(account::name)), value);
}

/// It reads the value anew, since another tab may have changed it.
pub fn change<T: Default + Serialize + DeserializeOwned>(kind: &str, change: impl FnOnce(&mut T)) {
    let mut value = untrack(|| get(kind)).unwrap_or_default();
    change(&mut value);
    set(kind, &value);
}

/// Tracked.
pub fn last_solve() -> Option<Record> {
    get(LAST_SOLVE)
}

/// What the new name has already stays as it is.
pub(super) fn rename(former: &str, name: &str) {
    for old in storage::keys("coach:") {
        let kind = old.split(':').nth(1).unwrap_or_default();
        if let (true, Some(value), None) =
            (old == key(kind, former), storage::get(&old), storage::get(&key(kind, name)))
        {
            storage::set(&key(kind, name), &value);
            storage::remove(&old);
        }
    }
}
