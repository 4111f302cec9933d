//! What a player, an address and the server may store.

use serde_json::json;
use shared::api::{HostStatus, Overview, Picture, Save, Upload};
use tokio::{io::AsyncWriteExt, net::TcpStream};

use crate::{
    app::eventually,
    binary::{Process, fails, puzzlebox, succeeds},
    browser::{Browser, Reply},
    database::Database,
    runs::Run,
};

fn photo() -> &'static [u8] {
    puzzlebox::assets::named("gallery/crab.webp").unwrap().plain
}

impl Browser {
    pub async fn upload_photo(&self) -> Reply {
        self.send("POST", "/api/uploads", &[], photo()).await
    }

    /// Crops one upload until that is refused, and gives the pictures and the refusal.
    pub async fn crop_until_refused(&self) -> (Vec<Picture>, Reply) {
        let (upload, mut pictures) = (self.upload_photo().await.json::<Upload>().id, Vec::new());
        loop {
            let reply = self
                .post("/api/pictures", &json!({ "upload": upload, "name": pictures.len().to_string() }))
                .await;
            if reply.status != 201 {
                return (pictures, reply);
            }
            pictures.push(reply.json());
        }
    }
}

/// A finished run with as many mistakes as a record holds.
fn long_game() -> Save {
    Run::classic(7).mistakes(19_000).solved(100).stopped().save()
}

#[tokio::test]
async fn near_the_limit_pictures_are_refused_while_scores_and_removal_work() {
    for database in Database::each().await {
        let server = Process::start(puzzlebox(&database).env("STORAGE_LIMIT_MB", "6"));
        let (host, player) = (server.host(&database).await, server.browser());
        let status = async || host.get("/api/host").await.json::<HostStatus>();
        assert!(status().await.room_for_pictures);
        let (pictures, refusal) = player.crop_until_refused().await;
        refusal.assert_error(
            507,
            "storage_full",
            "The server has no room for more pictures. Games and the gallery still work.",
        );
        let full = status().await;
        assert!(pictures.len() > 4 && full.used <= 5_000_000, "{} {full:?}", pictures.len());
        assert_eq!((full.limit, full.room_for_pictures, full.room_for_games), (Some(6_000_000), false, true));

        let latecomer = server.browser();
        assert_eq!(latecomer.submit(&Run::classic(1).solved(100)).await.standings[0].rank, 1);
        succeeds(&mut server.health(&database));
        for picture in &pictures[2..] {
            assert_eq!(player.delete(&format!("/api/pictures/{}", picture.id)).await.status, 204);
        }
        assert!(status().await.used < full.used - 1_000_000);
        assert_eq!(latecomer.upload_photo().await.status, 201);
    }
}

#[tokio::test]
async fn stale_uploads_make_way_before_a_picture_is_refused() {
    let database = Database::sqlite();
    let server = Process::start(puzzlebox(&database).env("STORAGE_LIMIT_MB", "3"));
    let player = server.browser();
    while player.upload_photo().await.status == 201 {}
    database.execute("UPDATE uploads SET created = created - 601000").await;
    assert_eq!((player.upload_photo().await.status, database.count("uploads").await), (201, 1));
}

#[tokio::test]
async fn at_the_limit_only_what_would_store_more_is_refused() {
    for database in Database::each().await {
        let (roomy, run, saved) =
            (Process::start(&mut puzzlebox(&database)), Run::classic(1).solved(100), Run::classic(2));
        let player = roomy.browser();
        player.submit(&run).await;
        player.keep(&saved).await;
        for _ in 0..8 {
            player.upload_photo().await;
        }
        let server = Process::start(puzzlebox(&database).env("STORAGE_LIMIT_MB", "1"));
        let player = player.at(server.address);
        let full = "The server's storage is full. Tell whoever runs it.";
        player.post("/api/scores", &Run::classic(3).solved(100).save()).await.assert_error(
            507,
            "storage_full",
            full,
        );
        player.post("/api/groups", &json!({ "name": "7b" })).await.assert_error(507, "storage_full", full);
        player.put("/api/me", &json!({ "name": "Ada" })).await.assert_error(507, "storage_full", full);
        server.browser().post("/api/me", &json!({})).await.assert_error(507, "storage_full", full);
        assert!(fails(&mut server.health(&database)).ends_with("it has reached STORAGE_LIMIT_MB"));

        assert_eq!(player.submit(&run).await.standings[0].rank, 1);
        assert_eq!(player.post(&format!("{}/deletion", saved.path()), &saved.save()).await.status, 200);
        assert_eq!(player.delete("/api/me").await.status, 204);
        if database.is_sqlite() {
            server.browser().submit(&Run::classic(3).solved(100)).await;
        }
    }
}

#[tokio::test]
async fn a_players_games_and_pictures_have_bounds_that_others_do_not_share() {
    let database = Database::sqlite();
    let server = Process::start(puzzlebox(&database).env("RATE_LIMIT", "off"));
    let player = server.browser();
    player.add_picture().await;
    // Rows count for more than their text, so these few megabytes stand for ten years of play.
    let fill = "UPDATE pictures SET image = zeroblob(199900000);
                WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 248000)
                INSERT INTO deleted_games SELECT id, 'old', '', '' FROM n, players";
    database.execute(fill).await;
    let message = "Your pictures take 200 MB, which is the limit. Delete some to add another.";
    player.upload_photo().await.assert_error(409, "quota", message);

    let (kept, refusal) = flood(&player).await;
    assert!((1_000_000..2_000_000).contains(&kept), "{kept}");
    assert_eq!((refusal.status, refusal.error().1.as_str()), (409, "too_many_games"));
    let other = server.browser();
    other.submit(&Run::classic(1).solved(100)).await;
    assert_eq!(other.upload_photo().await.status, 201);
}

/// Sends long finished games as saves until one is refused. Gives the bytes that were taken, and the refusal.
async fn flood(player: &Browser) -> (usize, Reply) {
    let (mut save, mut kept) = (long_game(), 0);
    loop {
        save.record.id = puzzlebox::random::id();
        let body = serde_json::to_vec(&save).unwrap();
        let (length, reply) =
            (body.len(), player.send("PUT", &format!("/api/saves/{}", save.record.id), &[], body).await);
        if reply.status != 200 {
            return (kept, reply);
        }
        kept += length;
    }
}

#[tokio::test]
async fn a_players_uploads_make_way_beyond_50_megabytes() {
    let database = Database::sqlite();
    let server = Process::start(&mut puzzlebox(&database));
    let player = server.browser();
    for _ in 0..3 {
        player.upload_photo().await;
    }
    database.execute("UPDATE uploads SET jpeg = zeroblob(20000000)").await;
    player.upload_photo().await;
    assert_eq!(database.count("uploads").await, 3);
}

#[tokio::test]
async fn one_addresss_slow_uploads_hold_up_no_other_and_a_class_takes_turns() {
    let database = Database::sqlite();
    let server = Process::start(puzzlebox(&database).env("CLIENT_IP_HEADER", "X-Forwarded-For"));
    let mut stalled = Vec::new();
    for _ in 0..60 {
        let mut stream = TcpStream::connect(server.address).await.unwrap();
        let head = "POST /api/uploads HTTP/1.1\r\nHost: a\r\nX-Forwarded-For: 192.0.2.1\r\nContent-Length: 900\r\n\r\n";
        stream.write_all(head.as_bytes()).await.unwrap();
        stalled.push(stream);
    }
    eventually("the address has its eight places", async || database.count("players").await == 8).await;
    let pupils: Vec<Browser> = (0..30).map(|_| server.browser()).collect();
    let card = include_bytes!("../../pictures/tests/cards/baseline.jpg").as_slice();
    let uploads = pupils.iter().map(|pupil| pupil.send("POST", "/api/uploads", &[], card));
    let statuses: Vec<u16> =
        futures_util::future::join_all(uploads).await.iter().map(|reply| reply.status).collect();
    assert_eq!(statuses, [201; 30]);
}

#[tokio::test]
async fn with_uploads_off_nothing_new_has_a_picture_of_ones_own() {
    let database = Database::sqlite();
    let before = Process::start(&mut puzzlebox(&database));
    let player = before.browser();
    let (picture, upload) = (player.add_picture().await, player.upload_photo().await.json::<Upload>().id);
    let server = Process::start(puzzlebox(&database).env("UPLOADS", "off"));
    let player = player.at(server.address);
    for reply in [
        player.upload_photo().await,
        player.post("/api/uploads/from-url", &json!({ "url": "data:," })).await,
        player.post("/api/pictures", &json!({ "upload": upload })).await,
        player.post("/api/gifts", &json!({ "picture": picture.id, "game": "swap" })).await,
    ] {
        reply.assert_error(
            403,
            "uploads_off",
            "This server takes no pictures of your own. Choose one from the gallery.",
        );
    }
    assert_eq!(player.post("/api/gifts", &json!({ "picture": "bee", "game": "swap" })).await.status, 201);
    assert!(server.browser().get("/api/sync").await.json::<Overview>().uploads_off);
    assert_eq!(player.get(&picture.url).await.status, 200, "games under way keep their pictures");
}
