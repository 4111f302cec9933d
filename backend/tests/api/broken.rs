//! What the server says when it cannot do its work, and that it rests when there is none.

use std::{fs, process::Command};

use serde_json::{Value, json};
use shared::api::HostStatus;

use crate::{
    app::eventually,
    binary::{Process, fails, puzzlebox, puzzlebox_after, succeeds},
    database::Database,
    runs::Run,
};

#[cfg(unix)]
#[test]
fn a_database_that_cannot_be_written_stops_the_start_and_is_given_its_cure() {
    use std::os::unix::{fs::PermissionsExt, process::CommandExt};

    use crate::binary::{BINARY, with_settings};

    let database = Database::sqlite();
    drop(Process::start(&mut puzzlebox(&database)));
    let (folder, file) = (database.folder(), database.folder().join("puzzlebox.db"));
    let complaint = if nix::unistd::Uid::effective().is_root() {
        // The other user may not be able to reach the build's folder.
        succeeds(Command::new("cp").arg(BINARY).arg(folder));
        fs::set_permissions(folder, fs::Permissions::from_mode(0o777)).unwrap();
        let complaint =
            fails(with_settings(Command::new(folder.join("puzzlebox")), &database).uid(10_001).gid(10_001));
        let cure = format!(
            "it belongs to user root (0), and Puzzlebox runs as user 10001; run `sudo chown 10001:10001 {file:?}"
        );
        assert!(complaint.contains(&cure), "{complaint}");
        let mut command = with_settings(Command::new(folder.join("puzzlebox")), &database);
        assert_eq!(fails(command.arg("host-link").uid(10_001).gid(10_001)), complaint);
        complaint
    } else {
        fs::set_permissions(&file, fs::Permissions::from_mode(0o444)).unwrap();
        let complaint = fails(&mut puzzlebox(&database));
        assert!(
            complaint.contains(&format!("may not write to it; run `chmod u+rwX {file:?}")),
            "{complaint}"
        );
        complaint
    };
    assert!(complaint.starts_with(&format!("puzzlebox: cannot write to the database file {file:?}")));
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn when_writes_fail_health_and_the_hosts_page_say_so_and_healthz_does_not() {
    for database in Database::each().await {
        let server = Process::start(&mut puzzlebox_after("trap '' XFSZ", &database));
        let host = server.host(&database).await;
        let set_broken = async |broken: bool| match (database.is_sqlite(), broken) {
            (true, _) => {
                let limit = if broken { "--fsize=40000:" } else { "--fsize=unlimited:" };
                succeeds(Command::new("prlimit").args([&format!("--pid={}", server.child.id()), limit]));
            }
            (false, true) => {
                database.execute("ALTER TABLE players ADD CONSTRAINT broken CHECK (false) NOT VALID").await
            }
            (false, false) => database.execute("ALTER TABLE players DROP CONSTRAINT broken").await,
        };
        for broken in [true, false] {
            set_broken(broken).await;
            let health = server.health(&database).output().unwrap();
            assert_eq!(health.status.success(), !broken, "{health:?}");
            assert_eq!(host.get("/api/host").await.json::<HostStatus>().write_fault.is_some(), broken);
            assert_eq!(host.get("/healthz").await.text(), "ok\n");
        }
        assert_eq!(database.count("players").await + database.count("uploads").await, 0);
        let mut health = server.health(&database);
        drop(server);
        assert!(fails(&mut health).starts_with("puzzlebox: no server answers at http://127.0.0.1:"));
    }
}

#[tokio::test]
async fn an_empty_database_file_is_warned_of_and_the_old_score_file_is_kept() {
    let database = Database::sqlite();
    let (file, old) = (database.folder().join("enyuksekskor.txt"), "Ada\t16\t80\n");
    fs::write(database.folder().join("puzzlebox.db"), "").unwrap();
    fs::write(&file, old).unwrap();
    let first = Process::start(&mut puzzlebox(&database));
    eventually("it warns", async || {
        first.log().contains("is empty (0 bytes)") && first.log().contains("enyuksekskor-kept-")
    })
    .await;
    drop(first);
    let server = Process::start(&mut puzzlebox(&database));
    assert_eq!(fs::read_to_string(&file).unwrap(), old);

    server.browser().named("Bo").await.submit(&Run::classic(1).solved(100)).await;
    eventually("the file has the new score", async || fs::read_to_string(&file).unwrap().starts_with("Bo\t"))
        .await;
    let files = fs::read_dir(database.folder()).unwrap().map(|file| file.unwrap().path());
    let kept = files
        .filter(|file| file.to_str().unwrap().contains("-kept-"))
        .map(|file| fs::read_to_string(file).unwrap());
    assert_eq!(kept.collect::<Vec<_>>(), [old]);
}

#[tokio::test]
async fn a_damaged_record_is_named_and_the_rest_is_exported() {
    for database in Database::each().await {
        let server = Process::start(&mut puzzlebox(&database));
        let (player, runs) = (server.browser(), [1, 2, 3].map(|seed| Run::classic(seed).solved(100)));
        for run in &runs {
            player.submit(run).await;
        }
        player.add_picture().await;
        let gift: Value =
            player.post("/api/gifts", &json!({ "picture": "bee", "game": "swap" })).await.json();
        let damage = format!(
            "UPDATE records SET body = '{{\"id', origin = '?' WHERE id = '{}'; UPDATE gifts SET board = ''",
            runs[1].id()
        );
        database.execute(&damage).await;

        let export: Value = player.get("/api/me/export.json").await.json();
        let damaged = json!([{ "part": "gifts", "id": gift["id"] }, { "part": "games", "id": runs[1].id() }]);
        assert_eq!(export["damaged"], damaged);
        assert_eq!(
            [&export["games"], &export["pictures"]].map(|part| part.as_array().unwrap().len()),
            [2, 1]
        );
        assert_eq!(player.get("/api/me/scores.csv").await.text().lines().count(), 3);
        succeeds(puzzlebox(&database).args(["remove", "score", runs[1].id().as_str()]));
    }
}

#[tokio::test]
async fn a_folder_that_was_served_with_postgres_does_not_fall_back_to_sqlite_in_silence() {
    let Some(database) = Database::postgres().await else { return };
    drop(Process::start(&mut puzzlebox(&database)));
    assert!(
        fails(puzzlebox(&database).env("DATABASE_URL", "")).contains("set it again (for Compose, in .env)")
    );
    assert!(!database.folder().join("puzzlebox.db").exists());
    drop(Process::start(puzzlebox(&database).env("DATABASE_URL", "sqlite:")));
    drop(Process::start(puzzlebox(&database).env("DATABASE_URL", "")));
}

#[tokio::test]
async fn an_idle_server_makes_no_queries() {
    let Some(database) = Database::postgres().await else { return };
    let name = puzzlebox::random::id();
    let server = Process::start(
        puzzlebox(&database).env("DATABASE_URL", format!("{}&application_name={name}", database.url)),
    );
    server.browser().submit(&Run::classic(1).solved(100)).await;
    let connections = format!("pg_stat_activity WHERE application_name = '{name}'");
    let busy = format!("{connections} AND query_start > now() - interval '3 seconds'");
    eventually("three seconds pass without a query", async || database.count(&busy).await == 0).await;
    assert!(database.count(&connections).await > 0);
}

#[tokio::test]
async fn a_damaged_byte_does_not_stop_a_backup() {
    let database = Database::sqlite();
    let (server, whole) = (Process::start(&mut puzzlebox(&database)), Run::classic(2).solved(100));
    server.browser().keep(&Run::classic(1)).await;
    database.execute("UPDATE records SET body = CAST(x'7bff00' AS TEXT)").await;
    server.browser().submit(&whole).await;
    let file = database.folder().join("backup.jsonl");
    succeeds(puzzlebox(&database).arg("backup").arg(&file));
    for copy in Database::each().await {
        succeeds(puzzlebox(&copy).arg("restore").arg(&file));
        assert_eq!(copy.count("records WHERE body = '{\u{fffd}\u{fffd}'").await, 1);
        let server = Process::start(&mut puzzlebox(&copy));
        assert_eq!(server.browser().get(&format!("/api/replays/{}", whole.id())).await.status, 200);
    }
}

#[tokio::test]
async fn settings_that_a_form_leaves_blank_count_as_not_set() {
    let database = Database::sqlite();
    let blank = ["UPLOADS", "CLIENT_IP_HEADER", "PUBLIC_URL", "STORAGE_LIMIT_MB"].map(|name| (name, ""));
    let server = Process::start(puzzlebox(&database).envs(blank));
    assert_eq!(server.browser().upload_photo().await.status, 201);
}
