//! Copies the whole database to and from a file that is the same for both kinds.
//!
//! The file is JSON lines: a heading, then each table's name followed by its rows, then a closing line.

use std::{
    io::{self, BufRead},
    mem,
};

use base64::{Engine as _, prelude::BASE64_STANDARD};
use futures_util::TryStreamExt;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sqlx::{AssertSqlSafe, Executor, Row, any::AnyRow};
use tokio::sync::mpsc;

use super::{
    Database, Engine, Fault, Write,
    migrate::{self, VERSION},
    statements::{Cell, execute, marks},
};

/// How every backup begins.
pub const BACKUP_MARK: &str = r#"{"puzzlebox_backup":"#;

/// How the lines are laid out, which changes apart from the format of the tables in them.
const LAYOUT: usize = 1;

/// Each table after those it refers to, with the columns that each format from the first has added to it.
/// Link codes are too short-lived to copy, and tallies are counted anew. The host's keys are left out, so that
/// restoring never brings back a right that was withdrawn.
const TABLES: [(&str, &[&str]); 21] = [
    ("players", &["id name location created named", "renamings"]),
    ("tokens", &["hash player renewed"]),
    (
        "records",
        &[
            "id player game seed origin settings events saved_at listed played_before judged name won score \
             moves millis reach ranked unranked made cleared body",
            "changed given_up",
            "stars picture utc_offset",
        ],
    ),
    ("entries", &["record board place made"]),
    ("bests", &["player board period record place made", "name"]),
    ("level_entries", &["", "", "record board place made score moves millis reach"]),
    ("level_bests", &["", "", "player board period record place made name"]),
    ("uploads", &["id player width height created jpeg"]),
    ("pictures", &["id player name look_alikes created thumbnail image", "", "shape more_look_alikes"]),
    ("challenges", &["id player record settings picture created", "won score moves millis reach"]),
    ("deleted_games", &["", "player seed id trail"]),
    ("deleted_players", &["", "hash"]),
    ("player_groups", &["", "", "", "id name code created settled_week"]),
    ("group_members", &["", "", "", "id group_id player name joined handed_over"]),
    ("group_winners", &["", "", "", "group_id week player name points"]),
    (
        "gifts",
        &["", "", "", "id player name message picture group_id game settings seed board created seen jpeg"],
    ),
    ("rooms", &["", "", "", "id code version game settings picture rounds seconds locked changed"]),
    ("room_seats", &["", "", "", "room seat player person name racing state joined seen"]),
    ("room_rounds", &["", "", "", "id room number board scored starts_at ends_at"]),
    ("room_lanes", &["", "", "", "id round room seat restarts events progress finished millis late body"]),
    ("replaced_names", &["", "", "", "", "player name replacement"]),
];
const BLOB_COLUMNS: [&str; 3] = ["jpeg", "thumbnail", "image"];
const BATCH_ROWS: usize = 100;
const BATCH_BYTES: usize = 4 << 20;
/// A backup is handed over in pieces of at least this size.
const PIECE_BYTES: usize = 64 << 10;

const RECOUNT: &str = "DELETE FROM tallies;
    INSERT INTO tallies SELECT board, shift, place >> shift, COUNT(*)
    FROM (SELECT board, period, place FROM bests UNION ALL SELECT board, period, place FROM level_bests) all_bests,
         (SELECT 32 AS shift UNION ALL SELECT 13 UNION ALL SELECT 7) shifts WHERE period = 0 GROUP BY 1, 2, 3";

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Line {
    Row(Vec<Value>),
    Heading {
        puzzlebox_backup: usize,
        #[serde(default)]
        layout: usize,
    },
    Table {
        table: String,
        columns: Vec<String>,
    },
    End {
        rows: u64,
    },
}

#[derive(Debug, thiserror::Error)]
pub enum BackupFault {
    #[error("this is not a Puzzlebox backup")]
    NotABackup,
    #[error("the backup comes from a newer release (format {0}; this one reads up to {VERSION})")]
    Newer(usize),
    #[error("the database is not empty; restore into a new one")]
    NotEmpty,
    #[error("the backup is damaged at line {0}")]
    Damaged(usize),
    #[error("the backup is incomplete")]
    Incomplete,
    #[error(transparent)]
    Transaction(#[from] Fault),
    #[error(transparent)]
    Statement(#[from] sqlx::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Database {
    /// Writes the database as it was at one moment, without holding up its writers. Returns the number of rows.
    pub async fn back_up(&self, file: &mut impl io::Write) -> Result<u64, BackupFault> {
        let (sender, mut pieces) = mpsc::channel::<Vec<u8>>(1);
        let write = async {
            while let Some(piece) = pieces.recv().await {
                file.write_all(&piece)?;
            }
            Ok(())
        };
        Ok(tokio::try_join!(self.send_backup(sender), write)?.0)
    }

    /// Likewise, for a reader that takes its time.
    pub async fn send_backup(&self, pieces: mpsc::Sender<Vec<u8>>) -> Result<u64, BackupFault> {
        let begin = match self.engine() {
            Engine::Sqlite => "BEGIN",
            Engine::Postgres => {
                "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL idle_in_transaction_session_timeout = 0"
            }
        };
        let mut snapshot = Write::begin(&self.pool, begin).await?;
        let mut output = Output { pieces, piece: Vec::new() };
        output.put(Line::Heading { puzzlebox_backup: VERSION, layout: LAYOUT }).await?;
        let mut rows = 0;
        for (table, added) in TABLES {
            let columns = columns_in(VERSION, added);
            let names = columns.iter().map(|&column| column.to_owned()).collect();
            output.put(Line::Table { table: table.to_owned(), columns: names }).await?;
            let selected: Vec<String> = columns.iter().map(|column| self.selection(column)).collect();
            let query = format!("SELECT {} FROM {table}", selected.join(", "));
            let mut found = sqlx::query(AssertSqlSafe(query)).fetch(&mut *snapshot);
            while let Some(row) = found.try_next().await? {
                let cell = |(index, column): (usize, &&str)| match row.try_get::<&[u8], _>(index) {
                    // PostgreSQL would not take a NUL back.
                    Ok(text) if !BLOB_COLUMNS.contains(column) => {
                        Ok(String::from_utf8_lossy(text).replace('\0', "\u{fffd}").into())
                    }
                    _ => value(&row, index),
                };
                let values = columns.iter().enumerate().map(cell).collect::<Result<_, _>>()?;
                output.put(Line::Row(values)).await?;
                rows += 1;
            }
        }
        output.put(Line::End { rows }).await?;
        snapshot.commit().await?;
        Ok(rows)
    }

    /// SQLite's text is read as bytes, so that one damaged byte does not stop every backup.
    fn selection(&self, column: &str) -> String {
        match self.engine() {
            Engine::Sqlite => format!("IIF(typeof({column}) = 'text', CAST({column} AS BLOB), {column})"),
            Engine::Postgres => column.to_owned(),
        }
    }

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

struct Output {
    pieces: mpsc::Sender<Vec<u8>>,
    piece: Vec<u8>,
}

impl Output {
    async fn put(&mut self, line: Line) -> io::Result<()> {
        serde_json::to_writer(&mut self.piece, &line)?;
        self.piece.push(b'\n');
        if self.piece.len() >= PIECE_BYTES || matches!(line, Line::End { .. }) {
            self.pieces.send(mem::take(&mut self.piece)).await.or(Err(io::ErrorKind::BrokenPipe))?;
        }
        Ok(())
    }
}

fn columns_in(format: usize, added: &[&'static str]) -> Vec<&'static str> {
    added.iter().take(format).flat_map(|columns| columns.split_whitespace()).collect()
}

pub(super) fn value(row: &AnyRow, column: usize) -> Result<Value, sqlx::Error> {
    (row.try_get::<i64, _>(column).map(Value::from))
        .or_else(|_| row.try_get::<String, _>(column).map(Value::from))
        .or_else(|_| row.try_get::<Vec<u8>, _>(column).map(|bytes| BASE64_STANDARD.encode(bytes).into()))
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
