//! Saved games in the browser's storage.
//!
//! A game is an entry under `save:{id}`, which holds its latest events, and the earlier ones in full
//! chunks under `events:{id}:{n}`. So a move costs the same however long the game has grown, and a
//! damaged game takes no other with it.

use std::sync::LazyLock;

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use shared::{
    game::{Millis, Outcome},
    record::{Id, Record},
};

use crate::platform::{json, storage};

const CHUNK: usize = 64;

/// Fires when any saved game changes, in this tab or another.
pub static CHANGED: LazyLock<ArcTrigger> = LazyLock::new(ArcTrigger::new);

/// What is kept about a game beside its record.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notes {
    /// When the game was last played, and so when its pause began.
    pub saved_at: i64,
    /// Whether the player paused it on purpose.
    pub held: bool,
    /// The length of the pauses since the last event. They enter the record only with the next one, so
    /// that merely opening a game does not make it depart from another device's version.
    pub paused: Millis,
    /// Whose game it is. Empty for whoever the browser's player is when it is sent.
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// With only the events that follow the last full chunk.
    pub record: Record,
    chunks: usize,
    pub notes: Notes,
    pub over: bool,
    pub outcome: Option<Outcome>,
    pub progress: String,
}

impl Entry {
    pub fn events(&self) -> usize {
        self.chunks * CHUNK + self.record.events.len()
    }

    pub fn path(&self) -> String {
        path(&self.record)
    }

    /// The whole record, unless a chunk is damaged.
    pub fn whole(&self) -> Option<Record> {
        let mut events = Vec::new();
        for chunk in 0..self.chunks {
            for line in storage::get(&chunk_key(&self.record.id, chunk))?.lines() {
                events.push(line.parse().ok()?);
            }
        }
        events.extend_from_slice(&self.record.events);
        (events.len() == self.events()).then(|| Record { events, ..self.record.clone() })
    }
}

/// What the rules say of a record.
pub struct Summary {
    pub over: bool,
    pub outcome: Option<Outcome>,
    pub progress: String,
}

/// Where a game is played.
pub fn path(record: &Record) -> String {
    format!("/{}/play/{}", record.game, record.id)
}

pub fn key(id: &Id) -> String {
    format!("save:{id}")
}

fn chunk_key(id: &Id, chunk: usize) -> String {
    format!("events:{id}:{chunk}")
}

pub fn entry(id: &Id) -> Option<Entry> {
    json::parse(&storage::get(&key(id))?)
}

/// Every readable game, the latest first. Tracked.
pub fn entries() -> Vec<Entry> {
    CHANGED.track();
    let mut entries: Vec<Entry> = Vec::new();
    for entry in storage::keys_after("save:").iter().filter_map(|id| entry(&id.parse().ok()?)) {
        entries.insert(entries.partition_point(|other| other.notes.saved_at > entry.notes.saved_at), entry);
    }
    entries
}

/// The games of one kind that were begun and can be continued, the latest first. Tracked.
pub fn unfinished(game: &str) -> Vec<Entry> {
    let mut entries = entries();
    entries.retain(|entry| entry.record.game == game && !entry.over && entry.events() > 0);
    entries
}

/// Stores a game, of which the first `stored_events` events are known to be stored already.
pub fn write(record: &Record, summary: Summary, notes: Notes, stored_events: usize) {
    let Summary { over, outcome, progress } = summary;
    let chunks = record.events.chunks_exact(CHUNK);
    let tail = chunks.remainder().to_vec();
    for (index, chunk) in chunks.enumerate().skip(stored_events / CHUNK) {
        let lines: Vec<String> = chunk.iter().map(ToString::to_string).collect();
        storage::set(&chunk_key(&record.id, index), &lines.join("\n"));
    }
    let entry = Entry {
        record: record.with_events(tail),
        chunks: record.events.len() / CHUNK,
        notes,
        over,
        outcome,
        progress,
    };
    storage::set(&key(&record.id), &json::text(&entry));
    CHANGED.notify();
}

/// Forgets a game in this browser. [`super::outbox::delete`] removes it from the server too.
pub fn remove(id: &Id) {
    storage::remove(&key(id));
    storage::remove_all(&format!("events:{id}:"));
    CHANGED.notify();
}

/// Changes what an entry says about its game, which stays as it is.
pub fn amend(entry: &Entry) {
    storage::set(&key(&entry.record.id), &json::text(entry));
    CHANGED.notify();
}
