//! The rooms that this server's clients are in. The database has the truth about each. What is here makes
//! it quick: a copy of the room, each player's board as far as it has been replayed, and the news for streams.

mod laps;
mod news;
mod relay;
mod room;
mod upkeep;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
};

pub use laps::Fault as MovesFault;
use relay::Relay;
pub use room::LiveRoom;
use tokio::sync::{Semaphore, watch};

use crate::{
    database::{Database, Engine, Fault},
    together::Room,
};

/// Half of the server's connections, so that streams never shut out requests.
const MAX_STREAMS: usize = 4_096;
/// For the moves of games that are under way. 3,000 games of 100 moves take half of it.
const MAX_RUNNERS_BYTES: usize = 48 << 20;

pub struct Rooms {
    database: Database,
    open: Mutex<HashMap<String, Arc<LiveRoom>>>,
    /// Each open room holds it, so that the server listens only while there is something to hear.
    relay: Mutex<Weak<Relay>>,
    streams: Arc<Semaphore>,
    runners_memory: Arc<Semaphore>,
    stopping: watch::Sender<bool>,
}

impl Rooms {
    pub fn new(database: Database) -> Arc<Self> {
        Arc::new(Self {
            database,
            open: Mutex::default(),
            relay: Mutex::default(),
            streams: Arc::new(Semaphore::new(MAX_STREAMS)),
            runners_memory: Arc::new(Semaphore::new(MAX_RUNNERS_BYTES)),
            stopping: watch::Sender::new(false),
        })
    }

    /// As this server last knew it, which spares a move a look at the database.
    pub fn known(&self, code: &str) -> Option<Arc<LiveRoom>> {
        locked(&self.open).get(code).cloned()
    }

    /// As the database has it now.
    pub async fn open(self: &Arc<Self>, code: &str) -> Result<Option<Arc<LiveRoom>>, Fault> {
        let Some(room) = self.database.room(code).await? else {
            self.known(code).inspect(|live| live.close());
            return Ok(None);
        };
        let live =
            locked(&self.open).entry(code.to_owned()).or_insert_with(|| self.take_in(room.clone())).clone();
        live.adopt(room);
        live.note_use();
        Ok(Some(live))
    }

    fn take_in(self: &Arc<Self>, room: Room) -> Arc<LiveRoom> {
        let relay = (self.database.engine() == Engine::Postgres).then(|| {
            let mut held = locked(&self.relay);
            let relay = held.upgrade().unwrap_or_else(|| Relay::start(self.clone()));
            *held = Arc::downgrade(&relay);
            relay
        });
        let live = Arc::new(LiveRoom::new(room, self, relay));
        tokio::spawn(upkeep::run(self.clone(), live.clone()));
        live
    }

    /// Ends every stream. Browsers connect again by themselves, to another server or to this one's successor.
    pub fn stop(&self) {
        self.stopping.send_replace(true);
    }

    /// Writes down the progress that is in memory alone. Browsers have it too, so a failure loses nothing.
    pub async fn save(&self) {
        let open: Vec<_> = locked(&self.open).values().cloned().collect();
        for live in open {
            live.save().await.ok();
        }
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
