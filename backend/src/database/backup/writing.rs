//! Writes a backup while the server runs.

use std::{io, mem};

use base64::{Engine as _, prelude::BASE64_STANDARD};
use futures_util::TryStreamExt;
use serde_json::Value;
use sqlx::{AssertSqlSafe, Row, any::AnyRow};
use tokio::sync::mpsc;

use super::{BLOB_COLUMNS, BackupFault, LAYOUT, Line, TABLES, columns_in};
use crate::database::{Database, Engine, Write, migrate::VERSION};

/// A backup is handed over in pieces of at least this size.
const PIECE_BYTES: usize = 64 << 10;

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

pub(in crate::database) fn value(row: &AnyRow, column: usize) -> Result<Value, sqlx::Error> {
    (row.try_get::<i64, _>(column).map(Value::from))
        .or_else(|_| row.try_get::<String, _>(column).map(Value::from))
        .or_else(|_| row.try_get::<Vec<u8>, _>(column).map(|bytes| BASE64_STANDARD.encode(bytes).into()))
}
