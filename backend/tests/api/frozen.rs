//! A database and a backup of each format, as its release wrote them. These fixtures are never edited.

use serde_json::Value;
use shared::api::ScorePage;

use crate::{
    app::TestApp,
    binary::{puzzlebox, succeeds},
    database::Database,
    runs::Run,
};

const COOKIE: [(&str, &str); 1] = [("cookie", "puzzlebox=VxAbClYMUgzTpVj3ezQFHmcG9eYKn4pWaHzlURaWnHs")];

async fn assert_whole(database: Database) {
    // The token has long expired by now.
    database.execute(&format!("UPDATE tokens SET renewed = {}", puzzlebox::clock::now())).await;
    let app = TestApp::on(database, &[]).await;
    let get = async |path: &str| app.browser().send("GET", path, &COOKIE, "").await;
    let export: Value = serde_json::from_str(include_str!("../fixtures/export-v1.json")).unwrap();
    assert_eq!(get("/api/me/export.json").await.json::<Value>(), export);
    for game in ["mines", "slide", "words"] {
        let page: ScorePage = get(&format!("/api/scores?game={game}&own=true")).await.json();
        assert_eq!((page.scores[0].name.as_str(), page.own.as_ref()), ("Aslı", page.scores.first()));
        let replay: Value = get(&format!("/api/replays/{}", page.scores[0].id)).await.json();
        assert_eq!(app.browser().send("POST", "/api/scores", &COOKIE, replay.to_string()).await.status, 200);
    }
    assert_eq!(get(export["challenges"][0]["picture"]["thumbnail_url"].as_str().unwrap()).await.status, 200);
    app.browser().submit(&Run::classic(1).solved(100)).await;
    assert_eq!(app.browser().submit(&Run::classic(2).mistakes(10).solved(100)).await.standings[0].rank, 2);
}

#[tokio::test]
async fn a_database_of_format_1_opens_whole() {
    let database = Database::sqlite();
    database.execute(include_str!("../fixtures/database-v1.sql")).await;
    assert_whole(database).await;
}

#[tokio::test]
async fn a_backup_of_format_1_restores_whole() {
    for database in Database::each().await {
        let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/backup-v1.jsonl");
        succeeds(puzzlebox(&database).args(["restore", file]));
        assert_whole(database).await;
    }
}
