//! Finds the database and sets up its connections.

use std::{
    path::{self, Path, PathBuf},
    time::Duration,
};

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, percent_encode};
use sqlx::{
    AnyConnection, AnyPool, ConnectOptions, Connection, Executor, any::AnyConnectOptions, pool::PoolOptions,
};

use super::{Fault, Result, Writer, checkpoints::Checkpoints};
use crate::config::Data;

const FILE: &str = "puzzlebox.db";
const PATIENCE: Duration = Duration::from_secs(5);
/// With the writer and the listener for rooms that makes six, so that three servers and a command fit in Heroku's twenty.
const READERS: u32 = 4;
/// In KB. The writer's holds the inner pages of the indexes of a million scores. Every commit empties a reader's.
const WRITER_CACHE: &str = "PRAGMA cache_size = -16384";
const READER_CACHE: &str = "PRAGMA cache_size = -2048";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    Sqlite,
    Postgres,
}

impl Engine {
    fn session(self) -> &'static str {
        match self {
            // FULL: a commit is on the disk before it is acknowledged. What is deleted is overwritten.
            // A statement's undo log would otherwise spill into a temporary file. `Checkpoints` empties the log.
            Self::Sqlite => {
                "PRAGMA busy_timeout = 3000; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;
                 PRAGMA journal_size_limit = 67108864; PRAGMA secure_delete = ON;
                 PRAGMA temp_store = MEMORY; PRAGMA wal_autocheckpoint = 0"
            }
            // Every query is written for an index, and its plan is made once, perhaps while the tables
            // are still empty. A server that hangs must not hold the write lock for long.
            Self::Postgres => {
                "SET lock_timeout = '3s'; SET idle_in_transaction_session_timeout = '20s'; SET jit = off;
                 SET plan_cache_mode = force_generic_plan; SET enable_seqscan = off; SET enable_bitmapscan = off;
                 SET enable_hashjoin = off; SET enable_mergejoin = off; SET client_min_messages = warning"
            }
        }
    }
}

pub struct Target {
    engine: Engine,
    pub url: String,
    pub file: Option<PathBuf>,
    /// Without the password.
    pub description: String,
}

impl Target {
    pub fn of(data: &Data) -> Result<Self, String> {
        let url = data.database_url.as_deref().unwrap_or_default().trim();
        let (scheme, rest) = url.split_once(':').unwrap_or((url, ""));
        match scheme.to_ascii_lowercase().as_str() {
            "" if url.is_empty() => Self::sqlite(&data.data_dir.join(FILE)),
            "sqlite" => match rest.strip_prefix("//").unwrap_or(rest).split('?').next().unwrap_or_default() {
                "" => Self::sqlite(&data.data_dir.join(FILE)),
                ":memory:" => Ok(Self {
                    engine: Engine::Sqlite,
                    url: "sqlite:///puzzlebox?vfs=memdb&mode=rwc".to_owned(),
                    file: None,
                    description: "SQLite in memory".to_owned(),
                }),
                file => Self::sqlite(Path::new(&*percent_decode_str(file).decode_utf8_lossy())),
            },
            "postgres" | "postgresql" => Ok(Self {
                engine: Engine::Postgres,
                url: url.to_owned(),
                file: None,
                description: "the PostgreSQL database".to_owned(),
            }),
            _ => Err("DATABASE_URL must start with sqlite: or postgres://".to_owned()),
        }
    }

    fn sqlite(file: &Path) -> Result<Self, String> {
        let description = format!("the database {file:?}");
        let failed = |error| format!("cannot use {description}: {error}");
        let file = path::absolute(file).map_err(failed)?;

        let url = format!(
            "sqlite:{}?mode=rwc",
            percent_encode(file.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC)
        );
        Ok(Self { engine: Engine::Sqlite, url, file: Some(file), description })
    }

    /// The pool for reading, and the writer.
    pub(super) async fn connect(&self) -> Result<(AnyPool, Writer)> {
        if let Some(folder) = self.file.as_deref().and_then(Path::parent) {
            std::fs::create_dir_all(folder).map_err(Fault::unavailable)?;
        }
        sqlx::any::install_default_drivers();
        let options = self.url.parse::<AnyConnectOptions>()?.disable_statement_logging();
        // A pool would try again until it times out, and then not say why.
        let first = tokio::time::timeout(2 * PATIENCE, AnyConnection::connect_with(&options));
        let mut first = first.await.map_err(|_| Fault::unavailable("it does not answer"))??;
        let engine = self.engine;
        first.execute(engine.session()).await?;
        let pool = |cache: &'static str| {
            PoolOptions::<sqlx::Any>::new()
                .acquire_timeout(PATIENCE)
                .after_connect(move |connection, _| {
                    Box::pin(async move {
                        connection.execute(engine.session()).await?;
                        if engine == Engine::Sqlite {
                            connection.execute(cache).await?;
                        }
                        Ok(())
                    })
                })
                // Under load a broken connection costs one 503; after a rest it is worth a round trip.
                .test_before_acquire(false)
                .before_acquire(|connection, about| {
                    Box::pin(async move {
                        if about.idle_for > Duration::from_millis(250) {
                            connection.ping().await?;
                        }
                        Ok(true)
                    })
                })
        };
        let writer = pool(WRITER_CACHE)
            .max_connections(1)
            .idle_timeout(None)
            .max_lifetime(None)
            .connect_with(options.clone())
            .await?;
        first.close().await?;
        let readers = pool(READER_CACHE).max_connections(READERS).connect_lazy_with(options);
        let checkpoints = self.file.is_some().then(|| Checkpoints::new(readers.clone(), writer.clone()));
        Ok((readers, Writer { pool: writer, engine, checkpoints }))
    }
}
