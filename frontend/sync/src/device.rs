//! What a browser holds. All its tabs share it.

use std::sync::Arc;

use shared::{
    api::{Overview, PersonalResult},
    record::{Id, Record},
};

use crate::{Account, Notes, SavedGame, State};

/// Local storage in the app, and memory in tests.
pub trait Device {
    fn account(&self) -> Account;
    fn set_account(&mut self, account: Account);

    /// Every game, deleted ones too, the latest first.
    fn games(&self) -> Vec<Arc<SavedGame>>;
    fn game(&self, id: &Id) -> Option<Arc<SavedGame>>;
    /// A game with all its events, unless it is damaged.
    fn record(&self, id: &Id) -> Option<Record>;
    /// Stores a game and leaves its state as it is. False for a record that cannot be played.
    fn keep(&mut self, record: &Record, notes: Notes) -> bool;
    /// Whether the rules allow every event of a record.
    fn is_playable(&self, record: &Record) -> bool;
    fn set_notes(&mut self, id: &Id, notes: Notes);
    fn set_state(&mut self, id: &Id, state: State);
    fn forget(&mut self, id: &Id);

    /// The id that the version which was once stored under `id` has now.
    fn moved_to(&self, id: &Id) -> Option<Id>;
    fn set_moved_to(&mut self, id: &Id, to: &Id);

    /// What the server last said. This and the results are caches, which may be lost at any time.
    fn overview(&self) -> Overview;
    fn set_overview(&mut self, overview: Overview);
    /// In order of `changed` and then `id`.
    fn results(&self) -> Arc<Vec<PersonalResult>>;
    fn set_results(&mut self, results: Vec<PersonalResult>);

    /// Removes everything above.
    fn erase(&mut self);
    fn random_id(&mut self) -> Id;
}
