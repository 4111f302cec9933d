//! A real server on a free loopback port, in the test's own process.

use std::{net::SocketAddr, time::Duration};

use clap::{Args, Command, FromArgMatches};
use puzzlebox::{config::Config, server::Server};

use crate::{browser::Browser, database::Database};

pub struct TestApp {
    pub address: SocketAddr,
    pub database: Database,
}

impl TestApp {
    /// One on each kind of database: `for app in TestApp::each().await { ... }`.
    pub async fn each() -> Vec<Self> {
        Self::each_with(&[]).await
    }

    pub async fn each_with(flags: &[&str]) -> Vec<Self> {
        let mut apps = Vec::new();
        for database in Database::each().await {
            apps.push(Self::on(database, flags).await);
        }
        apps
    }

    /// For what does not depend on the database.
    pub async fn sqlite(flags: &[&str]) -> Self {
        Self::on(Database::sqlite(), flags).await
    }

    pub async fn on(database: Database, flags: &[&str]) -> Self {
        Self { address: serve(&database, flags).await, database }
    }

    /// A browser that has no cookie yet.
    pub fn browser(&self) -> Browser {
        Browser::new(self.address)
    }
}

/// Starts a server, which ends with the test.
pub async fn serve(database: &Database, flags: &[&str]) -> SocketAddr {
    let folder = database.folder().to_str().unwrap();
    let own = ["puzzlebox", "--port", "0", "--data-dir", folder, "--database-url", &database.url];
    let command = Config::augment_args(Command::new("puzzlebox")).mut_args(|argument| argument.env(None));
    let config = Config::from_arg_matches(&command.get_matches_from([&own, flags].concat())).unwrap();
    let server = Server::start(config).await.unwrap();
    let address = server.address;
    tokio::spawn(server.run(std::future::pending()));
    address
}

pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    for _ in 0..3_000 {
        if holds().await {
            return;
        }
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    panic!("it never came true that {what}");
}
