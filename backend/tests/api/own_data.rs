//! Downloading and deleting one's own data.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::{Value, json};

use crate::{
    app::{TestApp, eventually},
    runs::Run,
};

#[tokio::test]
async fn the_export_holds_everything_of_ones_own_and_nothing_else() {
    for app in TestApp::each().await {
        app.browser().submit(&Run::classic(9).solved(100)).await;
        let player = app.browser().named("李雷").await;
        let (scored, begun) = (Run::classic(1).solved(100).stopped(), Run::classic(2));
        player.submit(&scored).await;
        player.put(&begun.path(), &json!({ "record": begun.save().record, "saved_at": 5 })).await;
        player.post("/api/challenges", &json!({ "record": scored.id() })).await;
        let image = player.get(&player.add_picture().await.url).await.body;

        let export: Value = player.get("/api/me/export.json").await.json();
        assert_eq!(export["player"]["name"], "李雷");
        assert_eq!(export["games"].as_array().unwrap().len(), 2);
        assert_eq!(export["games"][0]["result"]["outcome"]["score"], scored.score());
        assert_eq!(export["games"][1]["record"], json!(begun.save().record));
        assert_eq!(export["challenges"][0]["name"], "李雷");
        assert_eq!(
            export["pictures"][0]["data"],
            format!("data:image/jpeg;base64,{}", BASE64_STANDARD.encode(image))
        );
        assert_eq!(app.browser().get("/api/me/export.json").await.json::<Value>()["games"], json!([]));
    }
}

#[tokio::test]
async fn names_stay_text_in_a_spreadsheet() {
    for app in TestApp::each().await {
        for (seed, name, field) in
            [(1, "=1+1", r#""'=1+1""#), (2, "Aslı, \"A\"", r#""Aslı, ""A""""#), (3, "@x", r#""'@x""#)]
        {
            let (player, run) =
                (app.browser().named(name).await, Run::classic(seed).mistakes(20).solved(1_000));
            player.submit(&run).await;
            let csv = player.get("/api/me/scores.csv").await.text();
            let (heading, row) = csv.split_once("\r\n").unwrap();
            assert_eq!(
                heading,
                "\u{feff}date_utc,game,settings,origin,name,won,score,moves,seconds,reach,ranked,id"
            );
            let (score, moves, id) = (run.score(), run.0.game().moves(), run.id());
            assert_eq!(
                &row[19..],
                format!(
                    ",swap,\"classic\",fresh,{field},yes,{score},{moves},{}.000,4,yes,{id}\r\n",
                    moves - 18
                )
            );
        }
    }
}

#[tokio::test]
async fn deleting_ones_data_leaves_nothing_and_touches_nobody_else() {
    for app in TestApp::each().await {
        let (leaver, run) = (app.browser().named("Leaver").await, Run::classic(1).solved(100));
        leaver.submit(&run).await;
        leaver.add_picture().await;
        leaver.post("/api/challenges", &json!({ "record": run.id() })).await;
        leaver.post("/api/me/link-codes", &()).await;
        let (stayer, kept) = (app.browser().named("Stayer").await, Run::classic(2).mistakes(10).solved(100));
        assert_eq!(stayer.submit(&kept).await.standings[0].rank, 2);
        let file = || std::fs::read_to_string(app.database.folder().join("enyuksekskor.txt")).unwrap();
        eventually("both are in the file", async || file().lines().count() == 2).await;

        assert!(
            leaver.delete("/api/me").await.header("set-cookie").starts_with("puzzlebox=; Path=/; Max-Age=0")
        );
        assert_eq!(stayer.table("own=true").await.own.unwrap().rank, 1);
        eventually("the leaver is out of the file", async || file().starts_with("Stayer\t")).await;
        assert_eq!(stayer.delete("/api/me").await.status, 204);
        for rows in "players tokens link_codes records entries bests uploads pictures challenges".split(' ') {
            assert_eq!(app.database.count(rows).await, 0, "{rows}");
        }
    }
}
