//! The player's own results: the server's list, kept for offline use, and those still in the outbox.

use leptos::prelude::*;
use shared::api::{OwnResult, Receipt, ResultList};

use super::{
    account,
    games::{self, Entry},
    outbox, sync,
};
use crate::platform::{
    http::{self, Failure},
    json, storage,
};

const KEY: &str = "results";
/// The most that are kept for offline use, so that they never crowd out a saved game.
const KEPT: usize = 1_500;

static LIST: std::sync::Mutex<Option<Vec<OwnResult>>> = std::sync::Mutex::new(None);

fn confirmed() -> Vec<OwnResult> {
    let stored = || json::parse::<ResultList>(&storage::get(KEY)?).map(|list| list.results);
    LIST.lock().ok().and_then(|list| list.clone()).or_else(stored).unwrap_or_default()
}

pub fn replace(results: Vec<OwnResult>) {
    storage::set(KEY, &json::text(&ResultList { results: results.iter().take(KEPT).cloned().collect() }));
    if let Ok(mut list) = LIST.lock() {
        *list = Some(results);
    }
    games::CHANGED.notify();
}

fn of_entry(entry: &Entry, ranked: bool) -> Option<OwnResult> {
    let record = entry.record.clone();
    let (id, game, settings, origin) = (record.id, record.game, record.settings, record.origin);
    Some(OwnResult { id, game, settings, origin, outcome: entry.outcome?, ranked, at: entry.notes.saved_at })
}

/// Results of every game, the latest first. Tracked.
pub fn all() -> Vec<OwnResult> {
    let mut results: Vec<OwnResult> =
        outbox::waiting().iter().filter_map(|entry| of_entry(entry, false)).collect();
    let mut confirmed = confirmed();
    confirmed.retain(|result| results.iter().all(|waiting| waiting.id != result.id));
    results.append(&mut confirmed);
    results
}

/// Results of one game, the latest first. Tracked.
pub fn of(game: &str) -> Vec<OwnResult> {
    let mut results = all();
    results.retain(|result| result.game == game);
    results
}

pub(super) fn add(entry: &Entry, receipt: &Receipt) {
    let mut results = confirmed();
    results.retain(|result| result.id != receipt.id);
    if let Some(result) = of_entry(entry, !receipt.standings.is_empty()) {
        results.insert(0, OwnResult { id: receipt.id.clone(), ..result });
    }
    replace(results);
}

pub(super) async fn refresh() -> Result<(), Failure> {
    replace(http::get::<ResultList>("/api/results").await?.results);
    Ok(())
}

/// Deletes a game's statistics. Its public scores stay.
pub async fn clear(game: &str) -> Result<(), Failure> {
    sync::settle().await;
    account::ensure().await?;
    http::send("DELETE", &format!("/api/results?game={game}"), None).await?;
    refresh().await
}
