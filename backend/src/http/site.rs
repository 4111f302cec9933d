//! Serves the embedded web app.

use axum::{
    http::{
        HeaderMap, HeaderValue, Method, StatusCode, Uri,
        header::{
            ACCEPT_ENCODING, ACCEPT_LANGUAGE, ALLOW, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG,
            IF_NONE_MATCH, VARY,
        },
    },
    response::{IntoResponse, Response},
};
use catalogue::{SOURCE_LANGUAGE, best_language};
use shared::route::Route;

use crate::{
    assets::{self, ASSETS, Asset},
    error::Error,
    secrets,
};

pub async fn serve(method: Method, uri: Uri, headers: HeaderMap) -> Response {
    serve_under("", &method, &uri, &headers)
}

/// `base` is the path that the app is served under.
pub(crate) fn serve_under(base: &str, method: &Method, uri: &Uri, headers: &HeaderMap) -> Response {
    let first = uri.path().split('/').nth(1).unwrap_or_default();
    let asset = ASSETS.iter().find(|asset| asset.path == uri.path());
    let found = asset.is_some() || uri.path().parse().is_ok_and(|route: Route| route != Route::Host);
    let status = if found { StatusCode::OK } else { StatusCode::NOT_FOUND };
    // Any other address gets the app too, which draws its own not-found page.
    let asset = asset.or_else(|| page(headers).filter(|_| !matches!(first, "api" | "assets")));
    match asset {
        None => nothing_here().into_response(),
        Some(_) if !matches!(*method, Method::GET | Method::HEAD) => {
            (StatusCode::METHOD_NOT_ALLOWED, [(ALLOW, "GET, HEAD")]).into_response()
        }
        Some(asset) if !base.is_empty() && matches!(extension(asset.name), "html" | "webmanifest") => {
            send_text(asset, text_under(base, asset), status, headers)
        }
        Some(asset) => send(asset, status, headers),
    }
}

pub(crate) fn nothing_here() -> Error {
    Error::not_found("There is nothing at this address.")
}

/// In the page and the manifest, a quote and a slash begin a path. The other files name each other by relative paths.
fn text_under(base: &str, asset: &Asset) -> String {
    String::from_utf8_lossy(asset.plain).replace("\"/", &format!("\"{base}/"))
}

fn language_of(page: &Asset) -> Option<&'static str> {
    page.name.strip_prefix("index-")?.strip_suffix(".html")
}

/// The one that the browser wants most. A language that the player has chosen is the app's to show.
pub(crate) fn language(request: &HeaderMap) -> &'static str {
    let wanted = request.get(ACCEPT_LANGUAGE).and_then(|list| list.to_str().ok()).unwrap_or_default();
    let offered: Vec<&str> = ASSETS.iter().filter_map(language_of).chain([SOURCE_LANGUAGE]).collect();
    best_language(&accept_language::parse(wanted), &offered)
}

fn page(request: &HeaderMap) -> Option<&'static Asset> {
    let language = language(request);
    ASSETS.iter().find(|asset| language_of(asset) == Some(language)).or_else(|| assets::named("index.html"))
}

/// The page with more tags at the start of its head, where programs that read only the first bytes find them.
pub(crate) fn page_with(base: &str, tags: &str, request: &HeaderMap) -> Response {
    let Some(page) = page(request) else { return nothing_here().into_response() };
    send_text(
        page,
        text_under(base, page).replacen("<title>", &format!("{tags}<title>"), 1),
        StatusCode::OK,
        request,
    )
}

/// Sends another text in an asset's place.
fn send_text(asset: &Asset, text: String, status: StatusCode, request: &HeaderMap) -> Response {
    let version = secrets::hash(&text);
    let tag = [(ETAG, format!("W/\"{version}\""))];
    let headers = [
        (CACHE_CONTROL, "no-cache"),
        (VARY, "Accept-Encoding, Accept-Language"),
        (CONTENT_TYPE, media_type(asset.name)),
    ];
    if status.is_success() && holds(request, &version) {
        (StatusCode::NOT_MODIFIED, tag, headers).into_response()
    } else {
        (status, tag, headers, text).into_response()
    }
}

/// Whether the browser has this version already.
fn holds(request: &HeaderMap, version: &str) -> bool {
    request.get(IF_NONE_MATCH).and_then(|tags| tags.to_str().ok()).is_some_and(|tags| tags.contains(version))
}

fn send(asset: &Asset, status: StatusCode, request: &HeaderMap) -> Response {
    let caching =
        if asset.path.starts_with("/assets/") { "public, max-age=31536000, immutable" } else { "no-cache" };
    // Weak, because one tag stands for all three encodings.
    let tag = [(ETAG, format!("W/\"{}\"", asset.hash))];
    let varies =
        if asset.name.ends_with(".html") { "Accept-Encoding, Accept-Language" } else { "Accept-Encoding" };
    let headers = [(CACHE_CONTROL, caching), (VARY, varies), (CONTENT_TYPE, media_type(asset.name))];
    if status.is_success() && holds(request, asset.hash) {
        return (StatusCode::NOT_MODIFIED, tag, headers).into_response();
    }
    let packed = [("br", asset.brotli), ("gzip", asset.gzip)]
        .into_iter()
        .find_map(|(encoding, bytes)| Some((encoding, bytes.filter(|_| accepts(request, encoding))?)));
    let mut response = (status, tag, headers, packed.map_or(asset.plain, |(_, bytes)| bytes)).into_response();
    if let Some((encoding, _)) = packed {
        response.headers_mut().insert(CONTENT_ENCODING, HeaderValue::from_static(encoding));
    }
    response
}

fn accepts(request: &HeaderMap, encoding: &str) -> bool {
    let lists = request.get_all(ACCEPT_ENCODING).iter().filter_map(|list| list.to_str().ok());
    lists.flat_map(|list| list.split(',')).any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
        let refused = weight.trim().strip_prefix("q=").is_some_and(|weight| weight.parse() == Ok(0.0));
        name.trim().eq_ignore_ascii_case(encoding) && !refused
    })
}

fn extension(name: &str) -> &str {
    name.rsplit('.').next().unwrap_or_default()
}

fn media_type(name: &str) -> &'static str {
    match extension(name) {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "txt" | "tsv" | "md" => "text/plain; charset=utf-8",
        "wasm" => "application/wasm",
        "json" => "application/json",
        "webmanifest" => "application/manifest+json",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "jpg" => "image/jpeg",
        "webp" => "image/webp",
        "ico" => "image/x-icon",
        "woff2" => "font/woff2",
        _ => "application/octet-stream",
    }
}
