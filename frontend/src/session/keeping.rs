//! Keeps a session and its saved game in step, also when another tab or device has moved it on.

use ::sync::screen::Follow;
use leptos::prelude::*;
use shared::record::{Id, Origin, Record};
use web_sys::Event;

use super::{AnyPlay, Card, Pause, Race, Session};
use crate::{
    platform::{
        self,
        events::{every, listen, on_leave, watch},
        router,
    },
    store::{self, Notes, SavedGame, Sighting},
    text::t,
    ui::notify,
};

const TICK_MILLIS: u32 = 100;

/// The saved game as this session last wrote or read it.
#[derive(Clone, Default)]
pub(super) struct Saved {
    sighting: Sighting,
    events: usize,
    /// It was deleted, or is only practice, and is never saved.
    pub gone: bool,
}

impl Session {
    /// Takes up a saved game. It runs on at once, unless the player had paused it.
    pub(super) fn open(
        card: &'static Card,
        play: Box<dyn AnyPlay>,
        game: &SavedGame,
        race: Option<Race>,
    ) -> Self {
        let session = Self { race, ..Self::new(card, play, true) };
        session.take_up(game);
        if !game.notes.held && !document().hidden() {
            session.resume();
        }
        every(TICK_MILLIS, move || session.tick());
        listen(&document(), "visibilitychange", move |_: Event| {
            if document().hidden() {
                session.interrupt(false);
            }
        });
        listen(&window(), "pagehide", move |_: Event| _ = session.interrupt(false));
        on_leave(move || _ = session.interrupt(false));
        watch(move || {
            store::track();
            untrack(|| session.catch_up());
        });
        session
    }

    /// Stands paused at the point where a game was saved.
    fn take_up(self, game: &SavedGame) {
        let pause = Pause { since: game.notes.saved_at, on_purpose: game.notes.held };
        self.notes.set_value(game.notes.clone());
        self.pause.set((!self.is_race() && self.peek(|play| play.clock_runs())).then_some(pause));
        self.set_clock(game.record.clock);
        self.note_saved();
    }

    fn note_saved(self) {
        let events = self.peek(|play| play.record().events.len());
        self.saved.set_value(Saved { sighting: Sighting::of(&self.id()), events, gone: false });
    }

    /// Deletes the game, which the screen is about to leave.
    pub(super) fn give_up(self) {
        self.saved.write_value().gone = true;
        store::delete(&self.id());
    }

    fn tick(self) {
        if self.clock.get_value().running_since.is_some() {
            let now = self.now();
            if now / 1000 != self.time.get_untracked() / 1000 {
                self.time.set(now);
            }
            if now / 1000 != self.peek(|play| play.record().clock) / 1000 && !self.is_race() {
                self.save();
            }
        } else if self.pause.get_untracked().is_some() {
            self.paused_longer.notify();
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
                Notes {
                    saved_at,
                    held,
                    utc_offset: Some(platform::calendar::utc_offset()),
                    ..self.notes.get_value()
                },
                self.saved.with_value(|saved| saved.events),
            )
        });
        self.note_saved();
    }

    /// Looks at what others have done to the saved game. Says whether this session's version is still
    /// the one to save, which it is not after taking theirs.
    pub(super) fn catch_up(self) -> bool {
        let (Saved { sighting, gone, .. }, now) = (self.saved.get_value(), Sighting::of(&self.id()));
        if gone || sighting == now {
            return !gone;
        }
        self.saved.set_value(Saved { sighting: now, events: 0, gone: false });
        match self.peek(|play| sighting.follow(play.record())) {
            Follow::Keep(id) if id == self.id() => {}
            // A room finds its game by the id, so a race never moves to another.
            Follow::Keep(_) | Follow::Fork if self.is_race() => {}
            Follow::Take(record) if self.is_race() && record.id != self.id() => {}
            Follow::Keep(id) => self.fork(id),
            Follow::Fork => self.fork(Id::from_bytes(platform::random_bytes())),
            Follow::Take(record) => return !self.take(&record),
            Follow::Leave => {
                self.saved.write_value().gone = true;
                // A result stays on screen for as long as it is looked at.
                if !self.peek(|play| play.is_over()) && !self.is_race() {
                    notify(t!("game-deleted"));
                    router::replace(&format!("{}?from=game", self.card.path()));
                }
                return false;
            }
        }
        true
    }

    /// Shows a stored version in place of this session's, unless it is damaged.
    fn take(self, record: &Record) -> bool {
        let (Ok(play), Some(game)) = ((self.card.rules.resume)(record), store::game(&record.id)) else {
            return false;
        };
        let moved = record.id != self.id();
        self.play.set(play);
        self.take_up(&game);
        if moved {
            self.move_screen();
        }
        true
    }

    /// Saves this version under another id.
    fn fork(self, id: Id) {
        self.play.write().fork(id);
        self.saved.set_value(Saved { sighting: Sighting::of(&self.id()), events: 0, gone: false });
        self.save();
        self.move_screen();
    }

    fn move_screen(self) {
        if self.peek(|play| play.record().origin == Origin::Fork) {
            notify(t!("game-forked"));
        }
        router::replace(&self.card.play_path(&self.id()));
    }
}
