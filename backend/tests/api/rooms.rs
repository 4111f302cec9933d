//! Opening, joining and leading a room, and its limits.

use futures_util::future::join_all;
use serde_json::{Value, json};
use shared::{api::Room, games::Listing};

use crate::{
    app::TestApp,
    racing::{Seated, open},
};

fn names(room: &Room) -> Vec<&str> {
    room.players.iter().map(|player| player.name.as_str()).collect()
}

#[tokio::test]
async fn a_room_of_any_game_keeps_its_seed_secret_until_its_leader_starts() {
    for app in TestApp::each().await {
        let (leader, guest) = (app.browser().named("Ada").await, app.browser());
        for game in Listing::all().map(|game| game.name) {
            let made = leader.post("/api/rooms", &json!({ "game": game })).await;
            let code = made.json::<Value>()["code"].as_str().unwrap().to_owned();
            let path = format!("/api/rooms/{}", code.to_lowercase());
            assert_eq!((made.status, code.len()), (201, 6));

            let room: Value = guest.post(&format!("{path}/players"), &json!({ "name": "Bo" })).await.json();
            assert_eq!(
                (&room["code"], &room["game"], &room["round"]),
                (&json!(code), &json!(game), &Value::Null)
            );
            assert_eq!(
                (&room["players"][0]["name"], &room["players"][1]["name"]),
                (&json!("Ada"), &json!("Bo"))
            );
            for other in [&guest, &app.browser()] {
                other.post(&format!("{path}/start"), &()).await.assert_code(403, "not_leader");
            }

            let started: Value = leader.post(&format!("{path}/start"), &()).await.json();
            assert!(started["round"]["seed"].is_string() && started["round"]["settings"].is_string());
            assert_eq!(guest.get(&path).await.json::<Value>()["round"], started["round"]);
            let again: Value = leader.post(&format!("{path}/start"), &()).await.json();
            assert_eq!(again["round"], started["round"], "a second press starts nothing");
        }
    }
}

#[tokio::test]
async fn bad_choices_and_names_are_refused() {
    let app = TestApp::sqlite(&[]).await;
    let leader = open(app.address, "Ada", json!({})).await;
    let foreign = app.browser().add_picture().await.id;
    for (choices, status, code) in [
        (json!({}), 400, "bad_request"),
        (json!({ "game": "chess" }), 400, "bad_request"),
        (json!({ "game": "slide", "settings": "99" }), 422, "bad_settings"),
        (json!({ "game": "mines", "settings": "2x1/1 random" }), 422, "bad_settings"),
        (json!({ "game": "slide", "rounds": 0 }), 422, "bad_settings"),
        (json!({ "game": "slide", "rounds": 11 }), 422, "bad_settings"),
        (json!({ "game": "slide", "seconds": 3601 }), 422, "bad_settings"),
        (json!({ "game": "slide", "picture": foreign }), 404, "not_found"),
        (json!({ "game": "slide", "picture": "../icon" }), 404, "not_found"),
    ] {
        leader.browser.post("/api/rooms", &choices).await.assert_code(status, code);
    }
    for name in ["", " ", "\u{3164}", "\u{200b}", "\u{2800}\u{fe0f}", "a\nb", &"x".repeat(25)] {
        leader.try_joining(&app.browser(), name).await.assert_code(422, "bad_name");
    }
    app.browser().put("/api/me", &json!({ "name": "\u{3164}" })).await.assert_code(422, "bad_name");
}

#[tokio::test]
async fn the_leader_renames_removes_and_locks_and_nobody_else_does() {
    for app in TestApp::each().await {
        let ada = open(app.address, "Ada", json!({})).await;
        let (bo, twin) = (ada.joined_by(app.address, "Bo").await, ada.joined_by(app.address, "bo").await);
        ada.try_joining(&bo.browser, "Bo").await.json::<Room>();
        assert_eq!(names(&ada.room().await), ["Ada", "Bo", "bo 2"]);

        let seat = |seated: &Seated| format!("/players/{}", seated.seat);
        bo.ask("PATCH", &seat(&bo), json!({ "name": "Rude" })).await.assert_code(403, "not_leader");
        bo.ask("DELETE", &seat(&twin), json!({})).await.assert_code(403, "not_leader");
        bo.ask("PATCH", "", json!({ "locked": true })).await.assert_code(403, "not_leader");
        bo.ask("POST", "/end", json!({})).await.assert_code(403, "not_leader");

        ada.ask("PATCH", &seat(&twin), json!({ "name": "Cem" })).await.json::<Room>();
        assert_eq!(names(&ada.try_joining(&twin.browser, "bo").await.json()), ["Ada", "Bo", "Cem"]);
        ada.try_joining(&twin.browser, "A second name").await.json::<Room>();
        assert_eq!(ada.ask("DELETE", &seat(&twin), json!({})).await.status, 204);
        ada.try_joining(&twin.browser, "Another").await.assert_code(403, "removed_from_room");
        twin.ask("GET", "", json!({})).await.assert_code(403, "removed_from_room");

        assert!(ada.ask("PATCH", "", json!({ "locked": true })).await.json::<Room>().locked);
        ada.try_joining(&app.browser(), "Dora").await.assert_code(403, "room_locked");
        assert_eq!(app.browser().get(&ada.path).await.status, 200, "a projector goes on watching");
        assert_eq!(names(&ada.try_joining(&bo.browser, "Bo").await.json()), ["Ada", "Bo"]);
    }
}

#[tokio::test]
async fn the_lead_passes_on_and_the_last_to_leave_closes_the_room() {
    for app in TestApp::each().await {
        let ada = open(app.address, "Ada", json!({})).await;
        let bo = ada.joined_by(app.address, "Bo").await;
        assert_eq!(ada.ask("DELETE", "/players/1", json!({})).await.status, 204);
        assert_eq!(bo.room().await.leader, bo.seat);
        assert_eq!(ada.try_joining(&ada.browser, "Ada").await.json::<Room>().leader, bo.seat);
        for seated in [&bo, &ada] {
            assert_eq!(
                seated.ask("DELETE", &format!("/players/{}", seated.seat), json!({})).await.status,
                204
            );
        }
        ada.ask("GET", "", json!({})).await.assert_code(404, "not_found");
        assert_eq!(app.database.count("rooms").await, 0);
    }
}

#[tokio::test]
async fn a_room_takes_100_players_and_a_player_20_rooms() {
    let app = TestApp::sqlite(&[]).await;
    let ada = open(app.address, "Ada", json!({})).await;
    let join = async |nth: usize| ada.try_joining(&app.browser(), &format!("P{nth}")).await;
    let refused: Vec<_> =
        join_all((0..102).map(join)).await.into_iter().filter(|reply| reply.status != 200).collect();
    assert_eq!((refused.len(), ada.room().await.players.len()), (3, 100));
    refused[0].assert_error(409, "room_full", "This room is full: it takes 100 players.");

    for _ in 1..20 {
        assert_eq!(ada.browser.post("/api/rooms", &json!({ "game": "slide" })).await.status, 201);
    }
    ada.browser.post("/api/rooms", &json!({ "game": "slide" })).await.assert_code(409, "too_many_rooms");
    let other = open(app.address, "Bo", json!({})).await;
    other.try_joining(&ada.browser, "Ada").await.assert_code(409, "too_many_rooms");
    assert_eq!(names(&other.room().await), ["Bo"]);
}

#[tokio::test]
async fn a_room_ends_a_day_after_its_last_change() {
    for app in TestApp::each().await {
        let ada = open(app.address, "Ada", json!({})).await;
        app.database.execute("UPDATE rooms SET changed = changed - 86000000").await;
        ada.room().await;
        app.database.execute("UPDATE rooms SET changed = changed - 400000").await;
        ada.ask("GET", "", json!({})).await.assert_code(404, "not_found");
        // Each start sweeps.
        crate::app::serve(&app.database, &[]).await;
        crate::app::eventually("the room is swept", async || app.database.count("room_seats").await == 0)
            .await;
    }
}

#[tokio::test]
async fn an_address_has_200_wrong_codes_and_those_in_a_room_still_reach_it() {
    let app = TestApp::sqlite(&["--rate-limit", "off"]).await;
    let (ada, stranger) = (open(app.address, "Ada", json!({})).await, app.browser());
    for _ in 0..250 {
        assert_eq!(stranger.get("/api/rooms/AAAAAA").await.status, 404, "the same code is one guess");
    }
    let guess = async |nth: u32| {
        let kind = if nth.is_multiple_of(2) { "rooms" } else { "invitations" };
        stranger.get(&format!("/api/{kind}/A{nth}")).await.status
    };
    let answered = join_all((0..300).map(guess)).await.into_iter().filter(|&status| status == 404).count();
    assert!((199..220).contains(&answered), "{answered}");
    ada.room().await;
}

#[tokio::test]
async fn a_class_of_300_behind_one_address_meets_no_limit() {
    let app = TestApp::sqlite(&[]).await;
    let mut teachers = Vec::new();
    for _ in 0..4 {
        teachers.push(open(app.address, "Teacher", json!({})).await);
    }
    // Twenty at a time, which spares the test's own connections and the database's queue.
    for batch in 0..15 {
        let pupil = async |nth: usize| {
            let (pupil, teacher) = (app.browser(), &teachers[nth % 4]);
            if nth.is_multiple_of(2) {
                assert_eq!(pupil.get(&format!("/api/rooms/A{nth}")).await.status, 404);
            }
            teacher.try_joining(&pupil, &format!("Pupil {nth}")).await.json::<Room>();
            for path in ["/", "/api/sync", "/api/scores?game=swap"].into_iter().chain(["/api/time"; 20]) {
                assert_eq!(pupil.get(path).await.status, 200, "{path}");
            }
        };
        join_all((batch * 20..batch * 20 + 20).map(pupil)).await;
    }
}
