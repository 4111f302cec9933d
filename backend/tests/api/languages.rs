//! The page in the browser's language, and what the app needs to word a reply in it.

use serde_json::{Value, json};

use crate::app::TestApp;

#[tokio::test]
async fn the_page_and_its_manifest_are_in_the_language_that_the_browser_wants_most() {
    let app = TestApp::sqlite(&[]).await;
    for (wanted, language, title) in [
        ("tr-TR,tr;q=0.9,en;q=0.8", "tr", "Ne oynayalım?"),
        ("fr, en;q=0.2, DE-ch;q=0.7", "de", "Was spielen wir?"),
        ("en-GB,de;q=0.9", "en", "What shall we play?"),
        ("*", "en", "What shall we play?"),
        (";;,q=NaN,../de;q=,", "en", "What shall we play?"),
    ] {
        let reply = app.browser().send("GET", "/mines", &[("accept-language", wanted)], "").await;
        let page = reply.text();
        assert!(page.contains(&format!("<html lang=\"{language}\">")) && page.contains(title), "{wanted}");
        assert!(!page.contains("{{"), "{wanted}");
        assert_eq!(reply.header("vary"), "Accept-Encoding, Accept-Language");

        let path = page.split("rel=\"manifest\" href=\"").nth(1).unwrap().split('"').next().unwrap();
        let manifest: Value = serde_json::from_slice(&app.browser().get(path).await.body).unwrap();
        assert_eq!((&manifest["lang"], &manifest["id"]), (&json!(language), &json!("/")));
    }
}

#[tokio::test]
async fn an_error_stays_english_and_has_codes_and_values_for_the_app() {
    let app = TestApp::sqlite(&[]).await;
    let reply = app.browser().send("POST", "/api/uploads", &[("accept-language", "de")], "%PDF-1.7").await;
    let message =
        "That is a PDF document, not a picture that can be used here. Save it as a JPEG or PNG and add that.";
    assert_eq!(
        serde_json::from_slice::<Value>(&reply.body).unwrap(),
        json!({ "error": { "code": "not_a_picture", "message": message, "reason": "other_kind", "values": { "kind": "pdf" } } })
    );
}
