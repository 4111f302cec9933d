//! The embedded app and its headers.

use puzzlebox::assets;

use crate::app::TestApp;

#[tokio::test]
async fn an_asset_comes_in_the_best_encoding_that_the_browser_takes() {
    let (app, asset) = (TestApp::sqlite(&[]).await, assets::named("app.css").unwrap());
    for (offer, encoding, bytes) in [
        ("gzip, deflate, br, zstd", "br", asset.brotli.unwrap()),
        ("GZIP;q=0.5, br;q=0", "gzip", asset.gzip.unwrap()),
        ("identity", "", asset.plain),
    ] {
        let reply = app.browser().send("GET", asset.path, &[("accept-encoding", offer)], "").await;
        assert_eq!((reply.header("content-encoding"), &reply.body[..]), (encoding, bytes));
        assert_eq!(reply.header("cache-control"), "public, max-age=31536000, immutable");
        assert_eq!(
            (reply.header("vary"), reply.header("content-type")),
            ("Accept-Encoding", "text/css; charset=utf-8")
        );
    }
}

#[tokio::test]
async fn files_under_fixed_names_are_checked_at_every_use() {
    let app = TestApp::sqlite(&[]).await;
    for path in ["/", "/service-worker.js", "/manifest.webmanifest"] {
        let reply = app.browser().get(path).await;
        assert_eq!((reply.status, reply.header("cache-control")), (200, "no-cache"));
        let again = app.browser().send("GET", path, &[("if-none-match", reply.header("etag"))], "").await;
        assert_eq!((again.status, again.body.len()), (304, 0));
    }
}

#[tokio::test]
async fn every_address_gets_the_page_except_a_missing_file_or_route() {
    let (app, page) = (TestApp::sqlite(&[]).await, assets::named("index.html").unwrap().plain);
    for (path, status) in
        [("/swap", 200), ("/mines/help?x=1", 200), ("/link/AAAA-AAAA", 200), ("/swapped", 404)]
    {
        let reply = app.browser().get(path).await;
        assert_eq!((reply.status, &reply.body[..]), (status, page), "{path}");
        assert!(
            reply
                .header("content-security-policy")
                .starts_with("default-src 'none'; script-src 'self' 'wasm")
        );
        assert_eq!(reply.header("x-content-type-options"), "nosniff");
    }
    for path in ["/assets/old-0123.js", "/api/nothing", "/api"] {
        let reply = app.browser().get(path).await;
        reply.assert_error(404, "not_found", "There is nothing at this address.");
        assert!(reply.header("cache-control").contains("no-store"));
    }
}
