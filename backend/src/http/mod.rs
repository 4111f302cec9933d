//! What happens around every request: guards before it, headers and a log line after it.

pub(crate) mod base;
pub(crate) mod cookies;
mod deadline;
mod extract;
mod headers;
mod session;
pub mod site;

use std::time::Instant;

use axum::{
    body::to_bytes,
    extract::{MatchedPath, Request, State},
    http::{StatusCode, header::ALLOW},
    middleware::Next,
    response::{IntoResponse, Response},
};
pub use deadline::deadline;
pub use extract::{Body, MAX_BODY_BYTES, PathId, parse_json};

pub(crate) use headers::EMBEDDABLE;
pub use session::{CookieJar, Visitor};
pub(crate) use session::{Whoever, extension, token_hash};

pub use crate::state::{client::Client, rate};
use crate::{
    error::{Error, Result},
    state::{App, client},
};

pub async fn frame(State(app): State<App>, mut request: Request, next: Next) -> Response {
    let started = Instant::now();
    let id = headers::request_id(request.headers());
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
    if api {
        app.activity.send_replace(());
    }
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

    headers::add(response.headers_mut(), id, client.https);
    jar.hand_over_under(&app.hosting.public_url, response.headers_mut(), client.https);
    response
}

fn admit(app: &App, client: &Client, request: &Request) -> Result<()> {
    if !request.method().is_safe()
        && client::is_from_another_origin(request.headers(), &app.config, &app.hosting.public_url)
    {
        return Err(Error::new(
            StatusCode::FORBIDDEN,
            "cross_origin",
            "Another site cannot make changes here.",
        ));
    }
    let path = request.uri().path();
    if path.starts_with("/assets/") || path == "/healthz" { Ok(()) } else { app.rates.requests.spend(client) }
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
