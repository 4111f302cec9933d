//! Crashes, a full disk, a locked file and a database that goes away.

use std::{
    cell::{Cell, RefCell},
    collections::HashSet,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
};

use futures_util::future::join_all;
use sqlx::Executor;

use crate::{
    app::{TestApp, eventually},
    binary::{Process, puzzlebox, puzzlebox_after, succeeds},
    browser::Browser,
    database::Database,
    runs::Run,
};

#[tokio::test]
async fn what_was_acknowledged_survives_fifty_kills() {
    for database in Database::each().await {
        let (acknowledged, seed) = (RefCell::new(HashSet::new()), Cell::new(0));
        for round in 0..50 {
            let server = RefCell::new(Process::start(puzzlebox(&database).env("RATE_LIMIT", "off")));
            let player = server.borrow().browser();
            let player = player.named("Ada").await;
            // The kill follows an acknowledgement at once, while the other writers are in mid-request.
            let last = acknowledged.borrow().len() + 1 + round % 13;
            let write = async || loop {
                let run = Run::classic(seed.replace(seed.get() + 1)).solved(100);
                let body = serde_json::to_vec(&run.save()).unwrap();
                let Ok(reply) = player.try_send("POST", "/api/scores", &[], body).await else { break };
                assert_eq!(reply.status, 200, "{}", reply.text());
                acknowledged.borrow_mut().insert(run.id().to_string());
                if acknowledged.borrow().len() == last {
                    server.borrow_mut().child.kill().unwrap();
                }
            };
            join_all((0..6).map(|_| write())).await;
        }

        let server = Process::start(&mut puzzlebox(&database));
        let stored = database.count("records").await;
        let mut shown = HashSet::new();
        for page in 1..=stored / 20 + 1 {
            shown.extend(
                server
                    .browser()
                    .ranked(&format!("rows=runs&page={page}"))
                    .await
                    .iter()
                    .map(ToString::to_string),
            );
        }
        assert_eq!(acknowledged.take().difference(&shown).count(), 0);
        assert_eq!(shown.len() as i64, stored, "a record is on its tables whole or not at all");
        assert_eq!(database.count("bests WHERE period = 0 AND board = 'swap/classic'").await, 50);
    }
}

async fn assert_put_off(player: &Browser, run: &Run) {
    let reply = player.post("/api/scores", &run.save()).await;
    reply.assert_error(503, "unavailable", "The server cannot do that just now. Try again in a moment.");
    assert_eq!(reply.header("retry-after"), "2");
}

async fn assert_recovers(player: &Browser, run: &Run, rows: usize) {
    eventually("the score is taken", async || player.post("/api/scores", &run.save()).await.status == 200)
        .await;
    eventually("the database answers", async || player.get("/healthz").await.status == 200).await;
    assert_eq!(player.ranked("rows=runs").await.len(), rows);
}

#[tokio::test]
async fn a_locked_database_puts_writes_off_and_still_serves_tables() {
    let check = async |database: Database| {
        let app = TestApp::on(database, &[]).await;
        let (player, run) = (app.browser().named("Ada").await, Run::classic(1).solved(100));
        let mut other = app.database.connect().await;
        let lock =
            if app.database.is_sqlite() { "BEGIN EXCLUSIVE" } else { "BEGIN; LOCK records IN SHARE MODE" };
        other.execute("PRAGMA busy_timeout = 9000").await.ok();
        other.execute(lock).await.unwrap();
        assert_put_off(&player, &run).await;
        assert_eq!(player.ranked("").await, []);
        other.execute("ROLLBACK").await.unwrap();
        assert_recovers(&player, &run, 1).await;
    };
    join_all(Database::each_with_its_own_lock().await.into_iter().map(check)).await;
}

/// A limit on the size of files makes writes fail as a full disk does, and needs no privileges.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_puts_writes_off_until_there_is_room() {
    let database = Database::sqlite();
    let server = Process::start(&mut puzzlebox_after("trap '' XFSZ", &database));
    let limit = |bytes: &str| {
        succeeds(
            Command::new("prlimit")
                .args([format!("--pid={}", server.child.id()), format!("--fsize={bytes}:")]),
        )
    };
    let (player, run) = (server.browser(), Run::classic(2).solved(100));
    let kept = player.submit(&Run::classic(1).solved(100)).await.id;
    limit("40000");
    for _ in 0..3 {
        assert_put_off(&player, &run).await;
    }
    assert_eq!(player.ranked("rows=runs").await, [kept]);
    limit("unlimited");
    assert_recovers(&player, &run, 2).await;
}

#[tokio::test]
async fn the_server_outlives_a_restart_of_postgres() {
    if std::env::var_os("PUZZLEBOX_POSTGRES_CTL").is_none() {
        return eprintln!("Restarting PostgreSQL is skipped: this is not scripts/with-postgres.");
    }
    // One of its own, which lasts until its input is closed, since the other tests need theirs.
    let mut postgres = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../scripts/with-postgres"))
        .args(["sh", "-c", "echo $PUZZLEBOX_TEST_POSTGRES; echo $PUZZLEBOX_POSTGRES_CTL; cat"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(postgres.stdout.take().unwrap()).lines().map(Result::unwrap);
    let (url, control) = (lines.next().unwrap(), lines.next().unwrap());

    let folder = Database::sqlite();
    let server = Process::start(puzzlebox(&folder).env("DATABASE_URL", url));
    let (player, run) = (server.browser(), Run::classic(2).solved(100));
    player.submit(&Run::classic(1).solved(100)).await;
    succeeds(Command::new(&control).args(["stop", "--mode=immediate"]));
    let (_, health) = tokio::join!(assert_put_off(&player, &run), player.get("/healthz"));
    assert_eq!(health.status, 503);
    succeeds(Command::new(&control).arg("start"));
    assert_recovers(&player, &run, 2).await;
    postgres.wait().unwrap();
}
