//! The anonymous player, their cookie and their name.

use serde_json::json;
use shared::api::{Profile, Save};

use crate::{
    app::{TestApp, eventually},
    runs::Run,
};

#[tokio::test]
async fn the_first_write_makes_a_player_and_a_read_never_does() {
    for app in TestApp::each().await {
        let browser = app.browser();
        for path in
            ["/", "/api/saves", "/api/results", "/api/scores?game=swap&own=true", "/api/me/export.json"]
        {
            assert_eq!(browser.get(path).await.status, 200);
        }
        assert_eq!(browser.get("/api/me").await.json::<Profile>(), Profile::default());
        assert_eq!(browser.cookie(), None);

        let created = browser.post("/api/me", &()).await;
        assert!(created.header("set-cookie").ends_with("; Path=/; Max-Age=34560000; HttpOnly; SameSite=Lax"));
        assert_eq!(browser.post("/api/me", &()).await.json::<Profile>(), created.json());
        assert_eq!(app.database.count("players").await, 1);
        let token = browser.cookie().unwrap().replace("puzzlebox=", "");
        assert_eq!(app.database.count(&format!("tokens WHERE hash = '{token}'")).await, 0);
    }
}

#[tokio::test]
async fn the_cookie_is_renewed_with_use_and_secure_behind_https() {
    for app in TestApp::each().await {
        let browser = app.browser().named("Ada").await;
        assert_eq!(browser.get("/api/saves").await.header("set-cookie"), "");
        app.database.execute("UPDATE tokens SET renewed = renewed - 2 * 86400000").await;
        let reply = browser.send("GET", "/api/saves", &[("x-forwarded-proto", "https")], "").await;
        assert!(reply.header("set-cookie").ends_with("Max-Age=34560000; HttpOnly; SameSite=Lax; Secure"));
        eventually("it is noted", async || browser.get("/api/saves").await.header("set-cookie").is_empty())
            .await;
    }
}

#[tokio::test]
async fn the_cookie_is_found_among_others_and_an_unknown_one_is_replaced() {
    let app = TestApp::sqlite(&[]).await;
    let cookies = format!("theme=düster; {}; x=1", app.browser().named("Ada").await.cookie().unwrap());
    assert_eq!(
        app.browser().send("GET", "/api/me", &[("cookie", &cookies)], "").await.json::<Profile>().name,
        "Ada"
    );
    let reply = app.browser().send("POST", "/api/me", &[("cookie", "puzzlebox=AAAA")], "").await;
    assert!(
        reply.json::<Profile>().id.is_some() && !reply.header("set-cookie").starts_with("puzzlebox=AAAA;")
    );
}

#[tokio::test]
async fn a_name_may_be_in_any_script_but_not_long_or_with_control_characters() {
    for app in TestApp::each().await {
        let browser = app.browser();
        for name in ["Aslı", "李雷", "<b>'; DROP--\"", &"😀".repeat(24)] {
            browser.put("/api/me", &json!({ "name": format!(" {name} "), "location": "İzmir" })).await;
            let profile: Profile = browser.get("/api/me").await.json();
            assert_eq!((profile.name.as_str(), profile.location.as_str()), (name, "İzmir"));
        }
        let long = browser.put("/api/me", &json!({ "name": "a".repeat(25) })).await;
        long.assert_error(422, "bad_name", "That is too long: use at most 24 characters.");
        let control = browser.put("/api/me", &json!({ "name": "", "location": "a\0b" })).await;
        control.assert_error(
            422,
            "bad_location",
            "Tabs, line breaks and other control characters cannot be used.",
        );
    }
}

#[tokio::test]
async fn a_result_keeps_its_name_unless_it_had_none_or_the_player_asks() {
    for app in TestApp::each().await {
        let browser = app.browser();
        let names = async || -> Vec<String> {
            browser.table("rows=runs").await.scores.into_iter().map(|score| score.name).collect()
        };
        browser.submit(&Run::classic(1).solved(100)).await;
        let guests = Save { name: "Guest".into(), ..Run::classic(2).mistakes(10).solved(100).save() };
        browser.post("/api/scores", &guests).await;
        assert_eq!(names().await, ["", "Guest"]);
        for (name, rename_scores, expected) in
            [("Ada", false, "Ada"), ("Ida", true, "Ida"), ("Bo", false, "Ida")]
        {
            browser.put("/api/me", &json!({ "name": name, "rename_scores": rename_scores })).await;
            assert_eq!(names().await, [expected, "Guest"]);
        }
    }
}
