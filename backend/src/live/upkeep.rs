//! The task that each open room has. It tells the streams, and now and then writes to the database.

use std::{mem, sync::Arc, time::Duration};

use tokio::time::{Instant, sleep, sleep_until};

use super::{LiveRoom, Rooms, locked};
use crate::clock;

/// Whatever happens within this time is told together, so that a stream's cost does not grow with the moves.
const GATHERING: Duration = Duration::from_millis(120);
/// How often presence and progress are written down. That also finds what a command has changed.
const SAVE_INTERVAL: Duration = Duration::from_secs(10);
/// A room without streams or requests leaves memory after this long.
const IDLE: Duration = Duration::from_secs(30);

pub(super) async fn run(rooms: Arc<Rooms>, live: Arc<LiveRoom>) {
    let (mut next_save, mut was_under_way) = (Instant::now() + SAVE_INTERVAL, false);
    // Saving may wait for other writers, and the streams must not.
    let mut saving = tokio::spawn(async {});
    loop {
        let now = clock::now();
        let millis_left = live.read(|room| room.round_under_way(now).map(|round| round.ends_at - now));
        let has_just_ended = mem::replace(&mut was_under_way, millis_left.is_some()) && millis_left.is_none();
        if has_just_ended || Instant::now() >= next_save {
            next_save = Instant::now() + SAVE_INTERVAL;
            if has_just_ended || saving.is_finished() {
                saving = tokio::spawn(save(live.clone()));
            }
        }
        let is_stale = mem::take(&mut live.state().stale);
        if is_stale {
            // If this fails, the next save reads the room too.
            live.reload().await.ok();
        }

        let untold = mem::take(&mut live.state().untold);
        if let Some(relay) = live.relay.as_ref().filter(|_| !untold.is_empty()) {
            relay.tell_of_progress(&live.code, untold);
        }
        let leaves = leaves_memory(&rooms, &live);
        live.publish();
        if leaves {
            return;
        }

        let round_ends = millis_left.map(|millis| Instant::now() + Duration::from_millis(millis as u64));
        sleep(GATHERING).await;
        tokio::select! {
            () = live.changed.notified() => {}
            () = sleep_until(round_ends.map_or(next_save, |ends| ends.min(next_save))) => {}
        }
    }
}

async fn save(live: Arc<LiveRoom>) {
    if let Err(fault) = live.save().await {
        tracing::warn!(cause = %fault, "a room's progress could not be written down");
    }
}

fn leaves_memory(rooms: &Rooms, live: &LiveRoom) -> bool {
    let mut open = locked(&rooms.open);
    let state = live.state();
    let is_idle = state.listeners.is_empty() && state.unsaved.is_empty() && state.last_used.elapsed() > IDLE;
    let leaves = state.closed || is_idle;
    if leaves {
        open.remove(&live.code);
    }
    leaves
}
