//! The ways in which a game's clock stops.

use leptos::prelude::*;
use shared::game::Millis;

use super::{Clock, Pause, Session};
use crate::{
    platform::{self, events::watch},
    store::sync,
    ui,
};

impl Pause {
    fn length(self) -> Millis {
        (platform::unix_millis() - self.since).clamp(0, Millis::MAX.into()) as Millis
    }
}

impl Session {
    /// Stops the clock and covers the board, if the clock runs.
    pub fn pause(self) {
        self.interrupt(true);
    }

    /// Pauses for as long as a condition holds, such as a menu being open. A game that was paused
    /// already stays so.
    pub fn pause_while(self, condition: impl Fn() -> bool + Send + Sync + 'static) {
        let (holds, runs) = (ui::flag(condition), ui::flag(move || self.read(|play| play.clock_runs())));
        let mut is_the_cause = false;
        watch(move || match (holds.get(), runs.get()) {
            (true, _) => is_the_cause |= untrack(|| self.interrupt(false)),
            (false, _) if std::mem::take(&mut is_the_cause) => untrack(|| self.resume()),
            (false, _) => {}
        });
    }

    /// Keeps a running clock still for a moment, in which the board is on its way to the screen.
    pub fn hold_clock(self, millis: Millis) {
        if self.live && self.clock.get_value().running_since.is_some() {
            let running_since = Some(platform::steady_millis() + f64::from(millis));
            self.clock.set_value(Clock { shown: self.now(), running_since });
        }
    }

    /// Says whether it has stopped the clock, which a race's never does.
    pub(super) fn interrupt(self, on_purpose: bool) -> bool {
        let was_running = self.clock.get_value().running_since.is_some() && !self.is_race();
        if was_running {
            let at = self.now();
            self.pause.set(Some(Pause { since: platform::unix_millis(), on_purpose }));
            self.set_clock(at);
            self.save();
            sync::now();
        }
        was_running
    }

    pub fn resume(self) {
        self.catch_up();
        if let Some(pause) = self.pause.get_untracked() {
            self.notes.update_value(|notes| notes.paused = notes.paused.saturating_add(pause.length()));
            self.pause.set(None);
            self.set_clock(self.now());
            self.save();
        }
    }

    /// All pauses so far. Those since the last event are not in the record yet. Tracked.
    pub(super) fn paused_millis(self) -> Millis {
        self.paused_longer.track();
        let current = self.pause.get().map_or(0, Pause::length);
        let unrecorded = self.notes.with_value(|notes| notes.paused.saturating_add(current));
        self.read(|play| play.record().paused()).saturating_add(unrecorded)
    }
}
