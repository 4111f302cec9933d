//! Creates the tables, or brings them up to this release.

use std::time::Duration;

use sqlx::{AnyConnection, Executor};

use super::{Engine, Fault, Result, Writer};

/// What turns one format into the next. A released step is never edited.
struct Step {
    sqlite: &'static str,
    postgres: &'static str,
    /// Brings the rows up to date once the tables are. Restoring an older backup runs it too.
    rows: Option<&'static str>,
}

const STEPS: &[Step] = &[
    Step {
        sqlite: include_str!("../../../migrations/sqlite/1-tables.sql"),
        postgres: include_str!("../../../migrations/postgres/1-tables.sql"),
        rows: None,
    },
    Step {
        sqlite: include_str!("../../../migrations/sqlite/2-people.sql"),
        postgres: include_str!("../../../migrations/postgres/2-people.sql"),
        rows: Some(include_str!("../../../migrations/2-rows.sql")),
    },
    Step {
        sqlite: include_str!("../../../migrations/sqlite/3-levels.sql"),
        postgres: include_str!("../../../migrations/postgres/3-levels.sql"),
        rows: None,
    },
    Step {
        sqlite: include_str!("../../../migrations/sqlite/4-together.sql"),
        postgres: include_str!("../../../migrations/postgres/4-together.sql"),
        rows: None,
    },
    Step {
        sqlite: include_str!("../../../migrations/sqlite/5-hosting.sql"),
        postgres: include_str!("../../../migrations/postgres/5-hosting.sql"),
        rows: None,
    },
    Step {
        sqlite: include_str!("../../../migrations/sqlite/6-indexes.sql"),
        postgres: include_str!("../../../migrations/postgres/6-indexes.sql"),
        rows: None,
    },
];

pub const VERSION: usize = STEPS.len();

const META: &str = "CREATE TABLE meta (name TEXT PRIMARY KEY, value BIGINT NOT NULL);
                    INSERT INTO meta VALUES ('version', 0), ('revision', 0)";

/// How often to wait out a lock that a server which started at the same moment holds.
const ATTEMPTS: u32 = 10;

pub async fn run(writer: &Writer) -> Result<()> {
    // Before anything is written, even SQLite's journal mode.
    let found = version(&mut *writer.pool.acquire().await?, writer.engine).await?;
    let mut attempt = 1;
    loop {
        match upgrade(writer, found).await {
            Err(Fault::Locked(_)) if attempt < ATTEMPTS => {
                tokio::time::sleep(Duration::from_millis(20) * attempt).await;
                attempt += 1;
            }
            done => return done,
        }
    }
}

/// Fails unless the tables are there and are this release's.
pub async fn check(writer: &Writer) -> Result<()> {
    match version(&mut *writer.pool.acquire().await?, writer.engine).await? {
        Some(VERSION) => Ok(()),
        Some(_) => Err(Fault::OlderFormat),
        None => Err(Fault::NoTables),
    }
}

/// What brings the rows of a format up to this release's, in order.
pub fn row_upgrades(format: usize) -> impl Iterator<Item = &'static str> {
    STEPS.iter().skip(format).filter_map(|step| step.rows)
}

async fn upgrade(writer: &Writer, found: Option<usize>) -> Result<()> {
    if writer.engine == Engine::Sqlite {
        if found.is_none() {
            // Only a file without tables takes this. It lets the file shrink after a removal.
            writer.pool.execute("PRAGMA auto_vacuum = INCREMENTAL").await?;
        }
        writer.pool.execute("PRAGMA journal_mode = WAL").await?;
    }
    if found == Some(VERSION) {
        return Ok(());
    }
    let sqlite = writer.engine == Engine::Sqlite;
    if sqlite {
        // Sorting a million scores in memory would take 500 MB.
        writer.pool.execute("PRAGMA temp_store = FILE").await?;
    }
    run_steps(writer).await?;
    if sqlite {
        writer.pool.execute("PRAGMA temp_store = MEMORY").await?;
    }
    Ok(())
}

async fn run_steps(writer: &Writer) -> Result<()> {
    let mut write = writer.begin().await?;
    let found = version(&mut write, writer.engine).await?;
    if found.is_none() {
        write.execute(META).await?;
    }
    for step in &STEPS[found.unwrap_or(0)..] {
        write.execute(if writer.engine == Engine::Sqlite { step.sqlite } else { step.postgres }).await?;
        if let Some(rows) = step.rows {
            write.execute(rows).await?;
        }
    }
    sqlx::query("UPDATE meta SET value = $1 WHERE name = 'version'")
        .bind(VERSION as i64)
        .execute(&mut *write)
        .await?;
    write.commit().await
}

/// `None` for an empty database.
async fn version(connection: &mut AnyConnection, engine: Engine) -> Result<Option<usize>> {
    let exists = match engine {
        Engine::Sqlite => "SELECT 1 FROM sqlite_schema WHERE name = 'meta'",
        Engine::Postgres => {
            "SELECT 1 FROM pg_tables WHERE tablename = 'meta' AND schemaname = current_schema()"
        }
    };
    if connection.fetch_all(exists).await?.is_empty() {
        return Ok(None);
    }
    let found: i64 =
        sqlx::query_scalar("SELECT value FROM meta WHERE name = 'version'").fetch_one(connection).await?;
    match usize::try_from(found) {
        Ok(found) if found <= VERSION => Ok(Some(found)),
        _ => Err(Fault::NewerFormat(found)),
    }
}
