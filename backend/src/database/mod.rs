//! All state, in SQLite or PostgreSQL. One body of SQL serves both, and none of it is outside this module.
//! It knows nothing of HTTP: what goes wrong is a [`Fault`].
//!
//! Reads go to `self.pool`. Every change goes through [`Database::write`], which admits one writer at a
//! time across all servers, so that code which reads and then writes needs no further care.

mod access;
mod backup;
mod bests;
mod challenges;
mod checkpoints;
mod connect;
mod disk;
mod fault;
mod gifts;
mod group_tables;
mod group_weeks;
mod groups;
mod host_keys;
mod leaderboards;
mod ledger;
mod links;
mod migrate;
mod moderation;
mod pictures;
mod players;
mod queue;
mod recent;
mod reclaiming;
mod records;
mod relay;
mod replaced_names;
mod results;
mod room_rows;
mod rooms;
mod row_set;
mod rows;
mod space;
mod statements;
mod stored;
mod submit;
mod together;
mod usage;
mod write;

use std::{path::Path, str::FromStr, sync::Arc};

pub use access::cannot_write;
pub use backup::{BACKUP_MARK, BackupFault};
pub use bests::Leaderboard;
pub use challenges::SharedImage;
pub use connect::{Engine, Target};
pub use disk::Disk;
pub use fault::Fault;
use fault::Result;
pub use gifts::StoredGift;
pub use groups::StoredGroup;
pub use leaderboards::Rows;
pub use moderation::Removable;
pub use pictures::MAX_PICTURES;
pub use players::{Player, TOKEN_DAYS};
pub use queue::Kept;
pub use recent::StoredName;
pub use records::Attempt;
pub use results::Listed;
pub use rooms::Lap;
use sqlx::{AnyPool, Row, any::AnyRow};
use statements::{Cell, sql};
use tokio::sync::{Mutex, Semaphore};
pub use write::Write;
use write::Writer;

use crate::{clock, config::Data, random};

/// How many pages of long lists are read at once. The other readers stay free for short requests.
const PAGE_READERS: usize = 2;
/// A score changes about 20 pages of 4 KB.
const TRIAL_BYTES: usize = 64 * 1024;

#[derive(Clone)]
pub struct Database {
    pool: AnyPool,
    writer: Writer,
    queue: queue::Queue,
    page_turns: Arc<Semaphore>,
    /// For the connection that listens to other servers.
    url: Arc<str>,
    /// SQLite's, unless it is in memory.
    file: Option<Arc<Path>>,
    shrinking: Arc<space::Shrinking>,
    /// Held during a trial write.
    trying: Arc<Mutex<()>>,
}

impl Database {
    /// Connects, and creates or upgrades the tables. The error is one line for the operator.
    pub async fn open(data: &Data) -> Result<Self, String> {
        let target = Target::of(data)?;
        target.check_access()?;
        Self::connect(&target, migrate::run).await
    }

    /// For commands, which neither create nor upgrade: a mistyped name must not lead to an empty backup.
    pub async fn open_existing(data: &Data) -> Result<Self, String> {
        let target = Target::of(data)?;
        match &target.file {
            Some(file) if !file.exists() => {
                // It may be in a folder that this user cannot look into.
                target.check_access()?;
                Err(format!("there is no database at {file:?}; set DATA_DIR or DATABASE_URL"))
            }
            _ => Self::connect(&target, migrate::check).await,
        }
    }

    async fn connect(
        target: &Target,
        prepare: impl AsyncFnOnce(&Writer) -> Result<()>,
    ) -> Result<Self, String> {
        let failed = |fault: Fault| format!("cannot use {}: {fault}", target.description);
        let file: Option<Arc<Path>> = target.file.as_deref().map(Arc::from);
        // Even opening takes a little room.
        let on_a_full_disk = file.as_deref().filter(|file| Disk::of(file).is_some_and(Disk::is_full));
        if let Some(file) = on_a_full_disk {
            disk::release_reserve(file);
        }
        let (pool, writer) = target.connect().await.map_err(failed)?;
        prepare(&writer).await.map_err(failed)?;
        if let Some(file) = on_a_full_disk {
            disk::keep_reserve(file).ok();
        }
        let page_turns = Arc::new(Semaphore::new(PAGE_READERS));
        let queue = queue::Queue::start(pool.clone(), writer.clone());
        let (url, shrinking, trying) = (target.url.as_str().into(), Arc::default(), Arc::default());
        Ok(Self { queue, page_turns, pool, writer, url, file, shrinking, trying })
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

    /// Whether it has never had a player.
    pub async fn is_unused(&self) -> Result<bool> {
        let any = sqlx::query("SELECT 1 FROM players UNION ALL SELECT 1 FROM deleted_players LIMIT 1");
        Ok(any.fetch_optional(&self.pool).await?.is_none())
    }

    /// Commits about as much as a score takes, and leaves nothing of it behind.
    pub async fn try_a_write(&self) -> Result<()> {
        // One at a time, so that a crowd of trials holds up no other writer.
        let _turn = self.trying.lock().await;
        let (mut write, id) = (self.write().await?, random::id());
        let filler = Cell::Blob(vec![1; TRIAL_BYTES]);
        for statement in [
            sql!("INSERT INTO players (id, name, location, created, named) VALUES ($1, '', '', 0, 0)", &id),
            sql!("INSERT INTO uploads VALUES ($1, $1, 0, 0, 0, $2)", &id, filler),
            sql!("UPDATE records SET name = '' WHERE player = $1", &id),
            sql!("DELETE FROM players WHERE id = $1", &id),
        ] {
            statement.execute(&mut *write).await?;
        }
        write.commit().await
    }

    /// Removes what has expired.
    pub async fn sweep(&self) -> Result<()> {
        self.sweep_secrets(clock::now()).await?;
        self.sweep_periods(clock::today()).await?;
        self.sweep_rooms(clock::now()).await?;
        self.settle_weeks(clock::now()).await?;
        self.sweep_players().await?;
        self.shrink().await
    }

    /// Waits until space has been given back.
    pub async fn close(&self) {
        let _turn = self.shrinking.running.lock().await;
        self.pool.close().await;
        self.writer.pool.close().await;
    }
}

/// What a row holds, or if it is damaged, what its first column calls it.
pub type Readable<T> = Result<T, String>;

fn readable<T>(row: &AnyRow, read: fn(&AnyRow) -> Result<T>) -> Readable<T> {
    read(row).map_err(|_| row.try_get(0).unwrap_or_default())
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
