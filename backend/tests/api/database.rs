//! Empty databases of each kind.

use std::{path::Path, sync::Once};

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};
use tempfile::TempDir;

pub struct Database {
    pub url: String,
    folder: TempDir,
}

impl Database {
    pub async fn each() -> Vec<Self> {
        [Self::sqlite()].into_iter().chain(Self::postgres().await).collect()
    }

    pub fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        Self { url: format!("sqlite://{}/puzzlebox.db", folder.path().display()), folder }
    }

    /// A schema of its own, which is much quicker to make than a database.
    pub async fn postgres() -> Option<Self> {
        let Ok(server) = std::env::var("PUZZLEBOX_TEST_POSTGRES") else {
            static NOTICE: Once = Once::new();
            NOTICE.call_once(|| eprintln!("PostgreSQL is skipped: PUZZLEBOX_TEST_POSTGRES is not set."));
            return None;
        };
        let schema = format!("test_{}", puzzlebox::random::id());
        let joint = if server.contains('?') { '&' } else { '?' };
        let url = format!("{server}{joint}options=-csearch_path%3D{schema}");
        let database = Self { url, folder: TempDir::new().unwrap() };
        database.execute(&format!("CREATE SCHEMA {schema}")).await;
        Some(database)
    }

    /// For a test that holds up the writer. The schemas of one PostgreSQL database share its write lock,
    /// so this makes a whole database.
    pub async fn each_with_its_own_lock() -> Vec<Self> {
        let mut databases = vec![Self::sqlite()];
        if let Some(mut postgres) = Self::postgres().await {
            let name = format!("test_{}", puzzlebox::random::id());
            postgres.execute(&format!("CREATE DATABASE {name}")).await;
            postgres.url += &format!("&dbname={name}&options=-csearch_path%3Dpublic");
            databases.push(postgres);
        }
        databases
    }

    pub fn is_sqlite(&self) -> bool {
        self.url.starts_with("sqlite:")
    }

    /// The data folder that goes with it.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub async fn connect(&self) -> AnyConnection {
        sqlx::any::install_default_drivers();
        let create = if self.is_sqlite() { "?mode=rwc" } else { "" };
        AnyConnection::connect(&format!("{}{create}", self.url)).await.unwrap()
    }

    /// For states that the API cannot reach, such as the past.
    pub async fn execute(&self, sql: &str) {
        let mut connection = self.connect().await;
        connection.execute(AssertSqlSafe(sql)).await.unwrap();
        connection.close().await.unwrap();
    }

    pub async fn count(&self, rows: &str) -> i64 {
        let query = AssertSqlSafe(format!("SELECT COUNT(*) FROM {rows}"));
        sqlx::query_scalar(query).fetch_one(&mut self.connect().await).await.unwrap()
    }
}
