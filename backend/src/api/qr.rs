//! QR codes of this site's pages.

use std::fmt::Write;

use axum::{
    Router,
    extract::{Query, State},
    http::{
        Uri,
        header::{CACHE_CONTROL, CONTENT_TYPE},
    },
    response::IntoResponse,
    routing::get,
};
use qrcodegen::{QrCode, QrCodeEcc};
use serde::Deserialize;
use shared::route::Route;

use crate::{
    error::{Error, Result},
    state::App,
};

/// In bytes. A longer one makes a code that no phone reads from a screen.
const LONGEST_ADDRESS: usize = 400;

pub fn routes() -> Router<App> {
    Router::new().route("/api/qr.svg", get(picture))
}

#[derive(Deserialize)]
struct Wanted {
    /// The whole of it, since only the browser knows this site's address for certain.
    address: String,
}

async fn picture(
    State(app): State<App>,
    Query(Wanted { address }): Query<Wanted>,
) -> Result<impl IntoResponse> {
    let is_a_page = |uri: Uri| {
        uri.path()
            .strip_prefix(&app.hosting.public_url.base)
            .is_some_and(|path| path.parse::<Route>().is_ok())
    };
    if !address.parse().is_ok_and(is_a_page) {
        return Err(Error::bad_request("The address is not that of a page."));
    }
    let qr = encode(&address)?;
    // Four light modules all round are part of a QR code.
    let (side, path) = (qr.size() + 8, path(&qr));
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-4 -4 {side} {side}" shape-rendering="crispEdges"><path fill="white" d="M-4-4h{side}v{side}H-4z"/><path d="{path}"/></svg>"#
    );
    Ok(([(CONTENT_TYPE, "image/svg+xml"), (CACHE_CONTROL, "private, max-age=86400")], svg))
}

pub fn encode(address: &str) -> Result<QrCode> {
    let qr = (address.len() <= LONGEST_ADDRESS).then(|| QrCode::encode_text(address, QrCodeEcc::Medium).ok());
    qr.flatten().ok_or_else(|| {
        Error::bad_request("This site's address is too long for a QR code.").with_reason("address_too_long")
    })
}

/// One rectangle for each run of dark modules in a row.
pub fn path(qr: &QrCode) -> String {
    let mut path = String::new();
    for y in 0..qr.size() {
        for x in (0..qr.size()).filter(|&x| qr.get_module(x, y) && !qr.get_module(x - 1, y)) {
            let length = (x..).take_while(|&x| qr.get_module(x, y)).count();
            write!(path, "M{x} {y}h{length}v1h-{length}z").ok();
        }
    }
    path
}
