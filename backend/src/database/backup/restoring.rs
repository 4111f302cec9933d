//! Loads a backup into an empty database.

use std::io::{self, BufRead};

use base64::{Engine as _, prelude::BASE64_STANDARD};
use serde_json::Value;
use sqlx::{AssertSqlSafe, Executor};

use super::{BLOB_COLUMNS, BackupFault, LAYOUT, Line, TABLES, columns_in};
use crate::database::{
    Database, Engine, Write,
    migrate::{self, VERSION},
    statements::{Cell, execute, marks},
};

const BATCH_ROWS: usize = 100;
const BATCH_BYTES: usize = 4 << 20;

const RECOUNT: &str = "DELETE FROM tallies;
    INSERT INTO tallies SELECT board, shift, place >> shift, COUNT(*)
    FROM (SELECT board, period, place FROM bests UNION ALL SELECT board, period, place FROM level_bests) all_bests,
         (SELECT 32 AS shift UNION ALL SELECT 13 UNION ALL SELECT 7) shifts WHERE period = 0 GROUP BY 1, 2, 3";

impl Database {
    /// Loads all of a backup, of this format or an earlier one, into an empty database, or none of it. Returns the number of rows.
    pub async fn restore(&self, file: impl BufRead) -> Result<u64, BackupFault> {
        let mut lines = (1..).zip(file.split(b'\n'));
        let first = lines.next().ok_or(BackupFault::NotABackup)?.1?;
        let format = match serde_json::from_slice(first.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&first))
        {
            Ok(Line::Heading { puzzlebox_backup: format, layout }) if format > VERSION || layout > LAYOUT => {
                return Err(BackupFault::Newer(format.max(layout)));
            }
            Ok(Line::Heading { puzzlebox_backup: format @ 1.., .. }) => format,
            _ => return Err(BackupFault::NotABackup),
        };
        let mut write = self.write().await?;
        if !write.fetch_all("SELECT 1 FROM players LIMIT 1").await?.is_empty() {
            return Err(BackupFault::NotEmpty);
        }
        // Within one transaction PostgreSQL keeps every version of a tally, and would slow to a crawl.
        let postgres = self.engine() == Engine::Postgres;
        if postgres {
            let prepare = "SET LOCAL idle_in_transaction_session_timeout = 0; SET LOCAL enable_hashjoin = on;
                           ALTER TABLE bests DISABLE TRIGGER USER; ALTER TABLE level_bests DISABLE TRIGGER USER";
            write.execute(prepare).await?;
        } else {
            write.execute("PRAGMA cache_size = -65536").await?;
        }
        let rows = load(&mut write, format, lines).await?;
        for upgrade in migrate::row_upgrades(format) {
            write.execute(upgrade).await?;
        }
        write.execute(RECOUNT).await?;
        if postgres {
            write
                .execute("ALTER TABLE bests ENABLE TRIGGER USER; ALTER TABLE level_bests ENABLE TRIGGER USER")
                .await?;
            analyze(&mut write).await?;
        }
        write.changes_tables();
        write.commit().await?;
        Ok(rows)
    }
}

/// Tells PostgreSQL's planner of the large tables. Told that one is empty, it would read all of it for every row.
async fn analyze(write: &mut Write) -> Result<(), BackupFault> {
    for table in "players tokens records entries bests level_entries level_bests tallies".split(' ') {
        if write.fetch_optional(AssertSqlSafe(format!("SELECT 1 FROM {table} LIMIT 1"))).await?.is_some() {
            write.execute(AssertSqlSafe(format!("ANALYZE {table}"))).await?;
        }
    }
    Ok(())
}

async fn load(
    write: &mut Write,
    format: usize,
    lines: impl Iterator<Item = (usize, io::Result<Vec<u8>>)>,
) -> Result<u64, BackupFault> {
    let (mut batch, mut count) = (Batch::default(), 0);
    for (number, bytes) in lines {
        let bytes = bytes?;
        if bytes.trim_ascii().is_empty() {
            continue;
        }
        let damaged = BackupFault::Damaged(number);
        match serde_json::from_slice(&bytes) {
            Ok(Line::Row(values)) => {
                batch.add(values, bytes.len()).ok_or(damaged)?;
                count += 1;
                if batch.rows == BATCH_ROWS || batch.bytes > BATCH_BYTES {
                    batch.insert(write).await?;
                }
            }
            Ok(Line::Table { table, columns }) => {
                batch.insert(write).await?;
                // Only names from this file's own list ever reach a statement.
                let mut known = TABLES.iter().map(|(table, added)| (*table, columns_in(format, added)));
                (batch.table, batch.columns) =
                    known.find(|known| known.0 == table && known.1 == columns).ok_or(damaged)?;
            }
            Ok(Line::End { rows }) if rows == count => return batch.insert(write).await.map(|()| count),
            Ok(Line::End { .. }) => break,
            Err(error) if error.is_eof() => break,
            _ => return Err(damaged),
        }
    }
    Err(BackupFault::Incomplete)
}

/// Rows that wait to be inserted in one statement.
#[derive(Default)]
struct Batch {
    table: &'static str,
    columns: Vec<&'static str>,
    cells: Vec<Cell>,
    rows: usize,
    bytes: usize,
}

impl Batch {
    fn add(&mut self, values: Vec<Value>, bytes: usize) -> Option<()> {
        if values.is_empty() || values.len() != self.columns.len() {
            return None;
        }
        for (value, column) in values.into_iter().zip(&self.columns) {
            self.cells.push(match value {
                Value::String(text) if BLOB_COLUMNS.contains(column) => {
                    Cell::Blob(BASE64_STANDARD.decode(text).ok()?)
                }
                Value::String(text) => Cell::Text(text),
                other => Cell::Number(other.as_i64()?),
            });
        }
        self.rows += 1;
        self.bytes += bytes;
        Some(())
    }

    async fn insert(&mut self, write: &mut Write) -> Result<(), BackupFault> {
        if self.rows == 0 {
            return Ok(());
        }
        let values = marks(self.rows, self.columns.len());
        let statement = format!("INSERT INTO {} ({}) VALUES {values}", self.table, self.columns.join(","));
        execute(write, statement, self.cells.drain(..)).await?;
        (self.rows, self.bytes) = (0, 0);
        Ok(())
    }
}
