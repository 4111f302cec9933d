//! Brings the server's copy up to date in the background, and fetches what other devices have played.
//!
//! Every request can be repeated without harm, so any failure simply means trying again later.

use std::{cell::Cell, sync::LazyLock};

use leptos::prelude::*;
use shared::{
    api::{Receipt, Save, SaveList},
    record::{Id, Lineage, Origin, Record},
};
use web_sys::Event;

use super::{
    Summary, account,
    games::{self, Entry, Notes},
    outbox::{self, Sent},
    results,
};
use crate::platform::{
    events::{listen, sleep, spawn_detached},
    http::{self, Failure},
    json, storage,
};

/// Moves that come within this time of each other travel together.
const GATHER_MILLIS: u32 = 700;
const LONGEST_RETRY_MILLIS: u32 = 15_000;

static REACHABLE: LazyLock<ArcRwSignal<bool>> = LazyLock::new(|| ArcRwSignal::new(true));

/// Fires when the tables may read differently: the server has taken a result or a name, or is back.
pub static SCORES_CHANGED: LazyLock<ArcTrigger> = LazyLock::new(ArcTrigger::new);

type Summarise = fn(&Record) -> Option<Summary>;

thread_local! {
    static SUMMARISE: Cell<Summarise> = const { Cell::new(|_| None) };
    static SCHEDULED: Cell<bool> = const { Cell::new(false) };
    static RUNNING: Cell<bool> = const { Cell::new(false) };
    static WANTED: Cell<bool> = const { Cell::new(false) };
    static PULL_WANTED: Cell<bool> = const { Cell::new(true) };
    static RETRY_MILLIS: Cell<u32> = const { Cell::new(0) };
}

/// Whether the last attempt got through. Tracked.
pub fn is_reachable() -> bool {
    REACHABLE.get()
}

pub fn start(summarise: Summarise) {
    SUMMARISE.set(summarise);
    listen(&window(), "online", |_: Event| refresh());
    listen(&window(), "offline", |_: Event| REACHABLE.set(false));
    listen(&document(), "visibilitychange", |_: Event| if document().hidden() { now() } else { refresh() });
    storage::on_change(|_| games::CHANGED.notify());
    now();
}

/// Sends what is new, and fetches what is new elsewhere.
pub fn refresh() {
    PULL_WANTED.set(true);
    now();
}

pub fn soon() {
    if !SCHEDULED.replace(true) {
        spawn_detached(async {
            sleep(GATHER_MILLIS.max(RETRY_MILLIS.get())).await;
            SCHEDULED.set(false);
            now();
        });
    }
}

pub fn now() {
    WANTED.set(true);
    if RUNNING.replace(true) {
        return;
    }
    spawn_detached(async {
        while WANTED.replace(false) {
            let reached = exchange().await.is_ok();
            RETRY_MILLIS.set(if reached {
                0
            } else {
                (RETRY_MILLIS.get() * 2).clamp(1000, LONGEST_RETRY_MILLIS)
            });
            if REACHABLE.get_untracked() != reached {
                REACHABLE.set(reached);
                if reached {
                    SCORES_CHANGED.notify();
                }
            }
            if !reached {
                soon();
            }
        }
        RUNNING.set(false);
    });
}

/// Waits until nothing is on its way.
pub async fn settle() {
    now();
    while RUNNING.get() {
        sleep(30).await;
    }
}

async fn exchange() -> Result<(), Failure> {
    account::send_change().await?;
    // Oldest first, since the first attempt at a daily board is the one that counts.
    for entry in untrack(games::entries).iter().rev() {
        if Sent::of(&entry.record.id).is_behind(entry) {
            account::ensure().await?;
            push(&entry.record.id).await?;
        }
    }
    for id in storage::keys_after("deleted:") {
        if account::exists() {
            settled(http::send("DELETE", &format!("/api/saves/{id}"), None).await)?;
        }
        storage::remove(&format!("deleted:{id}"));
    }
    if PULL_WANTED.get() {
        pull().await?;
        PULL_WANTED.set(false);
    }
    Ok(())
}

/// A refusal is an answer too: only failures that may pass hold up the rest.
fn settled<T>(reply: Result<T, Failure>) -> Result<(), Failure> {
    match reply {
        Err(failure) if !failure.is_final() => Err(failure),
        _ => Ok(()),
    }
}

async fn push(id: &Id) -> Result<(), Failure> {
    let Some(entry) = games::entry(id) else { return Ok(()) };
    let Some(record) = entry.whole() else { return Ok(()) };
    let before = Sent::of(id);
    let is_result = before.lacks_result(&entry);
    let mut sent =
        Sent { events: Some(entry.events()), clock: record.clock, outcome: entry.outcome, ..before };
    let body =
        Some(json::text(&Save { record, saved_at: entry.notes.saved_at, name: entry.notes.name.clone() }));
    let (method, path) =
        if is_result { ("POST", "/api/scores".to_owned()) } else { ("PUT", format!("/api/saves/{id}")) };
    let mut kept_as = id.clone();
    match http::reply::<Receipt>(http::send(method, &path, body).await) {
        Ok(receipt) => {
            kept_as = receipt.id.clone();
            (sent.refusal, sent.orphaned) = (None, false);
            if is_result {
                results::add(&entry, &receipt);
                sent.receipt = Some(receipt);
                SCORES_CHANGED.notify();
            }
        }
        // The id stayed with the player that this browser was before it lost its cookie.
        Err(failure) if failure.code == "id_taken" && entry.whole().as_ref().is_some_and(is_playable) => {
            (kept_as, sent) = (Id::from_bytes(crate::platform::random_bytes()), Sent::default());
            WANTED.set(true);
        }
        // A save too many must not hold up the results behind it. Its next move tries again.
        Err(failure) if failure.is_final() || failure.code == "too_many_saves" => {
            sent.refusal = Some(failure.message)
        }
        Err(failure) => return Err(failure),
    }
    // The game may have moved on, or been deleted, while the request was under way.
    if let Some(latest) = games::entry(id) {
        if kept_as != *id {
            fork(&latest, &kept_as);
        }
        sent.keep(&kept_as);
    }
    Ok(())
}

/// Moves a game to the id that the server gave this version of it. The other version is then fetched.
fn fork(entry: &Entry, id: &Id) {
    let Some(record) = entry.whole() else { return };
    if keep(&Record { id: id.clone(), origin: Origin::Fork, ..record }, entry.notes.clone()).is_some() {
        outbox::forget(&entry.record.id);
        // A screen that has the game open follows it there.
        storage::set(&format!("forked:{}", entry.record.id), id.as_str());
        PULL_WANTED.set(true);
    }
}

fn is_playable(record: &Record) -> bool {
    SUMMARISE.get()(record).is_some()
}

fn keep(record: &Record, notes: Notes) -> Option<()> {
    games::write(record, SUMMARISE.get()(record)?, notes, 0);
    Some(())
}

async fn pull() -> Result<(), Failure> {
    if !account::refresh().await? {
        return Ok(());
    }
    // Noted first: a game that another tab sends meanwhile is missing from the list, and not deleted.
    let mut on_server = untrack(games::entries);
    on_server.retain(|entry| {
        let sent = Sent::of(&entry.record.id);
        // Its clock may be ahead, since that runs on while the game is on screen.
        !entry.over
            && sent.events == Some(entry.events())
            && sent.refusal.is_none()
            && !sent.orphaned
            && !sent.lacks_result(entry)
    });
    let SaveList { saves } = http::get("/api/saves").await?;
    for header in &saves {
        let local = games::entry(&header.id).filter(|entry| entry.whole().is_some());
        let deleted = storage::get(&format!("deleted:{}", header.id)).is_some();
        if !deleted && local.is_none_or(|entry| entry.events() < header.events as usize) {
            settled(fetch(&header.id).await)?;
        }
    }
    for entry in on_server {
        let id = &entry.record.id;
        if saves.iter().all(|header| header.id != *id) {
            // If it was finished on another device, a screen that has it open should show that.
            settled(fetch(id).await)?;
            // Otherwise it was deleted there, unless it has been played here since.
            if games::entry(id).is_some_and(|now| now == entry) {
                outbox::forget(id);
            }
        }
    }
    super::pictures::refresh().await?;
    results::refresh().await
}

/// Takes over the server's copy of a game, unless this browser has moves that it lacks.
pub async fn fetch(id: &Id) -> Result<(), Failure> {
    let Save { record, saved_at, name } = http::get(&format!("/api/saves/{id}")).await?;
    let local = games::entry(id).and_then(|entry| entry.whole());
    if local.filter(is_playable).is_none_or(|local| record.lineage(&local) == Lineage::Extends) {
        keep(&record, Notes { saved_at, held: true, paused: 0, name });
        Sent { events: Some(record.events.len()), clock: record.clock, ..Sent::of(id) }.keep(id);
        // Its result, if it has one, is sent again, which brings its standing here.
        soon();
    }
    Ok(())
}
