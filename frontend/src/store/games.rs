//! The saved games, as screens read and change them.

use std::sync::Arc;

use ::sync::{
    Device, Notes, SavedGame, State,
    screen::{self, Follow},
    tidying,
};
use shared::{
    games::Listing,
    record::{Id, Record},
    together::Occasion,
};

use super::{
    browser::{self, Browser, Summary, tracked},
    given_up, sync,
};
use crate::platform::storage;

/// Has the caller run again whenever anything stored changes.
pub fn track() {
    tracked();
}

/// A game that has not been deleted.
pub fn game(id: &Id) -> Option<Arc<SavedGame>> {
    Browser.game(id).filter(|game| !game.is_deleted())
}

/// A game with all its events, unless it is damaged.
pub fn record(id: &Id) -> Option<Record> {
    Browser.record(id)
}

/// The games that were begun and can be continued, the latest first. A room's are continued in the room. Tracked.
pub fn open_games() -> Vec<Arc<SavedGame>> {
    let mut games = tracked().games();
    games.retain(|game| game.is_open() && game.events() > 0 && !is_of_a_room(game));
    games
}

fn is_of_a_room(game: &SavedGame) -> bool {
    Occasion::of(&game.record.origin) == Some(Occasion::Round)
}

/// Gives up the games of rounds that ended long ago, while this browser was closed.
pub fn drop_rounds_before(time: i64) {
    let is_left_over =
        |game: &&Arc<SavedGame>| game.is_open() && is_of_a_room(game) && game.notes.saved_at < time;
    Browser.games().iter().filter(is_left_over).for_each(|game| delete(game.id()));
}

/// Those of one game, in any of its editions. Tracked.
pub fn unfinished(kind: &str) -> Vec<Arc<SavedGame>> {
    let mut games = open_games();
    games.retain(|game| Listing::find(&game.record.game).is_some_and(|listing| listing.game() == kind));
    games
}

/// The games of a kind that have a result and are still kept here. Tracked.
pub fn with_result(kind: &str) -> Vec<Arc<SavedGame>> {
    let mut games = tracked().games();
    games.retain(|game| game.record.game == kind && game.outcome.is_some());
    games
}

/// Games whose results are waiting for the server. Tracked.
pub fn waiting() -> Vec<Arc<SavedGame>> {
    let mut games = tracked().games();
    games.retain(|game| game.result_is_waiting());
    games
}

/// Stores a game, of which the first `stored_events` events are known to be stored already.
pub fn write(record: &Record, summary: Summary, notes: Notes, stored_events: usize) {
    browser::write(record, summary, notes, stored_events);
}

/// Puts a name on a game that was played without one.
pub fn give_name(id: &Id, name: &str) {
    if let Some(game) = game(id) {
        Browser.set_notes(id, Notes { name: name.to_owned(), ..game.notes.clone() });
        sync::now();
    }
}

/// Gives up a game, here and on the server. A result that it has is still sent.
pub fn delete(id: &Id) {
    given_up::note(id);
    tidying::delete(&mut Browser, id);
    sync::soon();
}

/// For a game that has just begun: beyond `limit` games of its kind, boards without a move go.
pub fn make_room(begun: &Id, limit: usize) {
    tidying::make_room(&mut Browser, begun, limit);
}

/// A screen's last sight of its game in storage, by which it notices what others do to it.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Sighting {
    text: Option<String>,
    deleted: bool,
    erasures: u32,
}

impl Sighting {
    pub fn of(id: &Id) -> Self {
        let state = browser::get_json(&format!("sync:{id}"));
        Self {
            text: storage::get(&format!("save:{id}")),
            deleted: matches!(state, Some(State::Deleting | State::Deleted { .. })),
            erasures: Browser.account().erasures,
        }
    }

    /// What a screen is to do, whose game has changed since this sighting.
    pub fn follow(&self, shown: &Record) -> Follow {
        if Browser.account().erasures != self.erasures {
            // The screen may have saved it once more while another tab was erasing.
            Browser.forget(&shown.id);
        }
        screen::follow(&Browser, shown, self.erasures)
    }
}
