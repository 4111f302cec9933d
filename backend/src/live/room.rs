//! One room on this server, kept in step with the database.

use std::{
    collections::{HashMap, HashSet},
    mem,
    sync::{Arc, Mutex, MutexGuard},
    time::Instant,
};

use shared::{api, record::Id};
use tokio::sync::{Notify, Semaphore, watch};

use super::{Rooms, laps::SharedRunner, locked, news::News, relay::Relay};
use crate::{
    clock,
    database::{Database, Fault, Lap},
    together::{Denial, Mark, Room},
};

/// A round's id and a seat's number.
pub(super) type LaneKey = (Id, u32);

pub(super) struct State {
    /// With marks that may be further than the stored ones.
    pub room: Room,
    /// The database may have a later version.
    pub stale: bool,
    /// The room has been deleted.
    pub closed: bool,
    pub last_used: Instant,
    /// The players who have been heard from since that was last written down.
    pub heard: HashSet<Id>,
    /// How many streams each player has. Onlookers without a cookie count under `None`.
    pub listeners: HashMap<Option<Id>, usize>,
    /// The seated players by the hashes of their tokens, so that a move needs no query.
    pub tokens: HashMap<String, Id>,
    pub runners: HashMap<LaneKey, SharedRunner>,
    /// The lanes whose marks the database lacks, and those that other servers have not been told of.
    pub unsaved: HashSet<LaneKey>,
    pub untold: HashMap<LaneKey, Mark>,
}

pub struct LiveRoom {
    pub(super) code: String,
    pub(super) database: Database,
    pub(super) relay: Option<Arc<Relay>>,
    /// In bytes, for all the rooms of this server.
    pub(super) runners_memory: Arc<Semaphore>,
    state: Mutex<State>,
    /// Wakes the upkeep, which tells the streams.
    pub(super) changed: Notify,
    pub(super) news: watch::Sender<News>,
}

impl LiveRoom {
    pub(super) fn new(room: Room, rooms: &Rooms, relay: Option<Arc<Relay>>) -> Self {
        let (code, news) = (room.code.clone(), watch::Sender::new(News::of(&room, clock::now())));
        let state = State {
            room,
            stale: false,
            closed: false,
            last_used: Instant::now(),
            heard: HashSet::new(),
            listeners: HashMap::new(),
            tokens: HashMap::new(),
            runners: HashMap::new(),
            unsaved: HashSet::new(),
            untold: HashMap::new(),
        };
        let (database, runners_memory) = (rooms.database.clone(), rooms.runners_memory.clone());
        Self { code, database, relay, runners_memory, state: Mutex::new(state), changed: Notify::new(), news }
    }

    pub(super) fn state(&self) -> MutexGuard<'_, State> {
        locked(&self.state)
    }

    pub fn read<T>(&self, read: impl FnOnce(&Room) -> T) -> T {
        read(&self.state().room)
    }

    pub(super) fn note_use(&self) {
        self.state().last_used = Instant::now();
    }

    /// Notes that a player is there, if they have a seat.
    pub fn hear_from(&self, player: &Id) {
        let mut state = self.state();
        state.last_used = Instant::now();
        if state.room.knows(player) {
            state.room.see(player, clock::now());
            state.heard.insert(player.clone());
            self.changed.notify_one();
        }
    }

    /// Notes that somebody is looking in, and says whether they may.
    pub fn admit(&self, viewer: Option<&Id>) -> Result<(), Denial> {
        viewer.inspect(|player| self.hear_from(player));
        self.read(|room| room.check_onlooker(viewer))
    }

    /// The room as somebody may see it.
    pub fn view(&self, viewer: Option<&Id>) -> Result<api::Room, Denial> {
        self.admit(viewer)?;
        Ok(self.read(|room| room.view(viewer, clock::now())))
    }

    pub fn player_with_token(&self, hash: &str) -> Option<Id> {
        self.state().tokens.get(hash).cloned()
    }

    pub fn remember_token(&self, hash: String, player: &Id) {
        let mut state = self.state();
        if state.room.knows(player) {
            state.tokens.insert(hash, player.clone());
        }
    }

    /// Takes the database's copy, unless this one is later. What is known here beyond it is kept.
    pub(super) fn adopt(&self, mut room: Room) {
        let state = &mut *self.state();
        if room.id == state.room.id && room.version < state.room.version {
            return;
        }
        for round in &state.room.rounds {
            round.lanes.iter().for_each(|lane| _ = room.advance(&round.board.id, lane.seat, lane.mark));
        }
        state.room.seats.iter().for_each(|seat| room.see(&seat.player, seat.seen));
        let now = clock::now();
        state.runners.retain(|(round, _), _| room.round(round).is_some_and(|round| round.takes_moves(now)));
        state.tokens.retain(|_, player| room.knows(player));
        state.closed = room.players().is_empty();
        state.room = room;
        self.changed.notify_one();
    }

    pub(super) fn close(&self) {
        self.state().closed = true;
        self.changed.notify_one();
    }

    pub(super) fn mark_stale(&self) {
        self.state().stale = true;
        self.changed.notify_one();
    }

    pub(super) async fn reload(&self) -> Result<(), Fault> {
        match self.database.room(&self.code).await? {
            Some(room) => self.adopt(room),
            None => self.close(),
        }
        Ok(())
    }

    /// Changes the room in the database, for a player. `change` is given the time.
    pub async fn change(
        &self,
        by: &Id,
        change: impl FnOnce(&mut Room, i64) -> Result<(), Denial>,
    ) -> Result<Result<(), Denial>, Fault> {
        // A leader who is known here to be back must not be passed over because the database has yet to hear of it.
        let leader = self.read(|room| room.leader(clock::now()).map(|seat| seat.player.clone()));
        let leader = leader.filter(|leader| self.present().contains(leader));
        self.write(&Vec::from_iter(leader.into_iter().chain([by.clone()])), &[], change).await
    }

    fn present(&self) -> Vec<Id> {
        let state = self.state();
        state.heard.iter().chain(state.listeners.keys().flatten()).cloned().collect()
    }

    pub(super) async fn write(
        &self,
        present: &[Id],
        laps: &[Lap],
        change: impl FnOnce(&mut Room, i64) -> Result<(), Denial>,
    ) -> Result<Result<(), Denial>, Fault> {
        let version = self.read(|room| room.version);
        let changed = self.database.change_room(&self.code, present, laps, change).await?;
        if matches!(changed, Err(Denial::NoRoom)) {
            self.close();
        }
        Ok(changed.map(|room| {
            if let Some(relay) = self.relay.as_ref().filter(|_| room.version != version) {
                relay.tell_of_change(&self.code);
            }
            self.adopt(room);
        }))
    }

    /// Writes down who is there and how far they have come. With nothing to write, it only reads.
    pub(super) async fn save(&self) -> Result<(), Fault> {
        let present = self.present();
        let (unsaved, runners) = {
            let mut state = self.state();
            state.heard.clear();
            let unsaved = mem::take(&mut state.unsaved);
            let runners: Vec<_> = unsaved
                .iter()
                .filter_map(|key| Some((key.clone(), state.runners.get(key)?.clone())))
                .collect();
            (unsaved, runners)
        };
        let mut laps = Vec::new();
        for (key, runner) in runners {
            laps.push(runner.lock().await.lap(key));
        }
        if present.is_empty() && laps.is_empty() {
            return self.reload().await;
        }
        let written = self.write(&present, &laps, |_, _| Ok(())).await;
        written.map(drop).inspect_err(|_| self.state().unsaved.extend(unsaved))
    }
}
