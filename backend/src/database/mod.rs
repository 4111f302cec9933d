//! All state, in SQLite or PostgreSQL. One body of SQL serves both, and none of it is outside this module.
//! It knows nothing of HTTP: what goes wrong is a [`Fault`].
//!
//! Reads go to `self.pool`. Every change goes through [`Database::write`], which admits one writer at a
//! time across all servers, so that code which reads and then writes needs no further care.

mod backup;
mod bests;
mod challenges;
mod connect;
mod fault;
mod gifts;
mod group_tables;
mod group_weeks;
mod groups;
mod leaderboards;
mod ledger;
mod links;
mod migrate;
mod moderation;
mod pictures;
mod players;
mod queue;
mod records;
mod relay;
mod results;
mod room_rows;
mod rooms;
mod rows;
mod statements;
mod submit;
mod together;
mod write;

use std::{str::FromStr, sync::Arc};

pub use backup::{BACKUP_MARK, BackupFault};
pub use bests::Leaderboard;
pub use challenges::SharedImage;
pub use connect::Engine;
pub use fault::Fault;
use fault::Result;
pub use gifts::StoredGift;
pub use groups::StoredGroup;
pub use leaderboards::Rows;
pub use moderation::{RecentName, RecentPicture, RecentText};
pub use pictures::MAX_PICTURES;
pub use players::{Player, TOKEN_DAYS};
pub use queue::Kept;
pub use records::Attempt;
pub use results::Listed;
pub use rooms::Lap;
use sqlx::AnyPool;
use tokio::sync::Semaphore;
pub use write::Write;
use write::Writer;

use crate::{clock, config::Data};

/// How many pages of long lists are read at once. The other readers stay free for short requests.
const PAGE_READERS: usize = 2;

#[derive(Clone)]
pub struct Database {
    pool: AnyPool,
    writer: Writer,
    queue: queue::Queue,
    page_turns: Arc<Semaphore>,
    /// For the connection that listens to other servers.
    url: Arc<str>,
}

impl Database {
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
        let failed = |fault: Fault| format!("cannot use {}: {fault}", target.description);
        let (pool, writer) = target.connect().await.map_err(failed)?;
        prepare(&writer).await.map_err(failed)?;
        let page_turns = Arc::new(Semaphore::new(PAGE_READERS));
        let queue = queue::Queue::start(pool.clone(), writer.clone());
        Ok(Self { queue, page_turns, pool, writer, url: target.url.as_str().into() })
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
        self.sweep_periods(clock::today()).await?;
        self.sweep_rooms(clock::now()).await?;
        self.settle_weeks(clock::now()).await?;
        self.empty_log().await
    }

    /// SQLite's write-ahead log keeps old pages, and so whatever was deleted from them, until it is
    /// emptied. A long read, such as a backup, prevents that until the next sweep.
    async fn empty_log(&self) -> Result<()> {
        if self.engine() == Engine::Sqlite {
            sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)").execute(&self.writer.pool).await?;
        }
        Ok(())
    }

    pub async fn close(&self) {
        self.pool.close().await;
        self.writer.pool.close().await;
    }
}

/// Reads a column that holds a value's text form, such as an id.
fn parse<T: FromStr<Err: std::fmt::Display>>(text: String) -> Result<T> {
    text.parse().map_err(Fault::malformed)
}

/// Reads a column that holds JSON, such as a record.
fn from_json<T: serde::de::DeserializeOwned>(text: String) -> Result<T> {
    serde_json::from_str(&text).map_err(Fault::malformed)
}

fn to_json(value: &impl serde::Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(Fault::malformed)
}
