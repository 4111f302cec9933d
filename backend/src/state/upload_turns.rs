//! Gives each address a share of the work on pictures, so that nobody's slow uploads hold up another's.
//!
//! A class shares an address, so what is beyond the share waits for its turn.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use shared::api::MAX_UPLOAD_BYTES;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::{client::Client, rate::network};

/// The declared bytes that an address may have under way: the largest file and a little more, which is
/// less than the memory that arriving files share.
const SHARE_BYTES: usize = MAX_UPLOAD_BYTES + MAX_UPLOAD_BYTES / 5;
/// Of the queue's 48 places.
const SHARE_PLACES: usize = 8;
/// With those that wait.
const MAX_REQUESTS: usize = 64;
const PATIENCE: Duration = Duration::from_secs(15);

#[derive(Default)]
pub struct UploadTurns(Mutex<HashMap<IpAddr, Arc<Semaphore>>>);

pub type Turn = OwnedSemaphorePermit;

impl UploadTurns {
    /// `None` if the address's share stays taken. A body of unknown length counts as the largest.
    pub async fn wait(&self, client: &Client, length: Option<u64>) -> Option<Turn> {
        let share = {
            let mut shares = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            // Each request holds its address's share, and the map holds it once.
            shares.retain(|_, share| Arc::strong_count(share) > 1);
            let share = shares
                .entry(network(client.address))
                .or_insert_with(|| Arc::new(Semaphore::new(SHARE_BYTES)));
            (Arc::strong_count(share) <= MAX_REQUESTS).then(|| share.clone())?
        };
        let weight =
            length.unwrap_or(u64::MAX).clamp((SHARE_BYTES / SHARE_PLACES) as u64, MAX_UPLOAD_BYTES as u64);
        tokio::time::timeout(PATIENCE, share.acquire_many_owned(weight as u32)).await.ok()?.ok()
    }
}
