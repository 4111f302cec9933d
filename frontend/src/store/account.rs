//! Who this browser is to the server. A change counts at once here, and is sent when it can be.

use std::{cell::Cell, sync::LazyLock};

use leptos::prelude::*;
use shared::api::{Profile, ProfileChange};

use crate::{
    platform::{
        events::sleep,
        http::{self, Failure},
        json, storage,
    },
    store::{self, outbox::Sent, sync},
};

const KEY: &str = "profile";
/// A [`ProfileChange`] that the server has not taken yet.
const UNSENT: &str = "profile-change";

static CHANGED: LazyLock<ArcTrigger> = LazyLock::new(ArcTrigger::new);

thread_local! {
    /// Whether the server has said, during this visit, that it knows this browser.
    static CONFIRMED: Cell<bool> = const { Cell::new(false) };
    static ASKING: Cell<bool> = const { Cell::new(false) };
}

/// Tracked.
pub fn profile() -> Profile {
    CHANGED.track();
    storage::get(KEY).and_then(|text| json::parse(&text)).unwrap_or_default()
}

/// Tracked.
pub fn name() -> String {
    profile().name
}

pub fn exists() -> bool {
    untrack(profile).id.is_some()
}

fn keep(profile: &Profile) {
    storage::set(KEY, &json::text(profile));
    CHANGED.notify();
}

pub fn change(mut change: ProfileChange) {
    let previous = untrack(name);
    for mut entry in untrack(store::entries) {
        if change.rename_scores && entry.notes.name == previous {
            entry.notes.name.clone_from(&change.name);
            store::amend(&entry);
        }
    }
    keep(&Profile { name: change.name.clone(), location: change.location.clone(), ..untrack(profile) });
    let earlier = storage::get(UNSENT).and_then(|text| json::parse::<ProfileChange>(&text));
    change.rename_scores |=
        earlier.is_some_and(|earlier| earlier.rename_scores && earlier.name == change.name);
    storage::set(UNSENT, &json::text(&change));
    sync::now();
}

pub async fn send_change() -> Result<(), Failure> {
    let Some(change) = storage::get(UNSENT) else { return Ok(()) };
    ensure().await?;
    match http::send("PUT", "/api/me", Some(change.clone())).await {
        Err(failure) if !failure.is_final() => return Err(failure),
        _ if storage::get(UNSENT) == Some(change) => storage::remove(UNSENT),
        _ => {}
    }
    sync::SCORES_CHANGED.notify();
    Ok(())
}

/// Makes sure that the browser has a player. Every write waits for this, so that two first writes
/// at once do not make two players.
pub async fn ensure() -> Result<(), Failure> {
    while ASKING.get() {
        sleep(20).await;
    }
    if !CONFIRMED.get() {
        // Apart from its caller, whose screen may go before the reply comes.
        ASKING.set(true);
        crate::platform::events::spawn_detached(async {
            if let Ok(profile) = http::reply(http::send("POST", "/api/me", None).await) {
                learn(profile);
            }
            ASKING.set(false);
        });
        while ASKING.get() {
            sleep(5).await;
        }
    }
    if CONFIRMED.get() { Ok(()) } else { Err(Failure::from_reply(0, "")) }
}

/// Asks the server who this browser is, and says whether it is anyone yet.
pub async fn refresh() -> Result<bool, Failure> {
    let profile: Profile = http::get("/api/me").await?;
    let known = profile.id.is_some();
    if known {
        learn(profile);
    } else if !ASKING.get() {
        CONFIRMED.set(false);
    }
    Ok(known)
}

/// Takes the server's word for the player, except for a change that it has yet to hear.
pub fn learn(theirs: Profile) {
    CONFIRMED.set(true);
    let ours = untrack(profile);
    if ours.id.is_some() && ours.id != theirs.id {
        // Another player, after a link, a lost cookie or a deletion elsewhere. Games that are only here
        // now stay here, and are sent once they are played on.
        for entry in untrack(store::entries) {
            Sent { orphaned: true, ..Sent::of(&entry.record.id) }.keep(&entry.record.id);
        }
    }
    keep(&if storage::get(UNSENT).is_some() { Profile { id: theirs.id, ..ours } } else { theirs });
}
