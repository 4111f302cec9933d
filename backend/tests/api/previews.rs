//! What chat apps make of a link.

use serde_json::json;
use shared::api::{Challenge, Gift};

use crate::{app::TestApp, racing::open, runs::Run};

/// The page, with its preview's title and the path of its picture.
async fn preview(app: &TestApp, path: &str) -> (String, String, String) {
    let page = app.browser().get(path).await.text();
    let tag = |name: &str| {
        page.split(&format!(r#"property="og:{name}" content=""#))
            .nth(1)
            .unwrap()
            .split('"')
            .next()
            .unwrap()
            .to_owned()
    };
    let picture = tag("image").strip_prefix(&format!("http://{}", app.address)).unwrap().to_owned();
    assert!(app.browser().get(&picture).await.header("content-type").starts_with("image/"));
    assert!(!tag("description").is_empty());
    (page.clone(), tag("title"), picture)
}

#[tokio::test]
async fn a_gifts_preview_has_the_scrambled_photo_and_not_the_message() {
    let app = TestApp::sqlite(&[]).await;
    let ada = app.browser().named(r#""><b>&Ada"#).await;
    let gift: Gift = ada.send_gift("bee", json!({ "message": "We are expecting" })).await.json();
    let path = format!("/gifts/{}", gift.id);
    let (page, title, picture) = preview(&app, &path).await;
    assert_eq!(title, "&quot;&gt;&lt;b&gt;&amp;Ada sent you a photo puzzle");
    assert_eq!(picture, format!("/api{path}/scrambled.jpg"));
    assert!(!page.contains("expecting") && !page.contains("<b>"));
    assert!(preview(&app, &format!("{path}?lang=de")).await.1.contains("Fotopuzzle"));
    assert_eq!(preview(&app, &format!("{path}?lang=../x")).await.1, title);

    ada.delete(&format!("/api{path}")).await;
    assert_eq!(preview(&app, &path).await, preview(&app, "/").await);
}

#[tokio::test]
async fn other_previews_tell_only_what_the_links_holder_may_see() {
    let app = TestApp::sqlite(&[]).await;
    let room = open(app.address, "Ada", json!({})).await;
    let (ada, run) = (&room.browser, Run::classic(1).solved(100));
    ada.submit(&run).await;
    let challenge: Challenge = ada.post("/api/challenges", &json!({ "record": run.id() })).await.json();
    assert_eq!(
        preview(&app, &format!("/challenge/{}", challenge.id)).await.1,
        "Ada challenges you to Swap puzzle"
    );

    let group = ada.make_group("Family").await;
    let (page, title, _) = preview(&app, &format!("/groups/join/{}", group.code)).await;
    assert_eq!((title.as_str(), page.contains("Ada")), ("You are invited to Family", false));
    let (page, title, _) = preview(&app, &room.path[4..]).await;
    assert!(title.ends_with(&room.path[11..]) && !page.contains("Ada"));

    let gift: Gift = ada.send_gift("bee", json!({ "group": group.id })).await.json();
    assert_eq!(preview(&app, &format!("/gifts/{}", gift.id)).await, preview(&app, "/").await);
    assert!(!app.browser().get(&format!("/groups/{}", group.id)).await.text().contains("Family"));
}

#[tokio::test]
async fn a_qr_code_is_made_of_pages_alone() {
    let app = TestApp::sqlite(&[]).await;
    let qr = async |address: &str| app.browser().get(&format!("/api/qr.svg?address={address}")).await;
    assert_eq!(qr("http://box.example/rooms/BCD234").await.header("content-type"), "image/svg+xml");
    qr("http://box.example/elsewhere").await.assert_code(400, "bad_request");
    qr(&format!("http://box.example/rooms/{}", "B".repeat(500))).await.assert_code(400, "bad_request");
}
