//! What happens around every request: guards before it, headers and a log line after it.

mod client;
mod extract;
pub mod rate;
pub mod site;

use std::time::{Duration, Instant};

use axum::{
    body::{HttpBody, to_bytes},
    extract::{MatchedPath, Request, State},
    http::{
        HeaderMap, HeaderValue, StatusCode,
        header::{ALLOW, CACHE_CONTROL, STRICT_TRANSPORT_SECURITY},
    },
    middleware::Next,
    response::{IntoResponse, Response},
};
pub use client::Client;
pub use extract::{Body, MAX_BODY_BYTES, PathId};

use tokio::sync::Semaphore;

use crate::{
    app::App,
    error::{Error, Result},
    players::CookieJar,
    random,
};

/// Shorter than the 30 s after which Heroku's router gives up.
const DEADLINE: Duration = Duration::from_secs(25);

/// Most games fit in this, so a crowd of large requests does not hold them up.
const SMALL_BODY_BYTES: u32 = 16 * 1024;

const SECURITY_HEADERS: [(&str, &str); 7] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' blob: data:; \
         font-src 'self'; connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; \
         frame-ancestors 'none'; form-action 'self'",
    ),
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("permissions-policy", "camera=(), microphone=(), geolocation=()"),
];

pub async fn frame(State(app): State<App>, mut request: Request, next: Next) -> Response {
    let started = Instant::now();
    let id = request_id(request.headers());
    let method = request.method().clone();
    // The route and never the path, which may hold a link code or a challenge's id.
    let route = request.extensions().get::<MatchedPath>().cloned();
    let api = request.uri().path().starts_with("/api/");
    let client = Client::of(&request, &app.config);
    let jar = CookieJar::default();

    let mut response = match admit(&app, &client, &request) {
        Ok(()) => {
            request.extensions_mut().insert(client.clone());
            request.extensions_mut().insert(jar.clone());
            next.run(request).await
        }
        Err(error) => error.into_response(),
    };
    let status = response.status();
    if api && status.as_u16() >= 400 && response.extensions().get::<Error>().is_none() {
        response = in_our_shape(response).await;
    }

    macro_rules! log {
        ($level:ident) => {{
            let error = response.extensions().get::<Error>();
            tracing::$level!(
                request = id.to_str().ok(),
                method = method.as_str(),
                route = route.as_ref().map(MatchedPath::as_str),
                status = status.as_u16(),
                micros = started.elapsed().as_micros() as u64,
                code = error.map(|error| error.code),
                cause = error.and_then(|error| error.cause.as_deref()),
            )
        }};
    }
    match status.as_u16() {
        500.. => log!(error),
        ..400 if method.is_safe() => log!(debug),
        _ => log!(info),
    }

    let headers = response.headers_mut();
    headers.reserve(SECURITY_HEADERS.len() + 4);
    headers.insert("x-request-id", id);
    for (name, value) in SECURITY_HEADERS {
        headers.insert(name, HeaderValue::from_static(value));
    }
    if client.https {
        headers.insert(STRICT_TRANSPORT_SECURITY, HeaderValue::from_static("max-age=31536000"));
    }
    headers.entry(CACHE_CONTROL).or_insert(HeaderValue::from_static("private, no-store"));
    jar.hand_over(headers, client.https);
    response
}

fn admit(app: &App, client: &Client, request: &Request) -> Result<()> {
    if !request.method().is_safe() && client::is_from_another_origin(request.headers(), &app.config) {
        return Err(Error::new(
            StatusCode::FORBIDDEN,
            "cross_origin",
            "Another site cannot make changes here.",
        ));
    }
    let path = request.uri().path();
    if path.starts_with("/assets/") || path == "/healthz" { Ok(()) } else { app.rates.requests.spend(client) }
}

/// The proxy's id where there is one, so that its log and ours can be read together.
fn request_id(headers: &HeaderMap) -> HeaderValue {
    let plain = |id: &&HeaderValue| {
        (8..=64).contains(&id.len())
            && id.as_bytes().iter().all(|byte| byte.is_ascii_alphanumeric() || *byte == b'-')
    };
    headers.get("x-request-id").filter(plain).cloned().unwrap_or_else(|| {
        let id = format!("{:016x}", u64::from_le_bytes(random::bytes()));
        HeaderValue::try_from(id).expect("hexadecimal digits are a header value")
    })
}

/// Rewrites one of the framework's own refusals, which are plain text or empty.
async fn in_our_shape(response: Response) -> Response {
    let (parts, body) = response.into_parts();
    let text = to_bytes(body, 4_096).await.unwrap_or_default();
    let (code, fallback) = match parts.status {
        StatusCode::NOT_FOUND => ("not_found", "There is nothing at this address."),
        StatusCode::METHOD_NOT_ALLOWED => ("method_not_allowed", "This address does not take that method."),
        StatusCode::PAYLOAD_TOO_LARGE => ("too_large", "The request is too large."),
        status if status.is_server_error() => ("internal", "Something went wrong on the server. Try again."),
        _ => ("bad_request", "The request could not be understood."),
    };
    let message =
        if text.is_empty() { fallback.to_owned() } else { String::from_utf8_lossy(&text).into_owned() };
    let mut response = Error::new(parts.status, code, message).into_response();
    response.headers_mut().extend(parts.headers.get(ALLOW).map(|methods| (ALLOW, methods.clone())));
    response
}

/// Bounds the time of a request with a JSON body or none, and the memory of all such bodies together.
pub async fn deadline(request: Request, next: Next) -> Result<Response> {
    static LARGE_BODY_BYTES: Semaphore = Semaphore::const_new(32 * MAX_BODY_BYTES);
    let length = request.body().size_hint().upper().unwrap_or(u64::MAX).min(MAX_BODY_BYTES as u64) as u32;
    let charge = if length > SMALL_BODY_BYTES { length } else { 0 };
    let _room =
        LARGE_BODY_BYTES.try_acquire_many(charge).map_err(|_| Error::unavailable("too many large bodies"))?;
    tokio::time::timeout(DEADLINE, next.run(request)).await.map_err(Error::unavailable)
}
