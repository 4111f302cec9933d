//! A room's stream: what it tells, across servers, through a proxy and at shutdown.

use std::{
    fs,
    net::{SocketAddr, TcpListener},
    process::{Child, Command},
};

use serde_json::{Value, json};
use shared::api::{Room, RoundProgress};
use tempfile::TempDir;
use tokio::net::TcpStream;

use crate::{
    app::{TestApp, eventually, serve},
    binary::{Process, puzzlebox, succeeds},
    database::Database,
    racing::{Seated, open, played, solved},
};

/// Ada plays through one address, and Bo listens through another.
async fn assert_bo_hears_everything(database: &Database, adas: SocketAddr, bos: SocketAddr) {
    let ada = open(adas, "Ada", json!({})).await;
    let bo = ada.joined_by(bos, "Bo").await;
    let mut stream = bo.listen(bos).await;
    let (name, first) = stream.next().await.unwrap();
    assert_eq!((name.as_str(), serde_json::from_str::<Room>(&first).unwrap().players.len()), ("", 2));

    let cem = ada.joined_by(adas, "Cem\u{e9} \"data:\"").await;
    stream.until("", |room: &Room| room.players.len() == 3).await;
    let board = ada.start(database, 3).await;
    bo.room().await;
    stream.until("", |room: &Room| room.round.is_some()).await;
    // Mere progress is not in the database for another ten seconds, and does not come as a whole room.
    ada.report(&played(&board, 1, 500), 0).await;
    let progress = stream.until("progress", |round: &RoundProgress| round.lanes[0].1 > 0).await;
    assert_eq!(progress.lanes, [(1, ada.lane().await.progress), (2, 0), (3, 0)]);

    for seated in [&ada, &bo, &cem] {
        assert_eq!(seated.report(&solved(&board, 2_900), 0).await.status, 200);
    }
    stream.until("", |room: &Room| room.round.as_ref().unwrap().over).await;
    ada.ask("DELETE", "/players/2", json!({})).await;
    stream.until("gone", |_: &Value| true).await;
    assert_eq!(stream.next().await, None);
}

#[tokio::test]
async fn a_stream_gives_the_room_at_once_and_then_what_changes() {
    for app in TestApp::each().await {
        assert_bo_hears_everything(&app.database, app.address, app.address).await;
    }
}

#[tokio::test]
#[ignore = "needs PUZZLEBOX_TEST_POSTGRES"]
async fn players_of_one_room_may_be_on_two_servers() {
    let database = Database::postgres().await.expect("PostgreSQL is there");
    let (one, other) = (serve(&database, &[]).await, serve(&database, &[]).await);
    assert_bo_hears_everything(&database, one, other).await;
}

struct Nginx(Child);

impl Drop for Nginx {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

#[tokio::test]
#[ignore = "needs nginx"]
async fn a_stream_passes_through_nginx_as_it_comes() {
    let (app, folder) = (TestApp::sqlite(&[]).await, TempDir::new().unwrap());
    let proxy = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|kind| format!("{kind}_temp_path {kind};"))
        .concat();
    let site = format!("server {{ listen {proxy}; location / {{ proxy_pass http://{}; }} }}", app.address);
    let settings = format!(
        "daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {paths} {site} }}"
    );
    fs::write(folder.path().join("nginx.conf"), settings).unwrap();
    let _nginx = Nginx(
        Command::new("nginx")
            .args(["-e", "stderr", "-c", "nginx.conf", "-p"])
            .arg(folder.path())
            .spawn()
            .unwrap(),
    );
    eventually("nginx listens", async || TcpStream::connect(proxy).await.is_ok()).await;
    assert_bo_hears_everything(&app.database, proxy, proxy).await;
}

#[tokio::test]
async fn a_quiet_stream_says_that_it_is_alive_and_ends_when_its_room_is_removed() {
    let app = TestApp::sqlite(&[]).await;
    let mut stream = open(app.address, "Ada", json!({})).await.listen(app.address).await;
    stream.until("alive", |_: &Value| true).await;
    let listed = succeeds(puzzlebox(&app.database).args(["recent", "together"]));
    let id = listed.lines().nth(1).unwrap().split('\t').nth(3).unwrap();
    succeeds(puzzlebox(&app.database).args(["remove", "room", id]));
    stream.until("gone", |_: &Value| true).await;
}

#[tokio::test]
async fn a_shutdown_ends_the_streams_and_loses_no_progress() {
    for database in Database::each().await {
        let mut server = Process::start(&mut puzzlebox(&database));
        let ada = open(server.address, "Ada", json!({})).await;
        let board = ada.start(&database, 3).await;
        ada.report(&played(&board, 3, 500), 0).await;
        let (before, mut stream) = (ada.lane().await, ada.listen(server.address).await);

        server.signal("TERM");
        while stream.next().await.is_some() {}
        eventually("the server has stopped", async || server.child.try_wait().unwrap().is_some()).await;
        assert!(!server.log().contains("requests still open"), "{}", server.log());
        let successor = Process::start(&mut puzzlebox(&database));
        assert_eq!(ada.at(successor.address).lane().await, before);
    }
}

#[tokio::test]
async fn streams_have_limits_and_those_that_are_not_read_hold_up_nobody() {
    let app = TestApp::sqlite(&[]).await;
    let ada = open(app.address, "Ada", json!({})).await;
    let onlooker = Seated { browser: app.browser().named("Bo").await, path: ada.path.clone(), seat: 0 };
    let mut streams = Vec::new();
    for (listener, most) in [(&onlooker, 20), (&ada, 8)] {
        for _ in 0..most {
            streams.push(listener.listen(app.address).await);
        }
        listener.ask("GET", "/events", json!({})).await.assert_code(429, "too_many_streams");
    }
    ada.ask("PATCH", "", json!({ "locked": true })).await;
    for stream in [0, 27] {
        streams[stream].until("", |room: &Room| room.locked).await;
    }
}
