//! Tells the other servers of a PostgreSQL database what happens in rooms here, and hears the same from them.

use std::{collections::HashMap, sync::Arc, time::Duration};

use serde::{Deserialize, Serialize};
use shared::record::Id;
use tokio::{sync::mpsc, task::JoinHandle, time::sleep};

use super::{Rooms, locked, room::LaneKey};
use crate::{
    database::{Database, Fault},
    random,
    together::Mark,
};

/// Beyond so many, notes are dropped. Every server also reads its rooms anew every few seconds.
const MAX_WAITING: usize = 1_024;
/// So many fit within the 8,000 bytes of a note.
const MARKS_A_NOTE: usize = 50;
const RETRY: Duration = Duration::from_secs(1);

#[derive(Serialize, Deserialize)]
struct Note {
    /// A server hears its own notes too.
    sender: Id,
    code: String,
    /// Without any, the room has changed in the database.
    marks: Vec<(LaneKey, Mark)>,
}

pub(super) struct Relay {
    id: Id,
    waiting: mpsc::Sender<String>,
    listening: JoinHandle<()>,
}

impl Relay {
    pub fn start(rooms: Arc<Rooms>) -> Arc<Self> {
        let (id, (waiting, notes)) = (random::id(), mpsc::channel(MAX_WAITING));
        tokio::spawn(send(rooms.database.clone(), notes));
        Arc::new(Self { listening: tokio::spawn(listen(rooms, id.clone())), id, waiting })
    }

    pub fn tell_of_change(&self, code: &str) {
        self.tell(code, Vec::new());
    }

    pub fn tell_of_progress(&self, code: &str, marks: HashMap<LaneKey, Mark>) {
        Vec::from_iter(marks).chunks(MARKS_A_NOTE).for_each(|marks| self.tell(code, marks.to_vec()));
    }

    fn tell(&self, code: &str, marks: Vec<(LaneKey, Mark)>) {
        let note = Note { sender: self.id.clone(), code: code.to_owned(), marks };
        self.waiting.try_send(serde_json::to_string(&note).unwrap_or_default()).ok();
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.listening.abort();
    }
}

async fn send(database: Database, mut waiting: mpsc::Receiver<String>) {
    let mut notes = Vec::new();
    while waiting.recv_many(&mut notes, MAX_WAITING).await > 0 {
        if let Err(fault) = database.announce(&std::mem::take(&mut notes)).await {
            tracing::warn!(cause = %fault, "other servers could not be told of a room");
        }
    }
}

async fn listen(rooms: Arc<Rooms>, own_id: Id) {
    loop {
        let Err(fault) = hear(&rooms, &own_id).await;
        tracing::warn!(cause = %fault, "other servers' rooms cannot be heard");
        sleep(RETRY).await;
    }
}

async fn hear(rooms: &Rooms, own_id: &Id) -> Result<std::convert::Infallible, Fault> {
    let mut listener = rooms.database.listen().await?;
    // Anything may have happened while nobody was listening.
    locked(&rooms.open).values().for_each(|live| live.mark_stale());
    loop {
        let Ok(Note { sender, code, marks }) = serde_json::from_str(&listener.next().await?) else {
            continue;
        };
        match rooms.known(&code).filter(|_| sender != *own_id) {
            None => {}
            Some(live) if marks.is_empty() => live.mark_stale(),
            Some(live) => {
                let room = &mut live.state().room;
                marks.into_iter().for_each(|((round, seat), mark)| _ = room.advance(&round, seat, mark));
                live.changed.notify_one();
            }
        }
    }
}
