//! A game on screen: its state, its clock and its pauses. Every change is saved at once.

mod any_play;
mod bare_screen;
mod card;
mod challenge;
mod coaching;
mod comparison;
mod daily;
mod edition;
mod gift;
mod keeping;
mod menu;
mod name_form;
mod notices;
mod opening;
mod pausing;
mod peek;
mod playing;
mod race;
mod ranking;
mod result;
mod screen;
mod share;
mod share_picture;
mod standing;
mod turnout;

pub use any_play::{AnyPlay, resume};
pub use bare_screen::BareScreen;
pub use card::{Card, Figure, Mode, Rules};
pub use coaching::{Aim, Coaching, Stage};
pub use daily::{GameList, daily_picture, onward, start_daily};
pub use edition::Edition;
use leptos::prelude::*;
pub use menu::{MENU_OPEN, MenuButton};
pub use name_form::{NAME_ASKED, NameForm};
pub use notices::Notices;
pub use opening::{NewGame, Opened, mode_label, save_new, start, start_next};
pub use peek::Peek;
pub use playing::Playing;
pub use race::Race;
use ranking::Ranking;
pub use result::{ADMIRE_MILLIS, ResultPanel, beside_board};
pub use screen::{BOARD_STOP, GameScreen, GuideButton, readout};
pub use share::{ShareButton, SharedBoard};
use shared::{
    game::{Millis, Refusal},
    record::{Action, Event, Id, Record},
};
pub use turnout::{best_and_own, daily_standing};

use crate::{
    platform,
    store::{self, Notes, account, sync},
    text::t,
};

/// A game's clock: what it showed when it last stopped or started, and since when it has run.
#[derive(Clone, Copy, Default)]
struct Clock {
    shown: Millis,
    running_since: Option<f64>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Pause {
    since: i64,
    /// By the player, rather than by leaving the page.
    on_purpose: bool,
}

#[derive(Clone, Copy)]
pub struct Session {
    pub card: &'static Card,
    /// False in the replay viewer, where nothing is played or saved.
    pub live: bool,
    race: Option<Race>,
    play: RwSignal<Box<dyn AnyPlay>>,
    clock: StoredValue<Clock>,
    /// The clock as the screen last read it.
    time: RwSignal<Millis>,
    pause: RwSignal<Option<Pause>>,
    /// Fires while time passes in a pause.
    paused_longer: Trigger,
    notes: StoredValue<Notes>,
    saved: StoredValue<keeping::Saved>,
}

impl Session {
    fn new(card: &'static Card, play: Box<dyn AnyPlay>, live: bool) -> Self {
        let shown = play.record().clock;
        Self {
            card,
            live,
            race: None,
            play: RwSignal::new(play),
            clock: StoredValue::new(Clock { shown, running_since: None }),
            time: RwSignal::new(shown),
            pause: RwSignal::new(None),
            paused_longer: Trigger::new(),
            notes: StoredValue::default(),
            saved: StoredValue::default(),
        }
    }

    /// A session for the replay viewer, which moves it with [`Self::show`].
    pub fn viewer(card: &'static Card, play: Box<dyn AnyPlay>) -> Self {
        Self::new(card, play, false)
    }

    /// A session that takes moves and is never saved: a drill, or a solve for speed.
    pub fn unsaved(card: &'static Card, play: Box<dyn AnyPlay>) -> Self {
        let session = Self::new(card, play, true);
        session.saved.write_value().gone = true;
        session
    }

    /// Shows a record's game as it stood at a time, after a number of its events.
    pub fn show(self, record: &Record, events: usize, at: Millis) {
        let shown = self.peek(|play| play.record().events.len());
        if events != shown {
            self.play.update(|play| {
                let rewound = || (self.card.rules.resume)(&record.with_events(Vec::new())).ok();
                if let Some(start) = (events < shown).then(rewound).flatten() {
                    *play = start;
                }
                for event in record.events.iter().take(events).skip(play.record().events.len()) {
                    _ = play.push(event.clone());
                }
            });
        }
        self.time.set(at);
    }

    /// Reads the play. Tracked: it changes with every event.
    pub fn read<T>(self, read: impl FnOnce(&dyn AnyPlay) -> T) -> T {
        read(&**self.play.read())
    }

    /// Reads the play without tracking it.
    pub fn peek<T>(self, read: impl FnOnce(&dyn AnyPlay) -> T) -> T {
        read(&**self.play.read_untracked())
    }

    pub fn id(self) -> Id {
        self.peek(|play| play.record().id.clone())
    }

    /// Whose game it is.
    fn name(self) -> String {
        self.notes.with_value(|notes| notes.name.clone())
    }

    /// Tracked.
    pub fn is_over(self) -> bool {
        self.read(|play| play.is_over())
    }

    /// Tracked.
    pub fn is_paused(self) -> bool {
        self.pause.get().is_some()
    }

    /// The clock, for showing. Tracked: it changes every second, and stops at the time limit.
    pub fn time(self) -> Millis {
        self.time.get()
    }

    /// The clock at this instant.
    fn now(self) -> Millis {
        let Clock { shown, running_since } = self.clock.get_value();
        let run = running_since.map_or(0, |since| (platform::steady_millis() - since) as Millis);
        let now = self
            .race
            .map_or(shown.saturating_add(run), |race| race.now().max(self.peek(|play| play.record().clock)));
        now.min(self.peek(|play| play.time_limit()).unwrap_or(Millis::MAX))
    }

    /// Sets the clock, running if the game and the player let it.
    fn set_clock(self, shown: Millis) {
        let runs = self.peek(|play| play.clock_runs()) && self.pause.get_untracked().is_none();
        // A clock that runs on is left alone: setting it would drop a fraction of a millisecond at each move.
        if !runs || self.clock.get_value().running_since.is_none() {
            self.clock.set_value(Clock { shown, running_since: runs.then(platform::steady_millis) });
        }
        self.time.set(shown);
    }

    /// Plays an event now, and saves.
    pub fn push(self, action: Action) -> Result<(), Refusal> {
        self.push_at(action, None)
    }

    /// For what follows from the last event by itself, and so has that event's time.
    pub fn push_with_last(self, action: Action) -> Result<(), Refusal> {
        self.push_at(action, self.peek(|play| play.record().events.last().map(|last| last.at)))
    }

    fn push_at(self, action: Action, at: Option<Millis>) -> Result<(), Refusal> {
        // A game with no clock in sight shows no pause, and goes on with its next move.
        if self.live && !self.card.is_timed() {
            self.resume();
        }
        if !self.live || self.pause.get_untracked().is_some() {
            return Err(t!("game-paused").into());
        }
        let at = at.unwrap_or_else(|| self.now());
        let had = self.peek(|play| (play.outcome(), play.record().events.len()));
        // A game that was begun before anybody gave a name is whoever's plays it on.
        if had.0.is_none() && self.name().is_empty() && !untrack(account::has_nameless_person) {
            self.notes.write_value().name = untrack(account::name);
        }
        let paused = std::mem::take(&mut self.notes.write_value().paused);
        if paused > 0 {
            self.play.write_untracked().push(Event { at, action: Action::Pause(paused) })?;
        }
        self.play.write_untracked().push(Event { at, action })?;
        self.play.notify();
        self.set_clock(at);
        self.save();
        if self.saved.read_value().gone {
            return Ok(());
        }
        if had.1 == 0 {
            store::make_room(&self.id(), self.card.kept_saves);
        }
        if self.peek(|play| play.outcome()) != had.0 {
            sync::now();
        } else if !self.is_race() {
            sync::after_move(had.1);
        }
        Ok(())
    }
}
