//! Local storage as the [`Device`] that sync works on.
//!
//! A game is stored under `save:{id}` with its latest events, and the earlier ones in full chunks under
//! `events:{id}:{n}`. So a move costs the same however long the game has grown, and a damaged game takes
//! no other with it.

use std::{
    cell::RefCell,
    sync::{Arc, LazyLock},
};

use ::sync::{Account, Device, Notes, SavedGame, State, tidying};
use leptos::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use shared::{
    api::{Overview, PersonalResult},
    game::Outcome,
    record::{Id, Record},
};

use crate::platform::{self, json, storage};

pub(super) const ACCOUNT: &str = "account";
const PROFILE: &str = "profile";
const OVERVIEW: &str = "overview";
const RESULTS: &str = "result-lines";
pub(super) const PICTURES: &str = "pictures";

/// Fires when anything here changes, in this tab or another.
static CHANGED: LazyLock<ArcTrigger> = LazyLock::new(ArcTrigger::new);

/// What the rules say of a record.
pub struct Summary {
    pub over: bool,
    pub outcome: Option<Outcome>,
}

/// Gives `None` for a record that cannot be played.
pub type Summarise = fn(&Record) -> Option<Summary>;

/// What has been read already, so that a list does not parse every game at each move.
#[derive(Default)]
struct Memory {
    summarise: Option<Summarise>,
    games: Option<Vec<Arc<SavedGame>>>,
    /// Games that have changed since they were read.
    stale: Vec<Id>,
    results: Option<Arc<Vec<PersonalResult>>>,
    erasures: u32,
}

thread_local! {
    static MEMORY: RefCell<Memory> = RefCell::default();
}

pub(super) struct Browser;

/// The browser, for a reader that is to run again when anything changes.
pub(super) fn tracked() -> Browser {
    CHANGED.track();
    Browser
}

pub(super) fn start(summarise: Summarise) {
    MEMORY.set(Memory {
        summarise: Some(summarise),
        erasures: Browser.account().erasures,
        ..Memory::default()
    });
    storage::on_change(|key| {
        match key.split_once(':') {
            Some(("save" | "sync", id)) => id.parse().iter().for_each(mark_stale),
            None if key == RESULTS => MEMORY.with_borrow_mut(|memory| memory.results = None),
            None if key == PICTURES => super::pictures::changed(),
            None if key.is_empty() => forget_memory(),
            None if Browser.account().erasures != MEMORY.with_borrow(|memory| memory.erasures) => {
                storage::forget_held();
                forget_memory();
            }
            _ => {}
        }
        CHANGED.notify();
    });
}

fn forget_memory() {
    let erasures = Browser.account().erasures;
    MEMORY.with_borrow_mut(|memory| {
        *memory = Memory { summarise: memory.summarise, erasures, ..Memory::default() }
    });
}

fn mark_stale(id: &Id) {
    forget_game(id);
    CHANGED.notify();
}

fn forget_game(id: &Id) {
    MEMORY.with_borrow_mut(|memory| {
        if !memory.stale.contains(id) {
            memory.stale.push(id.clone());
        }
    });
}

/// Lets go of old games, and of notes about games that have gone.
pub(super) fn tidy() {
    tidying::tidy(&mut Browser, platform::unix_millis());
    let is_gone = |id: &str| storage::get(&format!("save:{id}")).is_none();
    for key in storage::keys("") {
        let goes = match key.split_once(':') {
            Some(("sync", id)) => is_gone(id),
            Some(("forked", _)) => storage::get(&key).is_none_or(|id| is_gone(&id)),
            _ => false,
        };
        if goes {
            storage::remove(&key);
        }
    }
}

/// The keys of a game, its summary first.
fn keys_of(id: &Id) -> Vec<String> {
    [vec![format!("save:{id}"), format!("sync:{id}")], storage::keys(&format!("events:{id}:"))].concat()
}

/// Stores what must not be lost. If storage is full, what can be spared makes way, a piece at a time.
fn set(key: &str, value: &str) {
    let evict_all = |keys: Vec<String>| keys.iter().filter(|key| storage::evict(key)).count() > 0;
    storage::set_with(key, value, || {
        [RESULTS, OVERVIEW, PICTURES].into_iter().any(storage::evict)
            || evict_all(storage::keys("challenge:"))
            || tidying::spare(&Browser).iter().any(|id| !key.contains(id.as_str()) && evict_all(keys_of(id)))
    });
}

fn set_json(key: &str, value: &impl Serialize) {
    set(key, &json::text(value));
}

/// Like [`set_json`], for a value that screens show.
pub(super) fn set_json_and_notify(key: &str, value: &impl Serialize) {
    set_json(key, value);
    CHANGED.notify();
}

pub(super) fn get_json<T: DeserializeOwned>(key: &str) -> Option<T> {
    json::parse(&storage::get(key)?)
}

/// Stores a game, of which the first `stored_events` events are known to be stored already.
pub(super) fn write(record: &Record, summary: Summary, notes: Notes, stored_events: usize) {
    let Summary { over, outcome } = summary;
    let chunks = record.events.chunks_exact(SavedGame::CHUNK);
    let (tail, count) = (chunks.remainder().to_vec(), chunks.len());
    for (index, chunk) in chunks.enumerate().skip(stored_events / SavedGame::CHUNK) {
        let lines: Vec<String> = chunk.iter().map(ToString::to_string).collect();
        set(&format!("events:{}:{index}", record.id), &lines.join("\n"));
    }
    let record = record.with_events(tail);
    let game = SavedGame { record, chunks: count, notes, over, outcome, state: State::Unsent };
    if stored_events == 0 || outcome.is_some() || over {
        return write_summary(&game);
    }
    // An ordinary move is stored now, and those who watch the store hear of it once it is drawn.
    set_json(&format!("save:{}", game.id()), &game);
    forget_game(game.id());
    platform::events::after_frame(|| CHANGED.notify());
}

fn write_summary(game: &SavedGame) {
    set_json(&format!("save:{}", game.id()), game);
    mark_stale(game.id());
}

impl Device for Browser {
    fn account(&self) -> Account {
        Account { profile: get_json(PROFILE).unwrap_or_default(), ..get_json(ACCOUNT).unwrap_or_default() }
    }

    fn set_account(&mut self, account: Account) {
        set_json(PROFILE, &account.profile);
        set_json(ACCOUNT, &account);
        MEMORY.with_borrow_mut(|memory| memory.erasures = account.erasures);
        CHANGED.notify();
    }

    fn games(&self) -> Vec<Arc<SavedGame>> {
        let (games, mut stale) =
            MEMORY.with_borrow_mut(|memory| (memory.games.take(), std::mem::take(&mut memory.stale)));
        let mut games = games.unwrap_or_else(|| {
            stale =
                storage::keys("save:").iter().filter_map(|key| key.split_once(':')?.1.parse().ok()).collect();
            Vec::new()
        });
        games.retain(|game| !stale.contains(game.id()));
        for game in stale.iter().filter_map(|id| self.game(id)) {
            games.insert(games.partition_point(|other| other.notes.saved_at > game.notes.saved_at), game);
        }
        MEMORY.with_borrow_mut(|memory| memory.games = Some(games.clone()));
        games
    }

    fn game(&self, id: &Id) -> Option<Arc<SavedGame>> {
        let game = get_json(&format!("save:{id}"))?;
        Some(Arc::new(SavedGame { state: get_json(&format!("sync:{id}")).unwrap_or_default(), ..game }))
    }

    fn record(&self, id: &Id) -> Option<Record> {
        let game: SavedGame = get_json(&format!("save:{id}"))?;
        let mut events = Vec::new();
        for chunk in 0..game.chunks {
            for line in storage::get(&format!("events:{id}:{chunk}"))?.lines() {
                events.push(line.parse().ok()?);
            }
        }
        events.extend_from_slice(&game.record.events);
        (events.len() == game.events()).then_some(Record { events, ..game.record })
    }

    fn keep(&mut self, record: &Record, notes: Notes) -> bool {
        let summary = MEMORY.with_borrow(|memory| memory.summarise).and_then(|summarise| summarise(record));
        summary.map(|summary| write(record, summary, notes, 0)).is_some()
    }

    fn is_playable(&self, record: &Record) -> bool {
        MEMORY.with_borrow(|memory| memory.summarise).is_some_and(|summarise| summarise(record).is_some())
    }

    fn set_notes(&mut self, id: &Id, notes: Notes) {
        if let Some(game) = get_json(&format!("save:{id}")) {
            write_summary(&SavedGame { notes, ..game });
        }
    }

    fn set_state(&mut self, id: &Id, state: State) {
        set_json(&format!("sync:{id}"), &state);
        mark_stale(id);
    }

    fn forget(&mut self, id: &Id) {
        keys_of(id).iter().for_each(|key| storage::remove(key));
        mark_stale(id);
    }

    fn moved_to(&self, id: &Id) -> Option<Id> {
        storage::get(&format!("forked:{id}"))?.parse().ok()
    }

    fn set_moved_to(&mut self, id: &Id, to: &Id) {
        set(&format!("forked:{id}"), to.as_str());
    }

    fn overview(&self) -> Overview {
        get_json(OVERVIEW).unwrap_or_default()
    }

    fn set_overview(&mut self, overview: Overview) {
        storage::cache(OVERVIEW, &json::text(&overview));
        platform::site::take_public_url(overview);
        CHANGED.notify();
    }

    fn results(&self) -> Arc<Vec<PersonalResult>> {
        let read = || {
            storage::get(RESULTS).unwrap_or_default().lines().filter_map(|line| line.parse().ok()).collect()
        };
        MEMORY.with_borrow_mut(|memory| memory.results.get_or_insert_with(|| Arc::new(read())).clone())
    }

    fn set_results(&mut self, results: Vec<PersonalResult>) {
        let lines: Vec<String> = results.iter().map(ToString::to_string).collect();
        storage::cache(RESULTS, &lines.join("\n"));
        MEMORY.with_borrow_mut(|memory| memory.results = Some(Arc::new(results)));
        CHANGED.notify();
    }

    /// Settings stay, since they are the device's and say nothing about the player.
    fn erase(&mut self) {
        storage::keys("")
            .iter()
            .filter(|key| !key.starts_with("setting:"))
            .for_each(|key| storage::remove(key));
        platform::forget_cached_pictures();
        super::pictures::changed();
        forget_memory();
    }

    fn random_id(&mut self) -> Id {
        Id::from_bytes(platform::random_bytes())
    }
}
