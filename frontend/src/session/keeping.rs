//! Keeps a session and its saved game in step, also when another tab or device has moved it on.

use leptos::prelude::*;
use shared::record::{Id, Lineage};
use web_sys::Event;

use super::{AnyPlay, Card, Pause, Session, text};
use crate::{
    platform::{
        self,
        events::{every, listen, on_leave, watch},
        router, storage,
    },
    store::{self, Entry, Notes},
    ui::notify,
};

const TICK_MILLIS: u32 = 100;

/// The saved game as this session last wrote or read it.
#[derive(Clone, Default)]
pub(super) struct Stored {
    text: Option<String>,
    events: usize,
}

impl Session {
    /// Takes up a saved game. It runs on at once, unless the player had paused it.
    pub(super) fn open(card: &'static Card, play: Box<dyn AnyPlay>, entry: &Entry) -> Self {
        let session = Self::new(card, play, true);
        storage::remove(&format!("forked:{}", entry.record.id));
        session.take_up(entry);
        if !entry.notes.held && !document().hidden() {
            session.resume();
        }
        every(TICK_MILLIS, move || session.tick());
        listen(&document(), "visibilitychange", move |_: Event| {
            if document().hidden() {
                session.interrupt(false);
            }
        });
        listen(&window(), "pagehide", move |_: Event| session.interrupt(false));
        on_leave(move || session.interrupt(false));
        watch(move || {
            store::CHANGED.track();
            untrack(|| session.catch_up());
        });
        session
    }

    /// Stands paused at the point where an entry was saved.
    fn take_up(self, entry: &Entry) {
        let pause = Pause { since: entry.notes.saved_at, on_purpose: entry.notes.held };
        self.notes.set_value(entry.notes.clone());
        self.pause.set(self.peek(|play| play.clock_runs()).then_some(pause));
        self.set_clock(entry.record.clock);
        self.note_stored();
    }

    fn stored_text(self) -> Option<String> {
        storage::get(&store::key(&self.id()))
    }

    fn note_stored(self) {
        self.stored.set_value(Stored {
            text: self.stored_text(),
            events: self.peek(|play| play.record().events.len()),
        });
    }

    fn tick(self) {
        if self.clock.get_value().running_since.is_some() {
            let now = self.now();
            if now / 1000 != self.time.get_untracked() / 1000 {
                self.time.set(now);
            }
            if now / 1000 != self.peek(|play| play.record().clock) / 1000 {
                self.save();
            }
        }
    }

    pub(super) fn save(self) {
        if !self.catch_up() {
            return;
        }
        let (now, pause) = (self.now(), self.pause.get_untracked());
        self.play.write_untracked().tick(now);
        let saved_at = pause.map_or_else(platform::unix_millis, |pause| pause.since);
        let held = pause.is_some_and(|pause| pause.on_purpose);
        self.peek(|play| {
            store::write(
                play.record(),
                self.card.summary_of(play),
                Notes { saved_at, held, ..self.notes.get_value() },
                self.stored.with_value(|stored| stored.events),
            )
        });
        self.note_stored();
    }

    /// Looks at what others have done to the saved game. Says whether this session's version is still
    /// the one to save, which it is not after taking theirs.
    pub(super) fn catch_up(self) -> bool {
        let text = self.stored_text();
        if self.stored.with_value(|stored| stored.text == text) {
            return true;
        }
        self.stored.set_value(Stored { text, events: 0 });
        let forked = format!("forked:{}", self.id());
        if let Some(id) = storage::get(&forked).and_then(|id| id.parse().ok()) {
            storage::remove(&forked);
            self.fork(id);
            return true;
        }
        let Some((record, entry)) = store::entry(&self.id()).and_then(|entry| Some((entry.whole()?, entry)))
        else {
            return true;
        };
        match (self.peek(|play| play.record().lineage(&record)), (self.card.rules.resume)(&record)) {
            (Lineage::Extends, _) | (_, Err(_)) => true,
            (Lineage::Departs(_), _) => {
                self.fork(Id::from_bytes(platform::random_bytes()));
                true
            }
            (Lineage::Same | Lineage::Behind, Ok(play)) => {
                self.play.set(play);
                self.take_up(&entry);
                false
            }
        }
    }

    /// Saves this version under another id, and moves the screen there.
    fn fork(self, id: Id) {
        self.play.write().fork(id);
        self.stored.set_value(Stored { text: self.stored_text(), events: 0 });
        self.save();
        notify(text::FORKED);
        router::replace(&self.peek(|play| store::path(play.record())));
    }
}
