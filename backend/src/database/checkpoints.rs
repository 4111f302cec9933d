//! Copies SQLite's log into the database file while the writer goes on.
//!
//! SQLite would do it within a commit, and every writer would wait while pages from all over the file reach the disk.

use std::sync::Arc;

use sqlx::{AnyPool, Executor};
use tokio::sync::{Mutex, MutexGuard};

use super::Result;

/// As for SQLite's own checkpoints: 4 MB.
const PAGES_WORTH_COPYING: i64 = 1_000;
/// Each copies what was committed during the one before, and so has less to do.
const PASSES: usize = 3;

#[derive(Clone)]
pub struct Checkpoints {
    readers: AnyPool,
    writer: AnyPool,
    running: Arc<Mutex<()>>,
}

impl Checkpoints {
    pub fn new(readers: AnyPool, writer: AnyPool) -> Self {
        Self { readers, writer, running: Arc::default() }
    }

    /// Returns at once.
    pub fn after_commit(&self) {
        let Ok(turn) = self.running.clone().try_lock_owned() else { return };
        let checkpoints = self.clone();
        tokio::spawn(async move {
            // Nothing is lost if it fails: the pages stay in the log, and the next commit tries again.
            checkpoints.copy_log().await.ok();
            drop(turn);
        });
    }

    /// None runs for as long as this is held. While one does, SQLite quietly skips any other.
    pub async fn pause(&self) -> MutexGuard<'_, ()> {
        self.running.lock().await
    }

    async fn copy_log(&self) -> Result<()> {
        let measure = sqlx::query_as("PRAGMA wal_checkpoint(NOOP)");
        let (_, pages, _): (i64, i64, i64) = measure.fetch_one(&self.readers).await?;
        if pages >= PAGES_WORTH_COPYING {
            for _ in 0..PASSES {
                self.readers.execute("PRAGMA wal_checkpoint(PASSIVE)").await?;
            }
            // The log begins anew only when all of it is copied, so the last pass holds up the writer.
            self.writer.execute("PRAGMA wal_checkpoint(PASSIVE)").await?;
        }
        Ok(())
    }
}
