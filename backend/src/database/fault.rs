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
    /// A full disk, a restarting database, a full queue: the same request will work later.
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
            Database(cause) if is_a_lock(cause.as_ref()) => Self::Locked(error.to_string()),
            _ => Self::unavailable(error),
        }
    }
}

fn is_a_lock(error: &dyn DatabaseError) -> bool {
    // SQLite's codes are short, and their low byte says busy, locked or a race for a lock.
    let in_sqlite =
        |code: &str| code.len() < 5 && code.parse().is_ok_and(|code: u16| matches!(code as u8, 5 | 6 | 15));
    error.code().is_some_and(|code| code == "55P03" || in_sqlite(&code))
}
