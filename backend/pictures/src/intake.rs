//! Holds files while they arrive, within a budget that all of them share.
//!
//! A file is charged for its bytes as they come, so a slow sender holds only what it has sent. That
//! alone could fill the budget with halves of files, none able to finish. So a file that finds the
//! budget spent waits for one of a few passes, each good for the rest of a file.

use std::{sync::Arc, time::Duration};

use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    time::{Instant, timeout_at},
};

use crate::{Error, Limits};

const PASSES: usize = 2;

#[derive(Clone)]
pub struct Entrance {
    limits: Limits,
    places: Arc<Semaphore>,
    bytes: Arc<Semaphore>,
    passes: Arc<Semaphore>,
}

impl Entrance {
    pub fn new(limits: Limits) -> Self {
        let [places, bytes, passes] =
            [limits.queue, limits.arriving, PASSES].map(Semaphore::new).map(Arc::new);
        Self { limits, places, bytes, passes }
    }

    pub fn admit(&self) -> Result<Intake, Error> {
        Ok(Intake {
            _place: Arc::clone(&self.places).try_acquire_owned().or(Err(Error::Busy))?,
            charge: Arc::clone(&self.bytes).try_acquire_many_owned(0).or(Err(Error::Busy))?,
            pass: None,
            waiting: false,
            file: Vec::new(),
            patience: self.limits.patience,
            entrance: self.clone(),
        })
    }
}

/// A place in the queue, and the file that has arrived so far.
pub struct Intake {
    file: Vec<u8>,
    entrance: Entrance,
    _place: OwnedSemaphorePermit,
    charge: OwnedSemaphorePermit,
    pass: Option<OwnedSemaphorePermit>,
    /// What is left of the time that it may spend waiting.
    patience: Duration,
    waiting: bool,
}

impl Intake {
    pub fn bytes(&self) -> &[u8] {
        &self.file
    }

    /// Refuses a length that is known ahead, before any of the file is read.
    pub fn expect(&self, length: u64) -> Result<(), Error> {
        let limit = self.entrance.limits.file;
        if length > limit as u64 { Err(Error::TooManyBytes { limit }) } else { Ok(()) }
    }

    pub async fn push(&mut self, chunk: &[u8]) -> Result<(), Error> {
        let length = self.file.len() + chunk.len();
        self.expect(length as u64)?;
        let owed = length.saturating_sub(self.entrance.limits.head + self.charge.num_permits());
        if self.pass.is_none() && owed > 0 {
            let (bytes, passes) = (Arc::clone(&self.entrance.bytes), Arc::clone(&self.entrance.passes));
            let room = async {
                tokio::select! {
                    biased;
                    charge = bytes.acquire_many_owned(owed as u32) => (charge.ok(), None),
                    pass = passes.acquire_owned() => (None, pass.ok()),
                }
            };
            let (charge, pass) = self.wait_for(room).await?;
            self.pass = pass;
            charge.into_iter().for_each(|charge| self.charge.merge(charge));
        }
        // One block for the largest file is never copied, and the pages that stay unwritten cost nothing.
        if length > self.entrance.limits.head {
            self.file.reserve_exact(self.entrance.limits.file - self.file.len());
        }
        self.file.extend_from_slice(chunk);
        Ok(())
    }

    /// Makes way for another file, which may use the room that this one was charged for.
    pub(crate) fn clear(&mut self) {
        self.file.clear();
    }

    /// Swaps the file for one that was decoded from it, and so is smaller.
    pub(crate) fn replace(&mut self, file: Vec<u8>) {
        self.file = file;
    }

    /// Whether it was left waiting for room, rather than for its sender.
    pub(crate) fn was_waiting(&self) -> bool {
        self.waiting
    }

    pub(crate) async fn wait_for<T>(&mut self, turn: impl Future<Output = T>) -> Result<T, Error> {
        let deadline = Instant::now() + self.patience;
        self.waiting = true;
        let result = timeout_at(deadline, turn).await.or(Err(Error::Busy));
        self.waiting = false;
        self.patience = deadline.saturating_duration_since(Instant::now());
        result
    }
}
