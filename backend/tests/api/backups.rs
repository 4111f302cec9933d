//! `backup` and `restore`.

use std::fs;

use serde_json::json;

use crate::{
    app::TestApp,
    binary::{Process, fails, puzzlebox, succeeds},
    database::Database,
    runs::Run,
};

#[tokio::test]
async fn a_backup_of_either_kind_restores_into_either_kind() {
    for source in TestApp::each().await {
        let (player, run) =
            (source.browser().named("李雷 \"\\").await, Run::classic(1).mistakes(10).solved(100));
        let picture = player.add_picture().await;
        player.submit(&run).await;
        player.post("/api/challenges", &json!({ "record": run.id() })).await;
        for seed in 2..25 {
            source.browser().submit(&Run::classic(seed).solved(100)).await;
        }
        let file = source.database.folder().join("my backup.jsonl");
        succeeds(puzzlebox(&source.database).arg("backup").arg(&file));

        for target in Database::each().await {
            succeeds(puzzlebox(&target).arg("restore").arg(&file));
            assert!(
                fails(puzzlebox(&target).arg("restore").arg(&file))
                    .ends_with("not empty; restore into a new one")
            );
            let target = TestApp::on(target, &[]).await;
            let moved = player.at(target.address);
            let tables = ["/api/scores?game=swap&own=true", "/api/scores?game=swap&period=week&page=2"];
            for path in ["/api/me/export.json", "/api/saves", "/enyuksekskor.txt", &picture.thumbnail_url]
                .iter()
                .chain(&tables)
            {
                let (copy, original) = (moved.get(path).await, player.get(path).await);
                assert_eq!((copy.status, copy.body), (200, original.body), "{path}");
            }
            target.browser().submit(&Run::classic(99).solved(100)).await;
            assert_eq!(moved.table("own=true").await.own.unwrap().rank, 25);
        }
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn a_backup_taken_under_load_is_of_one_moment() {
    for database in Database::each().await {
        let server = Process::start(puzzlebox(&database).env("RATE_LIMIT", "off"));
        let address = server.address;
        let load = tokio::spawn(async move {
            for seed in 0.. {
                crate::browser::Browser::new(address).submit(&Run::classic(seed).solved(100)).await;
            }
        });
        crate::app::eventually("there are scores", async || database.count("records").await > 30).await;
        let (copy, file) = (Database::sqlite(), database.folder().join("backup"));
        fs::write(&file, succeeds(puzzlebox(&database).args(["backup", "-"]))).unwrap();
        load.abort();
        succeeds(puzzlebox(&copy).args(["restore", "-"]).stdin(fs::File::open(&file).unwrap()));
        let records = copy.count("records").await;
        assert_eq!((copy.count("entries").await, copy.count("bests").await), (2 * records, 6 * records));
    }
}

#[tokio::test]
async fn a_backup_that_is_not_whole_restores_nothing() {
    let source = TestApp::sqlite(&[]).await;
    source.browser().submit(&Run::classic(1).solved(100)).await;
    let whole = succeeds(puzzlebox(&source.database).args(["backup", "-"]));
    for target in Database::each().await {
        let file = target.folder().join("backup");
        for (text, cause) in [
            (String::new(), "this is not a Puzzlebox backup"),
            (whole[..whole.len() / 2].to_owned(), "the backup is incomplete"),
            (whole[..whole.rfind("{\"rows").unwrap()].to_owned(), "the backup is incomplete"),
            (whole.replace("\"tokens\"", "\"meta\""), "the backup is damaged at line 4"),
            (whole.replacen(":1}", ":999}", 1), "a newer release (format 999"),
        ] {
            fs::write(&file, text).unwrap();
            let complaint = fails(puzzlebox(&target).arg("restore").arg(&file));
            assert!(complaint.contains(cause), "{complaint}");
            assert_eq!(target.count("players").await, 0);
        }
        fs::write(&file, format!("\u{feff}{}", whole.replace('\n', "\r\n"))).unwrap();
        succeeds(puzzlebox(&target).arg("restore").arg(&file));
        assert_eq!(target.count("records").await, 1);
    }
}

#[tokio::test]
async fn a_database_without_tables_is_neither_backed_up_nor_set_up() {
    for database in Database::each().await {
        database.execute("CREATE TABLE other (name TEXT)").await;
        let complaint = fails(puzzlebox(&database).args(["backup", "-"]));
        assert!(
            complaint.ends_with("it has no Puzzlebox tables; check DATA_DIR or DATABASE_URL"),
            "{complaint}"
        );
    }
}

#[tokio::test]
async fn a_backup_replaces_only_a_backup_and_needs_a_database() {
    let app = TestApp::sqlite(&[]).await;
    let back_up = |name: &str| {
        let mut command = puzzlebox(&app.database);
        command.arg("backup").arg(app.database.folder().join(name));
        command
    };
    succeeds(&mut back_up("nightly"));
    succeeds(&mut back_up("nightly"));
    assert!(fails(&mut back_up("puzzlebox.db")).ends_with("it exists and is not a backup"));
    assert!(fails(puzzlebox(&Database::sqlite()).args(["backup", "-"])).contains("there is no database at"));
}
