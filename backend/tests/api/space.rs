//! Giving space back, reclaiming what nobody can reach, and a disk that is really full.

use std::fs;

use serde_json::json;
use shared::api::Profile;

use crate::{
    app::eventually,
    binary::{Process, puzzlebox, succeeds},
    database::Database,
    runs::Run,
};

/// Of SQLite's file, or of PostgreSQL's tables of pictures.
async fn bytes_on_disk(database: &Database) -> u64 {
    if database.is_sqlite() {
        return fs::metadata(database.folder().join("puzzlebox.db")).unwrap().len();
    }
    let query = sqlx::query_scalar::<_, i64>("SELECT pg_total_relation_size('uploads')");
    query.fetch_one(&mut database.connect().await).await.unwrap() as u64
}

#[tokio::test]
async fn a_removal_gives_its_space_back() {
    let of_the_first_release = Database::sqlite();
    of_the_first_release.execute(include_str!("../fixtures/database-v1.sql")).await;
    // Other tests' transactions would keep the rows of a shared PostgreSQL database alive.
    for database in Database::each_with_its_own_lock().await.into_iter().chain([of_the_first_release]) {
        let server = Process::start(&mut puzzlebox(&database));
        let (player, other) = (server.browser(), server.browser());
        while bytes_on_disk(&database).await < 3_000_000 {
            assert_eq!(player.upload_photo().await.status, 201);
        }
        let kept = other.add_picture().await;
        let id = player.get("/api/me").await.json::<Profile>().id.unwrap();
        succeeds(puzzlebox(&database).args(["remove", "player", id.as_str()]));
        assert!(bytes_on_disk(&database).await < 1_000_000, "{}", database.url);
        assert_eq!(other.get(&kept.url).await.status, 200);
    }
}

#[tokio::test]
async fn a_player_whom_no_cookie_reaches_goes_unless_something_of_theirs_is_public() {
    for database in Database::each().await {
        let server = Process::start(&mut puzzlebox(&database));
        let [private, ranked, member, away] =
            ["Private", "Ranked", "Member", "Away"].map(|name| server.browser().named(name));
        let (private, ranked, member, away) = (private.await, ranked.await, member.await, away.await);
        private.keep(&Run::classic(1)).await;
        private.add_picture().await;
        ranked.submit(&Run::classic(2).solved(100)).await;
        member.post("/api/groups", &json!({ "name": "7b" })).await;
        away.keep(&Run::classic(3)).await;
        drop(server);
        let age = "UPDATE tokens SET renewed = renewed - 86400000 * CAST(CASE WHEN player IN (SELECT id FROM players WHERE name = 'Away')
                   THEN 399 ELSE 402 END AS BIGINT)";
        database.execute(age).await;

        let _server = Process::start(&mut puzzlebox(&database));
        eventually("the player is gone", async || {
            database.count("players WHERE name = 'Private'").await == 0
        })
        .await;
        for (rows, left) in [("players", 3), ("records", 2), ("pictures", 0), ("deleted_players", 0)] {
            assert_eq!(database.count(rows).await, left, "{rows}");
        }
    }
}

#[cfg(target_os = "linux")]
#[tokio::test]
#[ignore = "needs the right to make a mount namespace"]
async fn on_a_small_disk_pictures_go_first_and_removal_works_when_it_is_full() {
    use std::{io::Write, process::Command};

    use crate::binary::{BINARY, fails, with_settings};

    let database = Database::sqlite();
    let mut command = Command::new("/usr/bin/unshare");
    let mount = r#"/bin/mount -t tmpfs -o size=24m none "$DATA_DIR" && exec "$0""#;
    command.args(["--map-root-user", "--mount", "/bin/sh", "-c", mount, BINARY]);
    let server = Process::start(&mut with_settings(command, &database));
    let disk = format!("/proc/{}/root{}", server.child.id(), database.folder().display());

    let (player, other) = (server.browser(), server.browser());
    let (pictures, refusal) = player.crop_until_refused().await;
    assert_eq!((refusal.status, refusal.error().1.as_str()), (507, "storage_full"));
    other.submit(&Run::classic(1).solved(100)).await;
    assert_eq!(player.delete(&format!("/api/pictures/{}", pictures[0].id)).await.status, 204);

    let mut filler = fs::File::create(format!("{disk}/filler")).unwrap();
    while filler.write_all(&[1; 4_096]).is_ok() {}
    let run = Run::classic(2).solved(100);
    assert_eq!(other.post("/api/scores", &run.save()).await.status, 503);
    assert!(fails(&mut server.health(&database)).contains("cannot write"));
    // Commands and the host's small writes borrow the reserve, and give it back before others can take the room.
    let command = |arguments: &[&str]| {
        let mut beside = Command::new("/usr/bin/nsenter");
        let target = format!("--target={}", server.child.id());
        beside.args([&target, "--user", "--mount", "--preserve-credentials", BINARY]).args(arguments);
        succeeds(&mut with_settings(beside, &database))
    };
    let id = player.get("/api/me").await.json::<Profile>().id.unwrap();
    command(&["storage"]);
    while filler.write_all(&[1; 4_096]).is_ok() {}
    let link = command(&["host-link"]);
    let host = server.browser();
    assert_eq!(host.get(&link[link.find("/host").unwrap()..link.len() - 1]).await.status, 303);
    for picture in &pictures[1..4] {
        while filler.write_all(&[1; 4_096]).is_ok() {}
        assert_eq!(host.delete(&format!("/api/host/pictures/{}", picture.id)).await.status, 204);
    }
    while filler.write_all(&[1; 4_096]).is_ok() {}
    command(&["remove", "player", id.as_str()]);
    other.submit(&run).await;
    succeeds(&mut server.health(&database));
    assert!(fs::metadata(format!("{disk}/puzzlebox.db")).unwrap().len() < 1_000_000);
}
