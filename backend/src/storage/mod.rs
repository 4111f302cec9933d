//! All state, in SQLite or PostgreSQL. One body of SQL serves both, and none of it is outside this module.
//!
//! Reads go to `self.pool`. Every change goes through [`Storage::write`], which admits one writer at a
//! time across all servers, so that code which reads and then writes needs no further care.

mod backup;
mod challenges;
mod connect;
mod links;
mod lists;
mod migrate;
mod moderation;
pub mod pictures;
mod players;
mod queue;
mod ranking;
mod records;
mod submit;
mod tables;
mod write;

use std::str::FromStr;

pub use backup::{BACKUP_MARK, BackupError};
pub use challenges::SharedImage;
pub use connect::Engine;
pub use players::{Player, TOKEN_DAYS};
pub use ranking::Board;
pub use records::{Attempt, Judged, Stored};
use sqlx::AnyPool;
pub use submit::{Intent, Kept, MAX_SAVES, Submission};
pub use tables::Rows;
pub use write::Write;
use write::Writer;

use crate::{
    clock,
    config::Data,
    error::{Error, Result},
};

#[derive(Clone)]
pub struct Storage {
    pool: AnyPool,
    writer: Writer,
    queue: queue::Queue,
}

impl Storage {
    /// Connects, and creates or upgrades the tables. The error is one line for the operator.
    pub async fn open(data: &Data) -> Result<Self, String> {
        Self::connect(&connect::Target::of(data)?, migrate::run).await
    }

    /// For commands, which neither create nor upgrade: a mistyped name must not lead to an empty backup.
    pub async fn open_existing(data: &Data) -> Result<Self, String> {
        let target = connect::Target::of(data)?;
        match &target.file {
            Some(file) if !file.exists() => {
                Err(format!("there is no database at {file:?}; set DATA_DIR or DATABASE_URL"))
            }
            _ => Self::connect(&target, migrate::check).await,
        }
    }

    async fn connect(
        target: &connect::Target,
        prepare: impl AsyncFnOnce(&Writer) -> Result<()>,
    ) -> Result<Self, String> {
        let failed = |error: Error| format!("cannot use {}: {}", target.description, error.detail());
        let (pool, writer) = target.connect().await.map_err(failed)?;
        prepare(&writer).await.map_err(failed)?;
        Ok(Self { queue: queue::Queue::start(pool.clone(), writer.clone()), pool, writer })
    }

    pub fn engine(&self) -> Engine {
        self.writer.engine
    }

    /// Begins a transaction. Run queries on `&mut *write`, then commit; dropping it rolls back.
    pub async fn write(&self) -> Result<Write> {
        self.writer.begin().await
    }

    /// A number that changes whenever a public table does.
    pub async fn revision(&self) -> Result<i64> {
        Ok(sqlx::query_scalar("SELECT value FROM meta WHERE name = $1")
            .bind("revision")
            .fetch_one(&self.pool)
            .await?)
    }

    /// Removes what has expired.
    pub async fn sweep(&self) -> Result<()> {
        self.sweep_secrets(clock::now()).await?;
        self.sweep_periods(clock::today()).await
    }

    pub async fn close(&self) {
        self.pool.close().await;
        self.writer.pool.close().await;
    }
}

/// Reads a column that holds a value's text form, such as an id.
fn parse<T: FromStr<Err: std::fmt::Display>>(text: String) -> Result<T> {
    text.parse().map_err(|error| Error::internal(format!("the database holds a malformed value: {error}")))
}
