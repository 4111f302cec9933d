//! Why the database did not do what it was asked.

use std::fmt::Display;

use sqlx::error::{DatabaseError, ErrorKind};

use super::migrate::VERSION;

pub type Result<T, E = Fault> = std::result::Result<T, E>;

/// Each displays as what an operator should be told.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// Another writer held its lock for too long.
    #[error("{0}")]
    Locked(String),
    /// A row refers to what has gone meanwhile, or exists already.
    #[error("{0}")]
    Constraint(String),
    /// The disk has no room for the write.
    #[error("{0}")]
    Full(String),
    /// A restarting database, a full queue: the same request will work later.
    #[error("{0}")]
    Unavailable(String),
    /// What is stored is not what the code expects.
    #[error("the database holds a malformed value: {0}")]
    Malformed(String),
    #[error("it has no Puzzlebox tables; check DATA_DIR or DATABASE_URL")]
    NoTables,
    #[error("it comes from an older release; start the server to upgrade it")]
    OlderFormat,
    #[error(
        "it comes from a newer release (format {0}; this one reads up to {VERSION}) and was left untouched"
    )]
    NewerFormat(i64),
}

impl Fault {
    pub(super) fn unavailable(cause: impl Display) -> Self {
        Self::Unavailable(cause.to_string())
    }

    pub(super) fn malformed(cause: impl Display) -> Self {
        Self::Malformed(cause.to_string())
    }
}

impl From<sqlx::Error> for Fault {
    fn from(error: sqlx::Error) -> Self {
        use sqlx::Error::{
            ColumnDecode, ColumnIndexOutOfBounds, ColumnNotFound, Database, Decode, RowNotFound,
        };
        match &error {
            ColumnDecode { .. }
            | ColumnIndexOutOfBounds { .. }
            | ColumnNotFound(_)
            | Decode(_)
            | RowNotFound => Self::malformed(error),
            Database(cause) if cause.kind() != ErrorKind::Other => Self::Constraint(error.to_string()),
            Database(cause) => match code(cause.as_ref()) {
                Code::Sqlite(code) if SQLITE_LOCKS.contains(&(code as u8)) => Self::Locked(error.to_string()),
                Code::Sqlite(code) if code as u8 == SQLITE_CORRUPT => Self::malformed(error),
                Code::Sqlite(code) if SQLITE_NO_ROOM.contains(&code) => Self::Full(error.to_string()),
                Code::Postgres(code) if code == "55P03" => Self::Locked(error.to_string()),
                Code::Postgres(code) if code == "53100" => Self::Full(error.to_string()),
                _ => Self::unavailable(error),
            },
            _ => Self::unavailable(error),
        }
    }
}

/// The low bytes that say busy, locked, or a race for a lock.
const SQLITE_LOCKS: [u8; 3] = [5, 6, 15];
const SQLITE_CORRUPT: u8 = 11;
/// A full disk, a failed write as under a quota, and no room for the log's index.
const SQLITE_NO_ROOM: [u16; 3] = [13, 778, 4874];

enum Code {
    Sqlite(u16),
    Postgres(String),
}

/// PostgreSQL's codes have five characters, and SQLite's fewer.
fn code(error: &dyn DatabaseError) -> Code {
    let code = error.code().unwrap_or_default();
    code.parse().ok().filter(|_| code.len() < 5).map_or_else(|| Code::Postgres(code.into()), Code::Sqlite)
}
