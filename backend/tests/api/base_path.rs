//! A server whose `PUBLIC_URL` has a path.

use serde_json::{Value, json};
use shared::api::{Overview, Picture, Upload};

use crate::{
    binary::{Process, puzzlebox, succeeds},
    database::Database,
};

const PUBLIC_URL: &str = "https://example.org/class/7b";

#[tokio::test]
async fn pages_files_cookies_and_addresses_are_under_the_path() {
    let database = Database::sqlite();
    let server = Process::start(puzzlebox(&database).env("PUBLIC_URL", format!("{PUBLIC_URL}/")));
    let browser = server.browser();
    for (path, status) in [
        ("/healthz", 200),
        ("/class/7b/healthz", 200),
        ("/class/7b/mines", 200),
        ("/class/7b/no", 404),
        ("/", 404),
        ("/api/me", 404),
        ("/class/7bx", 404),
    ] {
        assert_eq!(browser.get(path).await.status, status, "{path}");
    }
    assert_eq!(browser.get("/class/7b?lang=de").await.header("location"), "/class/7b/?lang=de");
    succeeds(&mut server.health(&database));
    for file in ["/class/7b/", "/class/7b/mines", "/class/7b/manifest.webmanifest"] {
        let text = browser.get(file).await.text();
        let paths: Vec<&str> = text.split('"').filter(|quoted| quoted.starts_with('/')).collect();
        assert!(paths.len() > 5);
        for path in paths {
            assert_eq!(browser.get(path).await.status, 200, "{path} in {file}");
        }
    }

    let card = include_bytes!("../../pictures/tests/cards/baseline.jpg").as_slice();
    let reply =
        browser.send("POST", "/class/7b/api/uploads", &[("origin", "https://example.org")], card).await;
    assert!(reply.header("set-cookie").contains("; Path=/class/7b;"));
    let upload: Upload = reply.json();
    let picture: Picture =
        browser.post("/class/7b/api/pictures", &json!({ "upload": upload.id })).await.json();
    let gift: Value =
        browser.post("/class/7b/api/gifts", &json!({ "picture": picture.id, "game": "swap" })).await.json();
    let gift = gift["id"].as_str().unwrap();
    let lent: Value = browser.get(&format!("/class/7b/api/challenges/{gift}")).await.json();
    for url in [&upload.url, &picture.url, &picture.thumbnail_url, lent["picture"]["url"].as_str().unwrap()] {
        assert_eq!(browser.get(url).await.status, 200, "{url}");
    }
    let preview = browser.get(&format!("/class/7b/gifts/{gift}")).await.text();
    assert!(
        preview.contains(&format!(r#""og:image" content="{PUBLIC_URL}/api/gifts/{gift}/scrambled.jpg""#))
    );
    assert_eq!(browser.get("/class/7b/api/sync").await.json::<Overview>().public_url, PUBLIC_URL);
    assert_eq!(browser.get(&format!("/class/7b/api/qr.svg?address={PUBLIC_URL}/rooms")).await.status, 200);

    let link = succeeds(puzzlebox(&database).env("PUBLIC_URL", PUBLIC_URL).arg("host-link"));
    let opened = browser.get(link.trim_end().strip_prefix("https://example.org").unwrap()).await;
    assert_eq!(opened.header("location"), "/class/7b/host");
}
