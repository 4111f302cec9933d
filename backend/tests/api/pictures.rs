//! Uploads and pictures. What becomes of each kind of file and link is tested in the `pictures` crate.

use axum::{Router, body::Body, routing::get};
use futures_util::StreamExt;
use serde_json::json;
use shared::api::{MAX_UPLOAD_BYTES, Picture, PictureList, Upload};
use tokio::io::{AsyncReadExt, AsyncWriteExt};

use crate::{
    app::{TestApp, eventually, serve},
    browser::{Browser, Reply},
};

/// 66x42 pixels.
const CARD: &[u8] = include_bytes!("../../pictures/tests/cards/progressive.jpg");

async fn upload(browser: &Browser, file: impl Into<Body>) -> Reply {
    browser.send("POST", "/api/uploads", &[("content-type", "text/plain")], file).await
}

async fn names(browser: &Browser) -> Vec<String> {
    let list: PictureList = browser.get("/api/pictures").await.json();
    list.pictures.into_iter().map(|picture| picture.name).collect()
}

/// Where a JPEG's frame header gives its height, and then its width.
fn size_field(jpeg: &[u8]) -> usize {
    jpeg.windows(4).position(|bytes| matches!(bytes, [0xff, 0xc0 | 0xc2, 0, 17])).unwrap() + 5
}

async fn width_of(browser: &Browser, url: &str) -> u16 {
    let reply = browser.get(url).await;
    assert_eq!((reply.status, reply.header("content-type")), (200, "image/jpeg"));
    assert!(reply.header("cache-control").starts_with("private"));
    u16::from_be_bytes(*reply.body[size_field(&reply.body) + 2..].first_chunk().unwrap())
}

fn claiming(width: u16, height: u16) -> Vec<u8> {
    let mut file = CARD.to_vec();
    file[size_field(CARD)..][..4].copy_from_slice([height.to_be_bytes(), width.to_be_bytes()].as_flattened());
    file
}

#[tokio::test]
async fn a_file_is_uploaded_cropped_renamed_and_deleted() {
    for app in TestApp::each().await {
        let browser = app.browser();
        let reply = upload(&browser, CARD).await;
        let upload: Upload = reply.json();
        assert_eq!(
            (reply.status, upload.width, upload.height, upload.suggested_crop.size),
            (201, 66, 42, 42)
        );
        assert!(upload.warning.unwrap().contains("small"));
        assert_eq!(width_of(&browser, &upload.url).await, 66);

        let crop = json!({ "x": 0, "y": 24, "size": 42, "quarter_turns": 1 });
        let reply = browser
            .post("/api/pictures", &json!({ "upload": upload.id, "name": " Kedi 猫 ", "crop": crop }))
            .await;
        let picture: Picture = reply.json();
        assert_eq!(reply.status, 201);
        assert_eq!(width_of(&browser, &picture.url).await, 480);
        assert_eq!(width_of(&browser, &picture.thumbnail_url).await, 256);
        browser.post("/api/pictures", &json!({ "upload": upload.id })).await;
        assert_eq!(names(&browser).await, ["My picture", "Kedi 猫"]);

        let path = format!("/api/pictures/{}", picture.id);
        let renamed: Picture = browser.send_json("PATCH", &path, &json!({ "name": "<b>'; --" })).await.json();
        assert_eq!(renamed, Picture { name: "<b>'; --".into(), ..picture.clone() });
        assert_eq!(browser.delete(&path).await.status, 204);
        assert_eq!(names(&browser).await, ["My picture"]);
        assert_eq!(browser.get(&picture.url).await.status, 404);
    }
}

#[tokio::test]
async fn a_panorama_is_cropped_from_its_sharper_copy() {
    // A black-and-white BMP of 4096x600.
    let numbers =
        [0u32, 0, 62, 40, 4096, 600, 0x1_0001, 0, 0, 0, 0, 0, 0, 0, 0xff_ffff].map(u32::to_le_bytes);
    let file = [b"BM", numbers.as_flattened(), &[0xf0; 512 * 600]].concat();
    for app in TestApp::each().await {
        let browser = app.browser();
        let upload: Upload = upload(&browser, file.clone()).await.json();
        assert_eq!((width_of(&browser, &upload.url).await, upload.height), (2048, 300));
        let picture: Picture = browser.post("/api/pictures", &json!({ "upload": upload.id })).await.json();
        assert_eq!(width_of(&browser, &picture.url).await, 600);
    }
}

#[tokio::test]
async fn uploads_and_pictures_are_their_owners_alone() {
    for app in TestApp::each().await {
        let (owner, other) = (app.browser(), app.browser());
        upload(&other, CARD).await;
        let upload: Upload = upload(&owner, CARD).await.json();
        let picture: Picture = owner.post("/api/pictures", &json!({ "upload": upload.id })).await.json();
        let path = format!("/api/pictures/{}", picture.id);
        for stranger in [other, app.browser()] {
            for url in [&upload.url, &picture.url, &picture.thumbnail_url] {
                assert_eq!(stranger.get(url).await.status, 404);
            }
            assert_eq!(names(&stranger).await, [""; 0]);
            assert_eq!(stranger.send_json("PATCH", &path, &json!({ "name": "Mine" })).await.status, 404);
            assert_eq!(stranger.delete(&path).await.status, 404);
            assert_eq!(stranger.post("/api/pictures", &json!({ "upload": upload.id })).await.status, 404);
        }
        assert_eq!(names(&owner).await, ["My picture"]);
    }
}

#[tokio::test]
async fn a_refused_file_is_told_the_cause() {
    let app = TestApp::sqlite(&[]).await;
    let browser = app.browser();
    let start = futures_util::stream::iter([Ok(CARD.to_vec())]);
    let endless = futures_util::stream::repeat_with(|| Ok::<_, std::io::Error>(vec![0; 1 << 20]));
    for (file, status, code, words) in [
        (Body::empty(), 422, "empty", "empty"),
        ("hello".into(), 415, "not_a_picture", "not a picture"),
        ("<svg/>".into(), 415, "needs_browser", "SVG"),
        (CARD[..CARD.len() - 40].into(), 422, "cut_short", "JPEG file is cut short"),
        (claiming(20_000, 20_000).into(), 413, "too_large", "120 megapixels"),
        (claiming(12_000, 9000).into(), 413, "over_budget", "12000 × 9000"),
        (vec![0; MAX_UPLOAD_BYTES + 1].into(), 413, "too_large", "30 MB"),
        (Body::from_stream(start.chain(endless.take(32))), 413, "too_large", "30 MB"),
    ] {
        let (found_status, found_code, message) = upload(&browser, file).await.error();
        assert_eq!((found_status, found_code.as_str()), (status, code), "{message}");
        assert!(message.contains(words), "{message}");
    }
    assert_eq!(app.database.count("uploads").await, 0);
    let largest = [CARD, &vec![0; MAX_UPLOAD_BYTES - CARD.len()]].concat();
    assert_eq!(upload(&browser, largest).await.status, 201);
}

#[tokio::test]
async fn a_client_that_sends_everything_before_it_listens_still_hears_the_refusal() {
    let app = TestApp::sqlite(&[]).await;
    for (length, status) in [(20 << 20, b"HTTP/1.1 415"), (40 << 20, b"HTTP/1.1 413")] {
        let mut stream = tokio::net::TcpStream::connect(app.address).await.unwrap();
        let head = format!(
            "POST /api/uploads HTTP/1.1\r\nHost: a\r\nConnection: close\r\nContent-Length: {length}\r\n\r\n"
        );
        stream.write_all(&[head.as_bytes(), &vec![b'a'; length]].concat()).await.unwrap();
        let mut answer = [0; 12];
        stream.read_exact(&mut answer).await.unwrap();
        assert_eq!(&answer, status);
    }
}

#[tokio::test]
async fn a_bad_crop_or_name_is_refused_and_the_upload_stays() {
    let app = TestApp::sqlite(&[]).await;
    let browser = app.browser();
    let id = upload(&browser, CARD).await.json::<Upload>().id;
    let outside = json!({ "upload": id, "crop": { "x": 25, "y": 0, "size": 42 } });
    let message = "The crop must be a square inside the picture, which is 66 × 42 pixels.";
    browser.post("/api/pictures", &outside).await.assert_error(422, "bad_crop", message);
    let long = json!({ "upload": id, "name": "a".repeat(61) });
    let message = "That is too long: use at most 60 characters.";
    browser.post("/api/pictures", &long).await.assert_error(422, "bad_name", message);
    assert_eq!(browser.post("/api/pictures", &json!({ "upload": id })).await.status, 201);
}

#[tokio::test]
async fn a_link_to_loopback_is_fetched_only_where_private_addresses_are_allowed() {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let link = json!({ "url": format!("http://{}/card", listener.local_addr().unwrap()) });
    tokio::spawn(axum::serve(listener, Router::new().route("/card", get(CARD))).into_future());

    let strict = TestApp::sqlite(&[]).await;
    let message = "That link leads to a private address, which this server does not fetch from.";
    strict.browser().post("/api/uploads/from-url", &link).await.assert_error(422, "link_private", message);
    let lenient = TestApp::sqlite(&["--allow-private-urls", "true"]).await;
    assert_eq!(lenient.browser().post("/api/uploads/from-url", &link).await.json::<Upload>().width, 66);
}

#[tokio::test]
async fn a_data_url_may_be_larger_than_other_requests() {
    use base64::prelude::{BASE64_STANDARD, Engine};
    let url =
        format!("data:image/jpeg;base64,{}", BASE64_STANDARD.encode([CARD, &vec![0; 2 << 20]].concat()));
    let app = TestApp::sqlite(&[]).await;
    assert_eq!(app.browser().post("/api/uploads/from-url", &json!({ "url": url })).await.status, 201);
    assert_eq!(
        app.browser().post("/api/uploads/from-url", &json!({ "link": url })).await.error().1,
        "malformed"
    );
}

#[tokio::test]
async fn a_full_queue_answers_with_retry_after_while_scores_are_served() {
    let app = TestApp::sqlite(&[]).await;
    let (browser, mut stalled) = (app.browser(), Vec::new());
    let busy = loop {
        let mut stream = tokio::net::TcpStream::connect(app.address).await.unwrap();
        stream
            .write_all(b"POST /api/uploads HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n")
            .await
            .unwrap();
        stalled.push(stream);
        let reply = upload(&browser, "").await;
        if reply.status != 422 || stalled.len() > 100 {
            break reply;
        }
    };
    assert_eq!((busy.status, busy.error().1.as_str(), busy.header("retry-after")), (503, "busy", "3"));
    assert_eq!(browser.get("/api/scores?game=swap").await.status, 200);
    drop(stalled);
    eventually("cancelled uploads give up their places", async || upload(&browser, CARD).await.status == 201)
        .await;
}

#[tokio::test]
async fn a_player_has_at_most_200_pictures() {
    for app in TestApp::each().await {
        let browser = app.browser();
        let new = json!({ "upload": upload(&browser, CARD).await.json::<Upload>().id });
        let fill = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 199)
                    INSERT INTO pictures (id, player, name, look_alikes, created, thumbnail, image)
                    SELECT 'old' || i, player, '', '', i, jpeg, jpeg FROM n, uploads";
        app.database.execute(fill).await;
        let last: Picture = browser.post("/api/pictures", &new).await.json();
        let message = "You have 200 pictures, which is the limit. Delete one to add another.";
        browser.post("/api/pictures", &new).await.assert_error(409, "quota", message);
        browser.delete(&format!("/api/pictures/{}", last.id)).await;
        assert_eq!(browser.post("/api/pictures", &new).await.status, 201);
    }
}

#[tokio::test]
async fn old_uploads_expire_and_the_pictures_cut_from_them_stay() {
    for app in TestApp::each().await {
        let browser = app.browser();
        let old: Upload = upload(&browser, CARD).await.json();
        let picture: Picture = browser.post("/api/pictures", &json!({ "upload": old.id })).await.json();
        app.database.execute("UPDATE uploads SET created = created - 3 * 3600000").await;
        let fresh: Upload = upload(&browser, CARD).await.json();

        let browser = browser.at(serve(&app.database, &[]).await);
        eventually("the old upload is gone", async || browser.get(&old.url).await.status == 404).await;
        let reply = browser.post("/api/pictures", &json!({ "upload": old.id })).await;
        reply.assert_error(404, "not_found", "That upload has expired. Add the picture again.");
        assert_eq!(
            (browser.get(&fresh.url).await.status, browser.get(&picture.url).await.status),
            (200, 200)
        );
    }
}

#[tokio::test]
async fn only_the_latest_hundred_uploads_are_kept() {
    for app in TestApp::each().await {
        let browser = app.browser();
        upload(&browser, CARD).await;
        let fill = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 99)
                    INSERT INTO uploads (id, player, width, height, created, jpeg)
                    SELECT 'old' || i, player, 1, 1, created - i, jpeg FROM n, uploads";
        app.database.execute(fill).await;
        let sharper = "INSERT INTO uploads SELECT id || '-sharper', player, 1, 1, created, jpeg FROM uploads";
        app.database.execute(sharper).await;
        assert_eq!(upload(&browser, CARD).await.status, 201);
        assert_eq!(app.database.count("uploads WHERE id NOT LIKE '%-sharper'").await, 100);
        assert_eq!(app.database.count("uploads WHERE id LIKE 'old99%'").await, 0);
    }
}

#[tokio::test]
async fn jpeg_xl_is_left_to_the_browser_by_name() {
    let app = TestApp::sqlite(&[]).await;
    for start in [&b"\xff\x0a"[..], b"\0\0\0\x0cJXL \r\n\x87\n"] {
        for length in [100, 1 << 20] {
            let (status, code, message) =
                upload(&app.browser(), [start, &vec![1; length]].concat()).await.error();
            assert_eq!((status, code.as_str()), (415, "needs_browser"));
            assert!(message.contains("JPEG XL"), "{message}");
        }
    }
}

#[tokio::test]
async fn a_site_that_asks_for_a_contact_is_given_this_servers_address() {
    let app = TestApp::sqlite(&["--allow-private-urls", "true"]).await;
    let contact = format!("+http://{}/", app.address);
    let card = async move |headers: axum::http::HeaderMap| {
        let known = headers["user-agent"].to_str().unwrap().contains(&contact);
        known.then_some(CARD).ok_or(axum::http::StatusCode::FORBIDDEN)
    };
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let link = json!({ "url": format!("http://{}/card", listener.local_addr().unwrap()) });
    tokio::spawn(axum::serve(listener, Router::new().route("/card", get(card))).into_future());
    assert_eq!(app.browser().post("/api/uploads/from-url", &link).await.status, 201);
}
