//! Malformed, foreign, large, frequent and slow requests.

use puzzlebox::http::MAX_BODY_BYTES;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

use crate::app::TestApp;

#[tokio::test]
async fn every_refusal_has_the_same_shape() {
    let app = TestApp::sqlite(&[]).await;
    for (method, path, body, status, code) in [
        ("PATCH", "/api/scores", String::new(), 405, "method_not_allowed"),
        ("POST", "/api/nothing", String::new(), 404, "not_found"),
        ("GET", "/api/saves/%ff", String::new(), 404, "not_found"),
        ("POST", "/api/scores", String::new(), 400, "bad_request"),
        ("POST", "/api/scores", "{\"record\":".into(), 400, "bad_request"),
        ("POST", "/api/scores", format!("{{\"x\":{}", "[".repeat(100_000)), 400, "bad_request"),
        ("POST", "/api/scores", "{}".into(), 422, "malformed"),
        ("POST", "/api/scores", " ".repeat(MAX_BODY_BYTES + 1), 413, "too_large"),
    ] {
        let (found, found_code, message) = app.browser().send(method, path, &[], body).await.error();
        assert_eq!((found, found_code.as_str()), (status, code), "{method} {path}: {message}");
    }
    assert_eq!(app.browser().send("PUT", "/api/me", &[], "\u{feff}{\"name\":\"Ada\"}").await.status, 200);
}

#[tokio::test]
async fn a_write_from_another_origin_is_refused() {
    let app = TestApp::sqlite(&[]).await;
    let own = format!("http://{}", app.address);
    let cases: [(&[(&str, &str)], u16); 8] = [
        (&[], 200),
        (&[("origin", &own)], 200),
        (&[("origin", "https://behind-a-proxy.example"), ("sec-fetch-site", "same-origin")], 200),
        (&[("origin", "https://other.example")], 403),
        (&[("origin", "http://127.0.0.1:1")], 403),
        (&[("origin", "null")], 403),
        (&[("origin", "https://other.example"), ("x-forwarded-host", "other.example")], 403),
        (&[("sec-fetch-site", "same-site")], 403),
    ];
    for (headers, status) in cases {
        assert_eq!(app.browser().send("POST", "/api/me", headers, "").await.status, status, "{headers:?}");
    }
    assert_eq!(app.database.count("players").await, 3);
}

/// How many new players are made before the first refusal, with each request claiming another address.
async fn new_players(app: &TestApp, forwarded: impl Fn(u32) -> String) -> u32 {
    for made in 0..330 {
        let reply = app.browser().send("POST", "/api/me", &[("x-forwarded-for", &forwarded(made))], "").await;
        if reply.status != 200 {
            reply.assert_error(
                429,
                "rate_limited",
                "Too many new players came from your network. Wait a moment.",
            );
            assert!(!reply.header("retry-after").is_empty());
            return made;
        }
    }
    330
}

#[tokio::test]
async fn a_forwarded_address_counts_only_when_configured_and_only_the_proxys_own() {
    let claimed = |nth: u32| format!("2001:db8:{nth:x}::1");
    let (direct, unlimited) = (TestApp::sqlite(&[]).await, TestApp::sqlite(&["--rate-limit", "off"]).await);
    let proxied = TestApp::sqlite(&["--client-ip-header", "X-Forwarded-For"]).await;
    let made = tokio::join!(
        new_players(&direct, claimed),
        new_players(&proxied, |nth| format!("{}, 192.0.2.1", claimed(nth))),
        new_players(&proxied, claimed),
        new_players(&unlimited, claimed),
    );
    assert!(matches!(made, (300..330, 300..330, 330, 330)), "{made:?}");
}

#[tokio::test]
async fn a_client_that_stalls_is_cut_off() {
    let app = TestApp::sqlite(&[]).await;
    let stall = async |sent: &str| {
        let (mut stream, mut reply) = (TcpStream::connect(app.address).await.unwrap(), String::new());
        stream.write_all(sent.as_bytes()).await.unwrap();
        stream.read_to_string(&mut reply).await.unwrap();
        reply
    };
    let player = app.browser().named("Ada").await.cookie().unwrap();
    let request =
        format!("PUT /api/me HTTP/1.1\r\nHost: x\r\nCookie: {player}\r\nContent-Length: 99\r\n\r\n{{");
    let (silent, head, body) = tokio::join!(stall(""), stall("GET / HTTP/1.1\r\nHost"), stall(&request));
    assert_eq!((silent.as_str(), head.as_str()), ("", ""));
    assert!(body.starts_with("HTTP/1.1 408") && body.contains("too_slow"), "{body}");
}

#[tokio::test]
async fn the_app_may_write_through_a_proxy_that_changes_the_host_and_no_other_site_may() {
    let app = TestApp::sqlite(&[]).await;
    for (origin, status) in [("http://192.168.1.20", 200), ("http://other.example", 403)] {
        let headers = [("origin", origin), ("puzzlebox-origin", "http://192.168.1.20")];
        assert_eq!(app.browser().send("POST", "/api/me", &headers, "").await.status, status);
    }
    let preflight =
        [("origin", "http://other.example"), ("access-control-request-headers", "puzzlebox-origin")];
    let reply = app.browser().send("OPTIONS", "/api/me", &preflight, "").await;
    assert_eq!((reply.status, reply.header("access-control-allow-origin")), (405, ""));
}

#[tokio::test]
async fn a_head_over_64_kib_is_refused_however_it_arrives() {
    let app = TestApp::sqlite(&[]).await;
    for (bytes, status) in [(64 * 1024, "200"), (64 * 1024 + 1, "431"), (70_000, "431")] {
        let (start, end) = ("GET /healthz HTTP/1.1\r\nHost: x\r\nX-Filler: ", "\r\n\r\n");
        let head = format!("{start}{}{end}", "a".repeat(bytes - start.len() - end.len()));
        let (mut stream, mut reply) = (TcpStream::connect(app.address).await.unwrap(), [0; 12]);
        stream.write_all(head.as_bytes()).await.unwrap();
        stream.read_exact(&mut reply).await.unwrap();
        assert!(reply.ends_with(status.as_bytes()), "{bytes}: {}", String::from_utf8_lossy(&reply));
    }
}

#[tokio::test]
async fn a_connection_that_has_been_used_outlasts_one_that_never_asks() {
    let app = TestApp::sqlite(&[]).await;
    let mut used = TcpStream::connect(app.address).await.unwrap();
    let mut ask = async || {
        used.write_all(b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n").await.unwrap();
        let mut reply = Vec::new();
        while !reply.ends_with(b"ok\n") {
            reply.push(used.read_u8().await.unwrap());
        }
    };
    ask().await;
    let mut silent = TcpStream::connect(app.address).await.unwrap();
    assert_eq!(silent.read(&mut [0]).await.unwrap(), 0);
    ask().await;
}
