//! Linking another browser.

use puzzlebox::clock::today;
use serde_json::json;
use shared::api::{LinkCode, Profile, ResultList};

use crate::{
    app::TestApp,
    browser::{Browser, Reply},
    runs::Run,
};

async fn offer(browser: &Browser) -> LinkCode {
    browser.post("/api/me/link-codes", &()).await.json()
}

async fn link(browser: &Browser, code: &str) -> Reply {
    browser.post("/api/me/link", &json!({ "code": code })).await
}

#[tokio::test]
async fn linking_makes_one_player_who_has_what_both_had() {
    for app in TestApp::each().await {
        let (desk, phone) = (app.browser(), app.browser().named("Ada").await);
        let (worse, better) = (Run::classic(1).mistakes(10).solved(100), Run::classic(2).solved(100));
        desk.submit(&worse).await;
        phone.submit(&better).await;
        let first_daily = phone.submit(&Run::daily(today()).solved(900)).await.id;
        desk.submit(&Run::daily(today()).solved(1)).await;
        let picture = phone.add_picture().await;

        let code = offer(&desk).await.code;
        assert_eq!(link(&desk, &code).await.status, 200, "one's own code does no harm");
        let profile: Profile =
            link(&phone, &format!(" {} ", code.to_lowercase().replace('-', " "))).await.json();
        assert_eq!(profile.name, "Ada");
        for browser in [&desk, &phone] {
            assert_eq!(browser.get("/api/me").await.json::<Profile>(), profile);
            assert_eq!(browser.saved().await.len(), 2);
            assert_eq!(browser.get("/api/results").await.json::<ResultList>().results.len(), 4);
            assert_eq!(browser.get(&picture.url).await.status, 200);
            assert_eq!(browser.ranked("").await, [better.id()]);
            assert_eq!(browser.table("own=true").await.own.unwrap().rank, 1);
            assert_eq!(browser.ranked("table=daily").await, std::slice::from_ref(&first_daily));
        }
    }
}

#[tokio::test]
async fn a_code_works_once_and_not_after_it_is_replaced_or_expired() {
    for app in TestApp::each().await {
        let owner = app.browser();
        let (replaced, used) = (offer(&owner).await.code, offer(&owner).await.code);
        assert_eq!(link(&app.browser(), &replaced).await.status, 404);
        assert_eq!(link(&app.browser(), &used).await.status, 200);
        let expired = offer(&owner).await.code;
        app.database.execute("UPDATE link_codes SET expires = expires - 600001").await;
        for code in [used, expired] {
            let message = "That code is wrong, used or expired. Make a new one on the other device.";
            link(&app.browser(), &code).await.assert_error(404, "not_found", message);
        }
    }
}

#[tokio::test]
async fn guessing_is_limited_whatever_the_settings_but_linking_is_not() {
    let app = TestApp::sqlite(&["--rate-limit", "off"]).await;
    let (owner, guesser) = (app.browser(), app.browser());
    for _ in 0..12 {
        assert_eq!(link(&app.browser(), &offer(&owner).await.code).await.status, 200);
    }
    for _ in 0..10 {
        assert_eq!(link(&guesser, "AAAA-AAAA").await.status, 404);
    }
    let reply = link(&guesser, &offer(&owner).await.code).await;
    reply.assert_error(429, "rate_limited", "Too many wrong codes were tried. Wait a minute.");
    assert!((1..=30).contains(&reply.header("retry-after").parse::<u32>().unwrap()));
}

#[tokio::test]
async fn the_qr_code_holds_the_link_at_the_requests_own_origin() {
    let app = TestApp::sqlite(&[]).await;
    let offered = offer(&app.browser()).await;
    let url = format!("http://{}/link/{}", app.address, offered.code);
    let expected = qrcodegen::QrCode::encode_text(&url, qrcodegen::QrCodeEcc::Medium).unwrap();
    let mut dark = Vec::new();
    for run in offered.qr_path.split_terminator('z') {
        let numbers: Vec<i32> =
            run[1..].split([' ', 'h', 'v']).map(|number| number.parse().unwrap()).collect();
        dark.extend((0..numbers[2]).map(|step| (numbers[0] + step, numbers[1])));
    }
    let modules = (0..offered.qr_side as i32).flat_map(|y| (0..expected.size()).map(move |x| (x, y)));
    assert_eq!(dark, modules.filter(|&(x, y)| expected.get_module(x, y)).collect::<Vec<_>>());
}
