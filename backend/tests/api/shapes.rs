//! Pictures that are not square.

use serde_json::{Value, json};
use shared::api::{ShapedChallenge, ShapedPicture, Upload};

use crate::{
    app::TestApp,
    browser::{Browser, Reply},
    runs::Run,
};

/// Crops a photo of 66×42 pixels.
async fn crop(browser: &Browser, crop: &Value) -> Reply {
    let card: &[u8] = include_bytes!("../../pictures/tests/cards/progressive.jpg");
    let upload: Upload = browser.send("POST", "/api/uploads", &[], card).await.json();
    browser.post("/api/pictures", &json!({ "upload": upload.id, "crop": crop })).await
}

#[tokio::test]
async fn a_picture_has_the_shape_of_its_crop_wherever_it_is_listed() {
    for app in TestApp::each().await {
        let browser = app.browser();
        for (asked, shape) in [
            (json!({ "x": 0, "y": 0, "width": 66, "height": 42 }), "11:7"),
            (json!({ "x": 2, "y": 0, "width": 33, "height": 66, "quarter_turns": 3 }), "1:2"),
            (json!({ "x": 0, "y": 0, "size": 42 }), "1:1"),
            (Value::Null, "1:1"),
        ] {
            let reply = crop(&browser, &asked).await;
            let picture: ShapedPicture = reply.json();
            assert_eq!((reply.status, picture.shape.to_string().as_str()), (201, shape));
            assert!(picture.more_look_alikes.0.starts_with(&format!("{}:", picture.shape.cut(6))));
            assert_eq!(browser.get("/api/pictures").await.json::<Value>()["pictures"][0], json!(picture));

            let seed = u64::from_str_radix(&picture.id[..8], 16).unwrap();
            let record = browser.submit(&Run::with_picture(seed, &picture.id).solved(100)).await.id;
            let sent =
                browser.post("/api/challenges", &json!({ "record": record, "share_picture": true })).await;
            let shared = sent.json::<ShapedChallenge>().picture.unwrap();
            assert_eq!((shared.shape, shared.more_look_alikes), (picture.shape, picture.more_look_alikes));
        }
    }
}

#[tokio::test]
async fn a_bad_crop_is_refused_with_its_cause() {
    let app = TestApp::sqlite(&[]).await;
    let browser = app.browser();
    let outside = "The crop must lie inside the picture, which is 66 × 42 pixels.";
    let empty = "The crop must be at least one pixel wide and high.";
    for ([x, y, width, height, quarter_turns], message) in [
        ([1, 0, 66, 42, 0], outside),
        ([0, 1, 66, 42, 2], outside),
        ([-1, 0, 40, 40, 0], outside),
        ([0, 0, i64::MAX, i64::MAX, 0], outside),
        ([0, 0, 66, 42, 1], "The crop must lie inside the picture, which is 42 × 66 pixels."),
        ([0, 0, 0, 0, 0], empty),
        ([9, 9, -4, 4, 0], empty),
        ([0, 0, 65, 32, 0], "The crop is 65 × 32 pixels. Its shape must be from 1:2 to 2:1."),
        ([0, 0, 20, 41, 0], "The crop is 20 × 41 pixels. Its shape must be from 1:2 to 2:1."),
    ] {
        let asked =
            json!({ "x": x, "y": y, "width": width, "height": height, "quarter_turns": quarter_turns });
        crop(&browser, &asked).await.assert_error(422, "bad_crop", message);
    }
    let (status, code, message) = crop(&browser, &json!({ "x": 0, "y": 0, "width": 9 })).await.error();
    assert_eq!((status, code.as_str(), message.contains("a width and a height")), (422, "malformed", true));
}
