//! How much the database holds, and giving back what it no longer needs.

use std::time::Duration;

use sqlx::{AssertSqlSafe, Executor};
use tokio::sync::{Mutex, MutexGuard};

use super::{Database, Disk, Engine, Fault, Result, disk};
use crate::hosting::MB;

/// How long a removal's reply waits for its space to be given back. The rest goes on behind it.
const PATIENCE: Duration = Duration::from_secs(3);
/// Rewriting a file or a table holds up writers, so it is done only to gain at least this.
const WORTH_A_REWRITE: u64 = MB / 4;
/// So much is rewritten in a second or two.
const QUICK_REWRITE: u64 = 100 * MB;
/// A table with more is left to PostgreSQL's own vacuuming.
const MOST_ROWS_TO_MEASURE: u64 = 200_000;
/// SQLite's `auto_vacuum` for a file that can shrink step by step.
const INCREMENTAL: u64 = 2;

/// PostgreSQL's large tables, and about how many bytes a row of each takes.
const LARGE_TABLES: [(&str, &str); 5] = [
    ("records", "pg_column_size(body) + 400"),
    ("deleted_games", "pg_column_size(trail) + 150"),
    ("uploads", "pg_column_size(jpeg) + 200"),
    ("pictures", "pg_column_size(image) + pg_column_size(thumbnail) + 2000"),
    ("gifts", "pg_column_size(jpeg) + 2000"),
];

/// The turns at giving space back.
#[derive(Default)]
pub(super) struct Shrinking {
    pub running: Mutex<()>,
    next: Mutex<()>,
}

impl Database {
    pub fn disk(&self) -> Option<Disk> {
        Disk::of(self.file.as_deref()?)
    }

    /// Never less than [`Self::used_bytes`], and quick to find.
    pub async fn used_bytes_at_most(&self) -> Result<u64> {
        self.number(match self.engine() {
            Engine::Sqlite => {
                "SELECT (page_count - freelist_count) * page_size
                 FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
            }
            Engine::Postgres => {
                "SELECT CAST(SUM(pg_total_relation_size(oid)) AS BIGINT) FROM pg_class
                 WHERE relkind = 'r' AND relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())"
            }
        })
        .await
    }

    /// The tables and their indexes, without the room in them that removals have left and new rows will take.
    pub async fn used_bytes(&self) -> Result<u64> {
        let mut used = self.used_bytes_at_most().await?;
        if self.engine() == Engine::Postgres {
            for (table, row_bytes) in LARGE_TABLES {
                let (taken, needed) = self.table_bytes(table, row_bytes).await?;
                used = used.saturating_sub(taken.saturating_sub(needed));
            }
        }
        Ok(used)
    }

    /// What a table of PostgreSQL takes, and what its rows need, with a twentieth for the pages around them.
    async fn table_bytes(&self, table: &str, row_bytes: &str) -> Result<(u64, u64)> {
        let taken = self.number(&format!("SELECT pg_table_size('{table}')")).await?;
        let rows = self
            .number(&format!("SELECT CAST(COALESCE(SUM({row_bytes}), 0) AS BIGINT) FROM {table}"))
            .await?;
        Ok((taken, rows + rows / 20))
    }

    /// The statement must be made of the program's own text.
    async fn number(&self, statement: &str) -> Result<u64> {
        let number: i64 = sqlx::query_scalar(AssertSqlSafe(statement)).fetch_one(&self.pool).await?;
        Ok(number as u64)
    }

    /// Runs a removal, also on a full disk, and gives its space back.
    pub async fn removing<T, Removal: Future<Output = Result<T>>>(
        &self,
        remove: impl Fn() -> Removal,
    ) -> Result<T> {
        let removed = self.even_on_a_full_disk(remove).await?;
        self.shrink_patiently().await;
        Ok(removed)
    }

    /// For a small write that the host must be able to make.
    pub async fn even_on_a_full_disk<T, Change: Future<Output = Result<T>>>(
        &self,
        change: impl Fn() -> Change,
    ) -> Result<T> {
        match (change().await, self.file.as_deref()) {
            (Err(Fault::Full(_)), Some(file)) => {
                disk::release_reserve(file);
                // Overwriting what is deleted would take as much room again, in the log. Shrinking disposes of it.
                self.writer.pool.execute("PRAGMA secure_delete = FAST").await?;
                let changed = change().await;
                self.shrink_patiently().await;
                changed
            }
            (changed, _) => changed,
        }
    }

    async fn shrink_patiently(&self) {
        let database = self.clone();
        let shrinking = tokio::spawn(async move {
            if let Err(fault) = database.shrink().await {
                tracing::warn!(cause = %fault, "space could not be given back");
            }
        });
        tokio::time::timeout(PATIENCE, shrinking).await.ok();
    }

    pub(super) async fn shrink(&self) -> Result<()> {
        // One that is waiting already will do this one's work too.
        let Ok(waiting) = self.shrinking.next.try_lock() else { return Ok(()) };
        let _turn = self.shrinking.running.lock().await;
        drop(waiting);
        match (self.engine(), self.file.as_deref()) {
            (Engine::Sqlite, Some(file)) => {
                let shrunk = self.shrink_file().await;
                // Without it, only a removal on a disk that is quite full can fail.
                disk::keep_reserve(file).ok();
                shrunk
            }
            (Engine::Sqlite, None) => Ok(()),
            (Engine::Postgres, _) => self.shrink_tables().await,
        }
    }

    async fn shrink_file(&self) -> Result<()> {
        let (writer, pause) = (&self.writer.pool, self.pause_checkpoints().await);
        writer.execute("PRAGMA secure_delete = ON").await?;
        let free_bytes = "SELECT freelist_count * page_size FROM pragma_freelist_count, pragma_page_size";
        let (mut free, used) = (self.number(free_bytes).await?, self.used_bytes_at_most().await?);
        if self.number("SELECT auto_vacuum FROM pragma_auto_vacuum").await? == INCREMENTAL {
            // A megabyte at a time, so that other writers get their turns and the log stays small.
            while free > 0 {
                writer.execute("PRAGMA incremental_vacuum(256); PRAGMA wal_checkpoint(PASSIVE)").await?;
                let left = self.number(free_bytes).await?;
                free = if left < free { left } else { 0 };
            }
        } else if free > WORTH_A_REWRITE
            && (used < QUICK_REWRITE || free > used / 3)
            && self.disk().is_some_and(|disk| disk.free > 3 * used)
        {
            // A file of the first release has to be rewritten once. The copy must not be made in memory.
            let rewritten =
                writer.execute("PRAGMA temp_store = FILE; PRAGMA auto_vacuum = INCREMENTAL; VACUUM").await;
            writer.execute("PRAGMA temp_store = MEMORY").await?;
            rewritten?;
        }
        drop(pause);
        self.empty_log().await
    }

    async fn pause_checkpoints(&self) -> Option<MutexGuard<'_, ()>> {
        Some(self.writer.checkpoints.as_ref()?.pause().await)
    }

    /// SQLite's write-ahead log keeps old pages, and so whatever was deleted from them, until it is
    /// emptied. A long read, such as a backup, prevents that until the next sweep.
    pub(super) async fn empty_log(&self) -> Result<()> {
        if self.engine() == Engine::Sqlite {
            let _pause = self.pause_checkpoints().await;
            sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)").execute(&self.writer.pool).await?;
        }
        Ok(())
    }

    /// A plain vacuum lets new rows take the room. A small table that is largely empty is rewritten.
    async fn shrink_tables(&self) -> Result<()> {
        for (table, row_bytes) in LARGE_TABLES {
            let rows = format!(
                "SELECT CAST(GREATEST(reltuples, 0) AS BIGINT) FROM pg_class WHERE oid = '{table}'::regclass"
            );
            if self.number(&rows).await? > MOST_ROWS_TO_MEASURE {
                continue;
            }
            let (taken, needed) = self.table_bytes(table, row_bytes).await?;
            let spare = taken.saturating_sub(needed);
            if spare > WORTH_A_REWRITE {
                let full = needed < QUICK_REWRITE && spare > needed / 2;
                self.pool
                    .execute(AssertSqlSafe(format!("VACUUM (FULL {full}, SKIP_LOCKED) {table}")))
                    .await?;
            }
        }
        Ok(())
    }
}
