//! This browser in one room: what it knows of the room, and what it can ask of it.

use std::sync::Arc;

use markup::prelude::*;
use serde::Serialize;
use shared::{
    api::{Lane, Room, RoomPlayer, Round, RoundProgress},
    record::Id,
    route::Route,
};

use super::{clock, connection, outbox};
use crate::{
    games,
    platform::{
        events::{sleep, spawn, watch},
        http::{self, Failure},
        json, router, storage,
    },
    session::Card,
    store::account,
    together::requests::Errand,
    ui::live,
};

/// The last room that this browser sat in, so that a reload without a connection goes on with its round.
const STORED: &str = "room";

#[derive(Clone, Copy)]
pub struct Sitting {
    pub code: StoredValue<String>,
    pub room: RwSignal<Option<Arc<Room>>>,
    /// Each lane's, which changes far more often than the room.
    progress: RwSignal<Vec<(u32, i32)>>,
    pub seat: RwSignal<Option<u32>>,
    /// Why the room cannot be shown.
    pub failure: RwSignal<Option<Failure>>,
    pub is_in_touch: RwSignal<bool>,
    /// Has the connection start anew.
    pub reconnect: Trigger,
    /// The round that was finished here, which the server may have yet to hear.
    pub finished: RwSignal<Option<Id>>,
    /// A board that has just been finished stays for a moment.
    pub admiring: RwSignal<bool>,
    /// The leader is choosing another game.
    pub choosing: RwSignal<bool>,
    /// Makes the requests of all the room's screens, since news from the room can replace a screen at any moment.
    pub errand: Errand,
    /// Fires at each second of a round.
    second: Trigger,
}

impl Sitting {
    pub fn begin(code: String) -> Self {
        let stored =
            storage::get(STORED).and_then(|room| json::parse::<Room>(&room)).filter(|room| room.code == code);
        let sitting = Self {
            code: StoredValue::new(code),
            room: RwSignal::new(None),
            progress: RwSignal::default(),
            seat: RwSignal::new(None),
            failure: RwSignal::new(None),
            is_in_touch: RwSignal::new(true),
            reconnect: Trigger::new(),
            finished: RwSignal::new(None),
            admiring: RwSignal::new(false),
            choosing: RwSignal::new(false),
            errand: Errand::new(),
            second: Trigger::new(),
        };
        if let Some(room) = stored.filter(|room| room.round.as_ref().is_some_and(outbox::may_deliver)) {
            sitting.take_reply(room);
        }
        connection::keep(sitting);
        sitting.count_seconds();
        sitting
    }

    fn count_seconds(self) {
        let start = live(move || self.round(|round| round.starts_at.to_string()).unwrap_or_default());
        watch(move || {
            let Ok(starts_at) = start.get().parse::<i64>() else { return };
            spawn(async move {
                loop {
                    self.second.notify();
                    sleep(1_000 - (clock::now() - starts_at).rem_euclid(1_000) as u32).await;
                }
            });
        });
    }

    /// A reply to this browser, which says what seats it has.
    pub fn take_reply(self, room: Room) {
        if self.room.read_untracked().as_ref().is_some_and(|known| known.version > room.version) {
            return;
        }
        let (name, held) = (untrack(account::name), self.seat.get_untracked());
        let find =
            |is_it: &dyn Fn(&(u32, String)) -> bool| room.own.iter().find(|own| is_it(own)).map(|own| own.0);
        // A person who is renamed keeps their seat. Another who takes over the device does not get it.
        let was_renamed = |person: &String| !untrack(account::names).contains(person);
        let seat = find(&|(_, person)| *person == name)
            .or_else(|| find(&|(seat, person)| Some(*seat) == held && was_renamed(person)));
        if seat != held {
            self.seat.set(seat);
            // A stream counts for the player that it was opened by.
            self.reconnect.notify();
        }
        self.take(room);
    }

    /// Unless it has been overtaken.
    pub fn take(self, room: Room) {
        let known = self.room.get_untracked();
        if known.as_ref().is_some_and(|known| known.version > room.version) {
            return;
        }
        let seat =
            self.seat.get_untracked().filter(|&seat| room.players.iter().any(|player| player.seat == seat));
        if seat != self.seat.get_untracked() {
            self.seat.set(seat);
        }
        let lanes = room.round.iter().flat_map(|round| &round.lanes);
        self.progress.set(lanes.map(|lane| (lane.seat, lane.progress)).collect());
        if let Some((round, seat)) = room.round.as_ref().zip(seat)
            && outbox::follow(&room.code, round, seat)
        {
            storage::cache(
                STORED,
                &json::text(&Room { own: vec![(seat, untrack(account::name))], ..room.clone() }),
            );
        }
        if known.as_deref() != Some(&room) {
            self.room.set(Some(room.into()));
        }
    }

    pub fn take_progress(self, RoundProgress { round, lanes }: RoundProgress) {
        if untrack(|| self.round(|own| own.board.id == round)) == Some(true) {
            self.progress.set(lanes);
        }
    }

    /// For a room that has closed, or has shut this browser out.
    pub fn fail(self, failure: Failure) {
        storage::remove(STORED);
        self.room.set(None);
        self.failure.set(Some(failure));
    }

    pub fn try_again(self) {
        self.failure.set(None);
        self.reconnect.notify();
    }

    pub fn path(self, rest: &str) -> String {
        format!("/api/rooms/{}{rest}", self.code.read_value())
    }

    /// A request whose reply is the room.
    pub fn ask(self, method: &'static str, rest: &str, body: impl Serialize + 'static) {
        let path = self.path(rest);
        self.errand
            .run(async move { http::exchange(method, &path, &body).await.map(|room| self.take_reply(room)) });
    }

    /// The server's time. Tracked: it changes at each second of a round.
    pub fn now(self) -> i64 {
        self.second.track();
        clock::now()
    }

    /// Tracked, as are all that follow.
    pub fn read<T: Default>(self, read: impl FnOnce(&Room) -> T) -> T {
        self.room.read().as_deref().map(read).unwrap_or_default()
    }

    pub fn round<T>(self, read: impl FnOnce(&Round) -> T) -> Option<T> {
        self.room.read().as_ref()?.round.as_ref().map(read)
    }

    /// Whether the highest score wins the round, and not the first to finish.
    pub fn is_scored(self) -> bool {
        self.round(|round| round.scored) == Some(true)
    }

    pub fn lane(self, seat: u32) -> Option<Lane> {
        self.round(|round| round.lanes.iter().find(|lane| lane.seat == seat).cloned())?
    }

    pub fn progress_of(self, seat: u32) -> i32 {
        // The server may have yet to hear of a finish here.
        let is_finished =
            |round: &Round| !round.scored && self.finished.read().as_ref() == Some(&round.board.id);
        if Some(seat) == self.seat.get() && self.round(is_finished) == Some(true) {
            return 100;
        }
        self.progress.read().iter().find(|lane| lane.0 == seat).map_or(0, |lane| lane.1)
    }

    /// How many lanes are further than a seat's.
    pub fn ahead_of(self, seat: u32) -> usize {
        let own = self.progress_of(seat);
        self.progress.read().iter().filter(|lane| lane.1 > own).count()
    }

    /// In percent: of the way, or where the score wins, of the best so far.
    pub fn share_of(self, seat: u32) -> i32 {
        let best = || self.progress.read().iter().map(|lane| lane.1).fold(1, i32::max);
        100 * self.progress_of(seat) / if self.is_scored() { best() } else { 100 }
    }

    pub fn card(self) -> Option<&'static Card> {
        self.read(|room| games::find(&room.game))
    }

    pub fn player(self, seat: u32) -> Option<RoomPlayer> {
        self.read(|room| room.players.iter().find(|player| player.seat == seat).cloned())
    }

    pub fn leads(self) -> bool {
        self.read(|room| Some(room.leader) == self.seat.get())
    }

    /// The address asks to look on without joining, as a projector's own computer does.
    pub fn is_onlooker(self) -> bool {
        router::query("view").as_deref() == Some("screen")
    }

    /// A replay is shown at the room's own address, so that its viewer stays present and sees the next countdown.
    pub fn replay_address(self, id: &Id) -> String {
        let onlooker = if untrack(|| self.is_onlooker()) { "view=screen&" } else { "" };
        format!("{}?{onlooker}replay={id}", Route::Rooms(Some(self.code.get_value())))
    }

    /// The one that the address names, if it is of the latest round.
    pub fn replay(self) -> Option<Id> {
        let id: Id = router::query("replay")?.parse().ok()?;
        self.round(|round| round.lanes.iter().any(|lane| lane.replay.as_ref() == Some(&id)))?.then_some(id)
    }

    pub fn is_projector(self) -> bool {
        self.is_onlooker()
            || self.seat.get().and_then(|seat| self.player(seat)).is_some_and(|own| !own.racing)
    }

    pub fn millis_left(self) -> u32 {
        let now = self.now();
        // Rounded up, so that 0:00 shows only when time is up.
        self.round(|round| (round.ends_at - now.max(round.starts_at)).max(0) as u32)
            .unwrap_or(0)
            .next_multiple_of(1_000)
    }
}
