//! Groups: who may see and change them, their points and their tables.

use futures_util::future::join_all;
use puzzlebox::clock::today;
use serde_json::{Value, json};
use shared::{
    api::{Group, GroupList, Invitation},
    daily,
};

use crate::{
    app::{TestApp, eventually, serve},
    browser::{Browser, Reply},
    runs::Run,
};

impl Browser {
    pub async fn make_group(&self, name: &str) -> Group {
        self.post("/api/groups", &json!({ "name": name })).await.json()
    }

    pub async fn join(&self, group: &Group) -> Reply {
        self.post("/api/groups/join", &json!({ "code": group.code })).await
    }

    pub async fn group(&self, group: &Group) -> Group {
        self.get(&path(group)).await.json()
    }
}

fn path(group: &Group) -> String {
    format!("/api/groups/{}", group.id)
}

pub fn points(group: &Group) -> Vec<(&str, u32)> {
    group.members.iter().map(|member| (member.name.as_str(), member.points)).collect()
}

fn member(group: &Group, name: &str) -> String {
    group.members.iter().find(|member| member.name == name).unwrap().id.to_string()
}

#[tokio::test]
async fn nothing_of_a_group_is_visible_to_others() {
    for app in TestApp::each().await {
        let (ada, bo) = (app.browser().named("Ada").await, app.browser().named("Bo").await);
        let made = ada.post("/api/groups", &json!({ "name": " Family " })).await;
        let group: Group = made.json();
        assert_eq!((made.status, group.name.as_str()), (201, "Family"));
        let leave = format!("{}/members/{}", path(&group), member(&group, "Ada"));
        for other in [&bo, &app.browser()] {
            for (method, path) in [
                ("GET", path(&group)),
                ("PATCH", path(&group)),
                ("DELETE", path(&group)),
                ("DELETE", leave.clone()),
                ("GET", format!("/api/scores?game=swap&group={}", group.id)),
                ("GET", "/api/scores?game=swap&group=nonsense".into()),
                ("GET", format!("/api/invitations/{}", group.id)),
            ] {
                other.send_json(method, &path, &json!({})).await.assert_code(404, "not_found");
            }
            assert_eq!(other.get("/api/groups").await.json::<GroupList>().groups, []);
        }
        let invitation = bo.get(&format!("/api/invitations/{}", group.code.to_lowercase())).await;
        assert_eq!(invitation.json::<Invitation>(), Invitation { name: "Family".into(), joined: None });
        bo.join(&group).await;
        let joined: Value = bo.join(&group).await.json();
        assert_eq!((&joined["id"], joined["members"].as_array().unwrap().len()), (&json!(group.id), 2));
    }
}

#[tokio::test]
async fn points_come_from_playing_and_from_places_among_the_members() {
    for app in TestApp::each().await {
        let ada = app.browser().named("Ada").await;
        let group = ada.make_group("Class").await;
        app.browser().named("Stranger").await.submit(&Run::daily(today()).solved(200)).await;
        for (name, millis) in [("Bo", 900), ("Cem", 800), ("Dora", 700), ("Eda", 600)] {
            let browser = app.browser().named(name).await;
            browser.submit(&Run::daily(today()).solved(millis)).await;
            browser.join(&group).await;
            // A second attempt and an ordinary game add nothing.
            browser.submit(&Run::daily(today()).solved(millis - 300)).await;
            browser.submit(&Run::classic(millis.into()).solved(millis)).await;
        }
        let shown = ada.group(&group).await;
        assert_eq!(points(&shown), [("Eda", 5), ("Dora", 4), ("Cem", 3), ("Bo", 2), ("Ada", 0)]);
        assert_eq!(
            (shown.members[0].today[0].game.as_str(), shown.members[0].today[0].place),
            ("swap", Some(1))
        );
    }
}

#[tokio::test]
async fn every_table_can_be_narrowed_to_the_members() {
    for app in TestApp::each().await {
        let (ada, bo) = (app.browser().named("Ada").await, app.browser().named("Bo").await);
        let group = ada.make_group("Family").await;
        bo.join(&group).await;
        let runs = [Run::classic(1).mistakes(10), Run::classic(2).mistakes(20), Run::classic(3).mistakes(30)]
            .map(|run| run.solved(200));
        app.browser().named("Stranger").await.submit(&Run::classic(4).solved(200)).await;
        bo.submit(&runs[0]).await;
        ada.submit(&runs[1]).await;
        ada.submit(&runs[2]).await;
        // Another person at Ada's browser, who has not joined.
        let mut guests = Run::classic(5).solved(200).save();
        guests.name = "Guest".into();
        ada.post("/api/scores", &guests).await;

        let ids = runs.map(|run| run.id());
        for (query, rows) in [
            ("", 2),
            ("period=week", 2),
            ("period=today", 2),
            ("rows=runs", 3),
            ("table=time-4", 2),
            ("table=daily", 0),
        ] {
            let page = ada.table(&format!("group={}&own=true&{query}", group.id)).await;
            let found: Vec<_> = page.scores.iter().map(|score| (score.rank, &score.id)).collect();
            assert_eq!(found, (1..).zip(&ids[..rows]).collect::<Vec<_>>(), "{query}");
            assert_eq!(page.own.as_ref(), page.scores.get(1), "{query}");
        }
    }
}

#[tokio::test]
async fn a_past_weeks_winner_stays_after_leaving() {
    for app in TestApp::each().await {
        let (ada, bo) = (app.browser().named("Ada").await, app.browser().named("Bo").await);
        let (group, day) = (ada.make_group("Family").await, today() - 14);
        bo.join(&group).await;
        bo.submit(&Run::daily(day).solved(200)).await;
        let as_if_played_then = "UPDATE records SET ranked = 1, unranked = '';
            UPDATE group_members SET joined = joined - 3000000000; UPDATE player_groups SET settled_week = settled_week - 3";
        app.database.execute(as_if_played_then).await;
        serve(&app.database, &[]).await;
        eventually("the week is settled", async || app.database.count("group_winners").await == 1).await;

        bo.delete(&format!("{}/members/{}", path(&group), member(&bo.group(&group).await, "Bo"))).await;
        let shown = ada.group(&group).await;
        let winners: Vec<_> = shown
            .winners
            .iter()
            .map(|won| (daily::week(won.monday), won.name.as_str(), won.points))
            .collect();
        assert_eq!((winners, points(&shown)), (vec![(daily::week(day), "Bo", 5)], vec![("Ada", 0)]));
    }
}

#[tokio::test]
async fn the_owner_alone_renames_removes_renews_hands_over_and_deletes() {
    for app in TestApp::each().await {
        let [ada, bo, cem] = [
            app.browser().named("Ada").await,
            app.browser().named("Bo").await,
            app.browser().named("Cem").await,
        ];
        let group = ada.make_group("Family").await;
        bo.join(&group).await;
        let group: Group = cem.join(&group).await.json();
        let change = async |by: &Browser, change: Value| by.send_json("PATCH", &path(&group), &change).await;
        let remove = async |by: &Browser, name| {
            by.delete(&format!("{}/members/{}", path(&group), member(&group, name))).await
        };

        change(&bo, json!({ "name": "Mine" })).await.assert_code(403, "not_owner");
        remove(&bo, "Cem").await.assert_code(403, "not_owner");
        bo.delete(&path(&group)).await.assert_code(403, "not_owner");
        for name in ["", "\u{3164}", &"x".repeat(41)] {
            change(&ada, json!({ "name": name })).await.assert_code(422, "bad_name");
        }

        assert_eq!(remove(&ada, "Cem").await.status, 204);
        let renewed: Group = change(&ada, json!({ "name": "Us", "renew_code": true })).await.json();
        cem.join(&group).await.assert_code(404, "not_found");
        assert_eq!(cem.join(&renewed).await.json::<Group>().name, "Us");

        change(&ada, json!({ "owner": member(&group, "Bo") })).await.json::<Group>();
        ada.delete(&path(&group)).await.assert_code(403, "not_owner");
        assert_eq!(remove(&bo, "Bo").await.status, 204);
        assert_eq!(
            ada.delete(&path(&group)).await.status,
            204,
            "the owner has left, and the group is Ada's again"
        );
        assert_eq!(app.database.count("group_members").await, 0);
    }
}

#[tokio::test]
async fn a_group_takes_200_persons_and_a_player_20_groups() {
    let app = TestApp::sqlite(&[]).await;
    let ada = app.browser().named("Ada").await;
    let group = ada.make_group("School").await;
    let join = async |nth: usize| {
        ada.post("/api/groups/join", &json!({ "code": group.code, "name": format!("P{nth}") })).await
    };
    for batch in (1..200).collect::<Vec<_>>().chunks(10) {
        assert!(join_all(batch.iter().copied().map(join)).await.iter().all(|reply| reply.status == 200));
    }
    app.browser().join(&group).await.assert_error(
        409,
        "group_full",
        "This group is full: it has 200 members.",
    );

    for _ in 1..20 {
        ada.make_group("Another").await;
    }
    ada.post("/api/groups", &json!({ "name": "More" })).await.assert_code(409, "too_many_groups");
    ada.join(&app.browser().make_group("Theirs").await).await.assert_code(409, "too_many_groups");
    assert_eq!(app.database.count("player_groups").await, 21);
}
