//! Keeps a sitting up to date: by the room's stream, or else by asking now and then.
//!
//! A browser has six connections to a server, and a stream holds one. So of all its tabs only the one that
//! was used last listens, and only while it is in view.

use markup::prelude::*;
use shared::record::Id;
use web_sys::{Event, EventSource, MessageEvent};

use super::{Sitting, clock};
use crate::{
    platform::{
        self,
        events::{listen, on_leave, sleep, spawn, watch},
        http, json, site, storage,
    },
    store::account,
    ui::{flag, live},
};

/// Holds the id of the tab that may listen.
const LISTENER: &str = "room-listener";
const ASKING_MILLIS: u32 = 1_000;
/// Often enough to count as present. Whoever has yet to join is in no hurry either.
const SLOW_ASKING_MILLIS: u32 = 15_000;
/// A tab that has been out of view for an hour lets the server rest.
const MOST_SLOW_ASKINGS: u32 = 240;
/// How often to ask before a stream that has broken is tried again.
const ASKINGS_AFTER_A_BREAK: u32 = 3;
/// A stream is dead if it does not begin within the first time, or is silent for the second.
const BEGINNING_MILLIS: i64 = 3_000;
const SILENCE_MILLIS: i64 = 20_000;
const WATCHING_MILLIS: u32 = 250;

pub fn keep(sitting: Sitting) {
    let tab = StoredValue::new(Id::from_bytes(platform::random_bytes()).to_string());
    let is_listener = move || storage::get(LISTENER) == Some(tab.get_value());
    let claim = move || storage::cache(LISTENER, &tab.read_value());
    claim();
    listen(&window(), "focus", move |_: Event| claim());
    listen(&window(), "online", move |_: Event| sitting.reconnect.notify());
    listen(&window(), "offline", move |_: Event| sitting.reconnect.notify());
    listen(&document(), "visibilitychange", move |_: Event| {
        if !document().hidden() {
            claim();
        }
        sitting.reconnect.notify();
    });
    let is_shut = flag(move || sitting.failure.read().is_some());
    let person = live(account::name);
    watch(move || {
        sitting.reconnect.track();
        person.get();
        if !is_shut.get() {
            spawn(stay_in_touch(sitting, is_listener));
        }
    });
}

async fn stay_in_touch(sitting: Sitting, is_listener: impl Fn() -> bool + Copy) {
    let (mut knows_the_time, mut askings_due, mut slow_askings) = (false, 0, 0);
    while slow_askings < MOST_SLOW_ASKINGS {
        knows_the_time = knows_the_time || clock::measure().await.is_ok();
        let reply = http::get(&sitting.path("")).await;
        sitting.is_in_touch.set(reply.is_ok());
        match reply {
            Ok(room) => sitting.take_reply(room),
            Err(failure) if failure.is_final() || sitting.room.read().is_none() => {
                return sitting.fail(failure);
            }
            Err(_) => knows_the_time = false,
        }
        if document().hidden() || (sitting.seat.get().is_none() && !sitting.is_onlooker()) {
            slow_askings += 1;
            sleep(SLOW_ASKING_MILLIS).await;
        } else if askings_due == 0 && sitting.is_in_touch.get() && is_listener() {
            hear(sitting, is_listener).await;
            askings_due = ASKINGS_AFTER_A_BREAK;
        } else {
            askings_due = askings_due.saturating_sub(1);
            sleep(ASKING_MILLIS).await;
        }
    }
}

/// Listens until the stream breaks or ends, or until another tab is the listener.
async fn hear(sitting: Sitting, is_listener: impl Fn() -> bool) {
    let Ok(stream) = EventSource::new(&site::href(sitting.path("/events"))) else { return };
    // The stream and its listeners go with this owner, at the end of the function.
    let listening = Owner::new();
    let dead_at = listening.with(|| {
        let dead_at = StoredValue::new(platform::unix_millis() + BEGINNING_MILLIS);
        let on = |name, take: fn(Sitting, &str)| {
            listen(&stream, name, move |event: MessageEvent| {
                dead_at.set_value(platform::unix_millis() + SILENCE_MILLIS);
                take(sitting, &event.data().as_string().unwrap_or_default());
            });
        };
        on("message", |sitting, data| _ = json::parse(data).map(|room| sitting.take(room)));
        on("progress", |sitting, data| _ = json::parse(data).map(|progress| sitting.take_progress(progress)));
        on("alive", |_, _| {});
        for end in ["gone", "error"] {
            listen(&stream, end, move |_: Event| dead_at.set_value(0));
        }
        let stream = stream.clone();
        on_leave(move || stream.close());
        dead_at
    });
    while platform::unix_millis() < dead_at.get_value() && is_listener() {
        sleep(WATCHING_MILLIS).await;
    }
}
