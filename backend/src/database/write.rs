//! Transactions, one at a time.

use std::ops::{Deref, DerefMut};

use sqlx::{Any, AnyConnection, AnyPool, Executor, pool::PoolConnection};

use super::{Engine, Result, checkpoints::Checkpoints};
use crate::random;

#[derive(Clone)]
pub struct Writer {
    /// Of one connection, so that writers in this process queue for it in order.
    pub pool: AnyPool,
    pub engine: Engine,
    /// For a database that is a file.
    pub checkpoints: Option<Checkpoints>,
}

impl Writer {
    pub async fn begin(&self) -> Result<Write> {
        let statement = match self.engine {
            Engine::Sqlite => "BEGIN IMMEDIATE",
            Engine::Postgres => {
                "BEGIN ISOLATION LEVEL READ COMMITTED; SELECT 1 FROM pg_advisory_xact_lock(7998325)"
            }
        };
        let mut write = Write::begin(&self.pool, statement).await?;
        write.checkpoints.clone_from(&self.checkpoints);
        Ok(write)
    }
}

/// An open transaction. Unlike sqlx's own, it stays sound when a request is dropped during `BEGIN`,
/// and when SQLite rolls back by itself on a full disk.
pub struct Write {
    connection: Option<PoolConnection<Any>>,
    tables_changed: bool,
    checkpoints: Option<Checkpoints>,
}

impl Write {
    pub(super) async fn begin(pool: &AnyPool, statement: &'static str) -> Result<Self> {
        let mut write =
            Self { connection: Some(pool.acquire().await?), tables_changed: false, checkpoints: None };
        write.execute(statement).await?;
        Ok(write)
    }

    /// Notes that the public tables will look different after this transaction.
    pub(super) fn changes_tables(&mut self) {
        self.tables_changed = true;
    }

    /// Commits unless what was asked has been refused, and passes the answer on.
    pub(super) async fn commit_if<T, E>(self, answer: Result<T, E>) -> Result<Result<T, E>> {
        if answer.is_ok() {
            self.commit().await?;
        }
        Ok(answer)
    }

    pub async fn commit(mut self) -> Result<()> {
        if self.tables_changed {
            // Random, so that a database put back to an earlier state never repeats a revision.
            sqlx::query("UPDATE meta SET value = $1 WHERE name = 'revision'")
                .bind(i64::from_le_bytes(random::bytes()))
                .execute(&mut *self)
                .await?;
        }
        self.execute("COMMIT").await?;
        self.connection = None;
        self.checkpoints.iter().for_each(Checkpoints::after_commit);
        Ok(())
    }
}

impl Drop for Write {
    fn drop(&mut self) {
        let Some(mut connection) = self.connection.take() else { return };
        tokio::spawn(async move {
            if connection.execute("ROLLBACK").await.is_err() {
                connection.close_on_drop();
            }
        });
    }
}

impl Deref for Write {
    type Target = AnyConnection;

    fn deref(&self) -> &AnyConnection {
        self.connection.as_ref().expect("only committing, which consumes this, takes the connection")
    }
}

impl DerefMut for Write {
    fn deref_mut(&mut self) -> &mut AnyConnection {
        self.connection.as_mut().expect("only committing, which consumes this, takes the connection")
    }
}
