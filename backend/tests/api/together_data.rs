//! Groups, gifts and rooms in exports, deletions, links, backups and the operator's commands.

use serde_json::{Value, json};
use shared::api::{Gift, Group, LinkCode};

use crate::{
    app::TestApp,
    binary::{fails, puzzlebox, succeeds},
    database::Database,
    groups::points,
    racing::{Seated, open, solved},
};

const TABLES: [&str; 8] = [
    "player_groups",
    "group_members",
    "group_winners",
    "gifts",
    "rooms",
    "room_seats",
    "room_rounds",
    "room_lanes",
];

/// Ada and Bo share a group and a finished round, and Bo has solved Ada's gift.
async fn company(app: &TestApp) -> (Seated, Seated, Group, Gift) {
    let ada = open(app.address, "Ada", json!({})).await;
    let bo = ada.joined_by(app.address, "Bo").await;
    let board = ada.start(&app.database, 3).await;
    ada.report(&solved(&board, 2_000), 0).await;
    bo.report(&solved(&board, 3_000), 0).await;
    let group = ada.browser.make_group("=Family").await;
    bo.browser.put("/api/me", &json!({ "name": "Bo" })).await;
    bo.browser.join(&group).await;
    app.database
        .execute("INSERT INTO group_winners SELECT group_id, 2900, player, name, 7 FROM group_members")
        .await;
    let gift =
        ada.browser.send_gift("bee", json!({ "message": "=1+1\n\"Hi\"", "group": group.id })).await.json();
    bo.browser.solve(&gift).await;
    (ada, bo, group, gift)
}

#[tokio::test]
async fn an_export_has_the_players_part_and_deleting_removes_it() {
    for app in TestApp::each().await {
        let (ada, bo, group, _) = company(&app).await;
        let reply = ada.browser.get("/api/me/export.json").await;
        let export: Value = reply.json();
        assert_eq!(
            (&export["groups"][0]["name"], &export["weeks_won"][0]["points"]),
            (&json!("=Family"), &json!(7))
        );
        assert_eq!(
            (&export["gifts"][0]["message"], &export["rooms"][0]["name"]),
            (&json!("=1+1\n\"Hi\""), &json!("Ada"))
        );
        assert_eq!(
            (&export["rounds"][0]["millis"], &export["rounds"][0]["record"]["game"]),
            (&json!(2_000), &json!("swap-relaxed"))
        );
        assert!(!reply.text().contains("\"Bo\""));

        ada.browser.delete("/api/me").await;
        let (left, room) = (bo.browser.group(&group).await, bo.room().await);
        assert_eq!((points(&left), left.members[0].owner, left.winners.len()), (vec![("Bo", 0)], true, 1));
        assert_eq!((room.leader, room.players.len(), room.round.unwrap().lanes.len()), (bo.seat, 1, 1));
        assert!(!succeeds(puzzlebox(&app.database).args(["backup", "-"])).contains("\"Ada\""));
        bo.browser.delete("/api/me").await;
        for table in TABLES {
            assert_eq!(app.database.count(table).await, 0, "{table}");
        }
    }
}

#[tokio::test]
async fn linking_and_renaming_keep_every_place_once() {
    for app in TestApp::each().await {
        let (ada, bo, group, gift) = company(&app).await;
        let phone = app.browser().named("Ada").await;
        phone.join(&group).await;
        let LinkCode { code, .. } = phone.post("/api/me/link-codes", &()).await.json();
        ada.browser.post("/api/me/link", &json!({ "code": code })).await;
        phone.put("/api/me", &json!({ "name": "Ada L.", "rename_scores": true })).await;

        let shown = phone.group(&group).await;
        assert_eq!((points(&shown), shown.members[0].owner), (vec![("Ada L.", 0), ("Bo", 0)], true));
        assert_eq!(shown.winners[0].name, "Ada L.");
        let sent: Gift = phone.get(&format!("/api/gifts/{}", gift.id)).await.json();
        assert_eq!((sent.name.as_str(), sent.solvers.unwrap().len()), ("Ada L.", 1));
        assert_eq!(phone.post(&format!("{}/start", bo.path), &()).await.status, 200);
    }
}

#[tokio::test]
async fn a_backup_restores_them_into_either_kind() {
    for source in TestApp::each().await {
        let (ada, _, group, gift) = company(&source).await;
        let file = source.database.folder().join("backup.jsonl");
        succeeds(puzzlebox(&source.database).arg("backup").arg(&file));
        let (gift, replay) = (format!("/api/gifts/{}", gift.id), ada.lane().await.replay.unwrap());
        for target in Database::each().await {
            succeeds(puzzlebox(&target).arg("restore").arg(&file));
            let target = TestApp::on(target, &[]).await;
            let moved = ada.at(target.address);
            assert_eq!(moved.room().await.round, ada.room().await.round);
            for path in [
                &format!("/api/groups/{}", group.id),
                &gift,
                &format!("{gift}/scrambled.jpg"),
                &format!("/api/replays/{replay}"),
            ] {
                let (copy, original) = (moved.browser.get(path).await, ada.browser.get(path).await);
                assert_eq!((copy.status, copy.body), (200, original.body), "{path}");
            }
        }
    }
}

#[tokio::test]
async fn the_operator_finds_and_removes_each_kind() {
    for app in TestApp::each().await {
        company(&app).await;
        let listed = succeeds(puzzlebox(&app.database).args(["recent", "together"]));
        let rows: Vec<Vec<&str>> = listed.lines().map(|line| line.split('\t').collect()).collect();
        assert_eq!((rows.len(), &rows[1][4..]), (6, &["Ada", "'=1+1 \"Hi\""][..]));
        for kind in ["gift", "group", "room"] {
            let id = rows.iter().find(|row| row[2] == kind).unwrap()[3];
            succeeds(puzzlebox(&app.database).args(["remove", kind, id]));
            assert!(fails(puzzlebox(&app.database).args(["remove", kind, id])).contains("there is no"));
        }
        for table in TABLES {
            assert_eq!(app.database.count(table).await, 0, "{table}");
        }
    }
}
