//! What the server has been told about each saved game, and so what is still to be sent.

use serde::{Deserialize, Serialize};
use shared::{
    api::Receipt,
    game::{Millis, Outcome},
    record::{Id, Origin},
};

use super::{
    games::{self, CHANGED, Entry},
    sync,
};
use crate::platform::{self, json, storage};

/// How many finished games stay in the browser after the server has them, for a reload and an offline replay.
const KEPT_FINISHED: usize = 12;
/// How long a game that was opened and never begun is kept.
const UNBEGUN_MILLIS: i64 = 86_400_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sent {
    /// How much of the record was sent. `None` until anything was.
    pub events: Option<usize>,
    pub clock: Millis,
    /// The last outcome that was submitted, and the server's answer to it.
    pub outcome: Option<Outcome>,
    pub receipt: Option<Receipt>,
    /// Why the server refused it for good. The game stays in the browser.
    pub refusal: Option<String>,
    /// It was sent as a player that this browser no longer is, so the server's list says nothing about it.
    pub orphaned: bool,
}

impl Sent {
    pub fn of(id: &Id) -> Self {
        storage::get(&format!("sent:{id}")).and_then(|text| json::parse(&text)).unwrap_or_default()
    }

    pub fn keep(&self, id: &Id) {
        storage::set(&format!("sent:{id}"), &json::text(self));
        leptos::prelude::Notify::notify(&*CHANGED);
    }

    /// Whether a game has a result that the server has not taken yet.
    pub fn lacks_result(&self, entry: &Entry) -> bool {
        entry.outcome.is_some() && entry.outcome != self.outcome
    }

    pub fn is_behind(&self, entry: &Entry) -> bool {
        // A daily board counts as attempted once it is shown.
        let begun = entry.events() > 0 || matches!(entry.record.origin, Origin::Daily(_));
        begun
            && (self.lacks_result(entry)
                || self.events != Some(entry.events())
                || self.clock < entry.record.clock)
    }
}

/// Games whose results are waiting for the server. Tracked.
pub fn waiting() -> Vec<Entry> {
    let mut entries = games::entries();
    entries.retain(|entry| Sent::of(&entry.record.id).lacks_result(entry));
    entries
}

/// Gives up a game, here and on the server. A result that it has is still sent.
pub fn delete(id: &Id) {
    let Some(mut entry) = games::entry(id) else { return };
    storage::set(&format!("deleted:{id}"), "");
    if Sent::of(id).lacks_result(&entry) {
        entry.over = true;
        games::amend(&entry);
    } else {
        forget(id);
    }
    sync::soon();
}

/// Drops every trace of a game from this browser.
pub fn forget(id: &Id) {
    storage::remove(&format!("sent:{id}"));
    games::remove(id);
}

/// For a game that has just begun: drops the oldest of its kind if that makes too many. Only that one,
/// since linking two devices brings more together, and must lose none of them.
pub fn make_room(game: &str, limit: usize) {
    if let Some(oldest) = games::unfinished(game).iter().skip(limit).next_back() {
        delete(&oldest.record.id);
    }
    tidy();
}

/// Clears out games that were never begun, and finished ones that the server has safely.
pub fn tidy() {
    let mut finished = 0;
    for entry in games::entries() {
        let sent = Sent::of(&entry.record.id);
        let done = entry.over && !sent.is_behind(&entry) && sent.refusal.is_none();
        finished += usize::from(done);
        let abandoned =
            entry.events() == 0 && platform::unix_millis() - entry.notes.saved_at > UNBEGUN_MILLIS;
        if abandoned && sent.events.is_some() {
            delete(&entry.record.id);
        } else if abandoned || (done && finished > KEPT_FINISHED) {
            forget(&entry.record.id);
        }
    }
}
