//! A browser's storage, in memory.

use std::{collections::BTreeMap, sync::Arc};

use shared::{
    api::{Overview, PersonalResult},
    game::Game,
    play::Play,
    random::{Random, Seed},
    record::{Id, Record},
};
use sync::{Account, Device, Notes, SavedGame, State};

use super::game::Counting;

pub struct Storage {
    account: Account,
    games: BTreeMap<Id, Arc<SavedGame>>,
    moved: BTreeMap<Id, Id>,
    overview: Overview,
    results: Arc<Vec<PersonalResult>>,
    random: Random,
}

impl Storage {
    pub fn new(seed: Seed, number: u32) -> Self {
        let (account, games, moved, overview, results) = Default::default();
        Self { account, games, moved, overview, results, random: Random::new(seed, number) }
    }

    /// As when storage is full.
    pub fn lose_caches(&mut self) {
        (self.overview, self.results) = Default::default();
    }

    fn change(&mut self, id: &Id, change: impl FnOnce(&mut SavedGame)) {
        if let Some(game) = self.games.get_mut(id) {
            change(Arc::make_mut(game));
        }
    }
}

impl Device for Storage {
    fn account(&self) -> Account {
        self.account.clone()
    }

    fn set_account(&mut self, account: Account) {
        self.account = account;
    }

    fn games(&self) -> Vec<Arc<SavedGame>> {
        let mut games: Vec<_> = self.games.values().cloned().collect();
        games.sort_by_key(|game| -game.notes.saved_at);
        games
    }

    fn game(&self, id: &Id) -> Option<Arc<SavedGame>> {
        self.games.get(id).cloned()
    }

    fn record(&self, id: &Id) -> Option<Record> {
        Some(self.games.get(id)?.record.clone())
    }

    fn keep(&mut self, record: &Record, notes: Notes) -> bool {
        let play = Play::<Counting>::resume(record).unwrap();
        let (over, outcome) = (play.game().is_over(), play.game().outcome());
        let state = self.games.get(&record.id).map(|game| game.state.clone()).unwrap_or_default();
        let game = SavedGame { record: record.clone(), chunks: 0, notes, over, outcome, state };
        self.games.insert(record.id.clone(), Arc::new(game));
        true
    }

    fn is_playable(&self, record: &Record) -> bool {
        Play::<Counting>::resume(record).is_ok()
    }

    fn set_notes(&mut self, id: &Id, notes: Notes) {
        self.change(id, |game| game.notes = notes);
    }

    fn set_state(&mut self, id: &Id, state: State) {
        self.change(id, |game| game.state = state);
    }

    fn forget(&mut self, id: &Id) {
        self.games.remove(id);
    }

    fn moved_to(&self, id: &Id) -> Option<Id> {
        self.moved.get(id).cloned()
    }

    fn set_moved_to(&mut self, id: &Id, to: &Id) {
        self.moved.insert(id.clone(), to.clone());
    }

    fn overview(&self) -> Overview {
        self.overview.clone()
    }

    fn set_overview(&mut self, overview: Overview) {
        self.overview = overview;
    }

    fn results(&self) -> Arc<Vec<PersonalResult>> {
        self.results.clone()
    }

    fn set_results(&mut self, results: Vec<PersonalResult>) {
        self.results = Arc::new(results);
    }

    fn erase(&mut self) {
        (self.account, self.games, self.moved) = Default::default();
        self.lose_caches();
    }

    fn random_id(&mut self) -> Id {
        Id::from_bytes(std::array::from_fn(|_| self.random.next_u32() as u8))
    }
}
