//! A real server on a free loopback port, in the test's own process.

use std::{future::pending, net::SocketAddr, thread, time::Duration};

use clap::{Args, Command, FromArgMatches};
use puzzlebox::{config::Config, server::Server};
use tokio::{runtime, sync::oneshot};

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

/// Starts a server, which ends with the test. It has a thread of its own: on the test's thread it would
/// stand still while the test waits for a command, perhaps holding the write lock that the command needs.
pub async fn serve(database: &Database, flags: &[&str]) -> SocketAddr {
    let folder = database.folder().to_str().unwrap();
    let own = ["puzzlebox", "--port", "0", "--data-dir", folder, "--database-url", &database.url];
    let command = Config::augment_args(Command::new("puzzlebox")).mut_args(|argument| argument.env(None));
    let config = Config::from_arg_matches(&command.get_matches_from([&own, flags].concat())).unwrap();

    let (announce_address, address) = oneshot::channel();
    let (test_is_running, test_ended) = oneshot::channel::<()>();
    thread::spawn(move || {
        runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
            let server = Server::start(config).await.unwrap();
            announce_address.send(server.address).unwrap();
            tokio::spawn(server.run(pending()));
            test_ended.await.ok();
        });
    });
    // The test's runtime drops this task when the test ends.
    tokio::spawn(async move {
        pending::<()>().await;
        drop(test_is_running);
    });
    address.await.unwrap()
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
