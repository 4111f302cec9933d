//! What streams are sent, as server-sent events. It is written once for all of them, and only the latest is
//! kept: a listener that is slow skips what it has missed, and holds up nobody.

use std::{sync::Arc, time::Duration};

use axum::body::Bytes;
use serde::Serialize;
use shared::{api::RoundProgress, record::Id};
use tokio::{
    sync::{OwnedSemaphorePermit, watch},
    time::timeout,
};

use super::{LiveRoom, Rooms, room::State};
use crate::{clock, together::Room};

/// Well within the minute after which nginx and Heroku end a silent reply.
const HEARTBEAT: Duration = Duration::from_secs(15);
/// For several devices, and for streams whose end the server has yet to notice.
const MAX_STREAMS_A_PLAYER: usize = 8;
/// For all who have no seat together, so that they cannot crowd out those who have.
const MAX_ONLOOKERS: usize = 20;

const ALIVE: &[u8] = b"event: alive\ndata: {}\n\n";
/// The room has closed, or has shut this listener out.
const GONE: &[u8] = b"event: gone\ndata: {}\n\n";

fn event(first_line: &str, data: &impl Serialize) -> Bytes {
    format!("{first_line}data: {}\n\n", serde_json::to_string(data).unwrap_or_default()).into()
}

/// All of a room that is told by sending it whole.
#[derive(PartialEq)]
struct Outline {
    version: i64,
    is_under_way: bool,
    /// Each player's seat and name, and whether they are away.
    players: Vec<(u32, String, bool)>,
    restarts: u32,
    /// The events of a round that is over, which may still grow.
    final_events: u32,
}

impl Outline {
    fn of(room: &Room, now: i64) -> Self {
        let is_under_way = room.round_under_way(now).is_some();
        let marks = || room.rounds.last().into_iter().flat_map(|round| &round.lanes).map(|lane| lane.mark);
        Self {
            version: room.version,
            is_under_way,
            players: room
                .players()
                .iter()
                .map(|seat| (seat.number, seat.name.clone(), seat.is_away(now)))
                .collect(),
            restarts: marks().map(|mark| mark.restarts).fold(0, u32::wrapping_add),
            final_events: marks().filter(|_| !is_under_way).map(|mark| mark.events).sum(),
        }
    }
}

struct Whole {
    outline: Outline,
    event: Bytes,
}

#[derive(Clone)]
pub(super) struct News {
    /// `None` once the room has closed.
    whole: Option<Arc<Whole>>,
    progress: Bytes,
}

fn progress(room: &Room, now: i64) -> Bytes {
    let Some(round) = room.round_under_way(now) else { return Bytes::new() };
    let lanes = round.lanes.iter().map(|lane| (lane.seat, lane.mark.progress)).collect();
    event("event: progress\n", &RoundProgress { round: round.board.id.clone(), lanes })
}

impl News {
    pub fn of(room: &Room, now: i64) -> Self {
        let whole = Whole { outline: Outline::of(room, now), event: event("", &room.view(None, now)) };
        Self { whole: Some(Arc::new(whole)), progress: progress(room, now) }
    }
}

impl LiveRoom {
    /// Tells the streams of whatever has changed since they were last told.
    pub(super) fn publish(&self) {
        let (state, now) = (self.state(), clock::now());
        self.news.send_if_modified(|news| {
            if state.closed {
                news.whole = None;
            } else if news.whole.as_ref().is_none_or(|whole| whole.outline != Outline::of(&state.room, now)) {
                *news = News::of(&state.room, now);
            } else {
                let progress = progress(&state.room, now);
                return std::mem::replace(&mut news.progress, progress) != news.progress;
            }
            true
        });
    }
}

/// One stream. While it lasts, its player counts as present.
pub struct Listener {
    live: Arc<LiveRoom>,
    player: Option<Id>,
    news: watch::Receiver<News>,
    stopping: watch::Receiver<bool>,
    /// What it was last sent whole.
    sent: Option<Arc<Whole>>,
    has_ended: bool,
    _place: OwnedSemaphorePermit,
}

impl State {
    fn admit_listener(&mut self, player: Option<&Id>) -> bool {
        let is_seated =
            |player: Option<&Id>| self.room.players().iter().any(|seat| Some(&seat.player) == player);
        let has_room = if is_seated(player) {
            self.listeners.get(&player.cloned()).is_none_or(|&streams| streams < MAX_STREAMS_A_PLAYER)
        } else {
            let onlookers = self.listeners.iter().filter(|(player, _)| !is_seated(player.as_ref()));
            onlookers.map(|(_, streams)| streams).sum::<usize>() < MAX_ONLOOKERS
        };
        if has_room {
            *self.listeners.entry(player.cloned()).or_default() += 1;
        }
        has_room
    }
}

impl Rooms {
    /// `None` if the room or the server has as many streams as it may.
    pub fn listen(&self, live: Arc<LiveRoom>, player: Option<Id>) -> Option<Listener> {
        let place = self.streams.clone().try_acquire_owned().ok()?;
        if !live.state().admit_listener(player.as_ref()) {
            return None;
        }
        live.publish();
        let mut news = live.news.subscribe();
        news.mark_changed();
        let stopping = self.stopping.subscribe();
        Some(Listener { live, player, news, stopping, sent: None, has_ended: false, _place: place })
    }
}

impl Listener {
    /// The next events, or `None` at the end of the stream.
    pub async fn next(&mut self) -> Option<Bytes> {
        if self.has_ended {
            return None;
        }
        tokio::select! {
            _ = self.stopping.wait_for(|&stopping| stopping) => return None,
            changed = timeout(HEARTBEAT, self.news.changed()) => if changed.is_err() {
                return Some(ALIVE.into());
            },
        }
        let News { whole, progress } = self.news.borrow_and_update().clone();
        if whole.as_ref().zip(self.sent.as_ref()).is_some_and(|(whole, sent)| Arc::ptr_eq(whole, sent)) {
            return Some(progress);
        }
        self.sent =
            whole.filter(|_| self.live.read(|room| room.check_onlooker(self.player.as_ref()).is_ok()));
        self.has_ended = self.sent.is_none();
        Some(self.sent.as_ref().map_or(GONE.into(), |whole| [&whole.event[..], &progress].concat().into()))
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let listeners = &mut self.live.state().listeners;
        listeners.entry(self.player.clone()).and_modify(|streams| *streams -= 1);
        listeners.retain(|_, streams| *streams > 0);
    }
}
