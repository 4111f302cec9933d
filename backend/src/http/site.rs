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
    let first = uri.path().split('/').nth(1).unwrap_or_default();
    let asset = ASSETS.iter().find(|asset| asset.path == uri.path());
    let found = asset.is_some() || uri.path().parse::<Route>().is_ok();
    // Any other address gets the app too, which draws its own not-found page.
    let asset = asset.or_else(|| page(&headers).filter(|_| !matches!(first, "api" | "assets")));
    match asset {
        None => Error::not_found("There is nothing at this address.").into_response(),
        Some(_) if !matches!(method, Method::GET | Method::HEAD) => {
            (StatusCode::METHOD_NOT_ALLOWED, [(ALLOW, "GET, HEAD")]).into_response()
        }
        Some(asset) => send(asset, if found { StatusCode::OK } else { StatusCode::NOT_FOUND }, &headers),
    }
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
pub(crate) fn page_with(tags: &str, request: &HeaderMap) -> Response {
    let page = String::from_utf8_lossy(page(request).map_or(&[], |page| page.plain));
    let page = page.replacen("<title>", &format!("{tags}<title>"), 1);
    let version = secrets::hash(&page);
    let tag = [(ETAG, format!("W/\"{version}\""))];
    let headers = [
        (CACHE_CONTROL, "no-cache"),
        (VARY, "Accept-Encoding, Accept-Language"),
        (CONTENT_TYPE, media_type("html")),
    ];
    if holds(request, &version) {
        (StatusCode::NOT_MODIFIED, tag, headers).into_response()
    } else {
        (tag, headers, page).into_response()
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

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next().unwrap_or_default() {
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
