//! Uploads, and the pictures that are cropped from them. The `pictures` crate does the work on pixels.

mod collection;
mod crop;
mod receive;
mod refusal;
mod uploads;

use std::sync::atomic::Ordering::Relaxed;

use axum::{
    Router,
    http::header::{CACHE_CONTROL, CONTENT_TYPE, VARY},
    middleware::from_fn,
    response::{IntoResponse, Response},
    routing::{get, patch, post},
};

pub(super) use collection::missing as no_such_picture;
use shared::api::ShapedPicture;

use crate::{clock, error::Result, http, state::App};

/// How long an upload can be cropped.
const UPLOAD_LIFE_MILLIS: i64 = 2 * 60 * 60 * 1000;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/api/uploads/{id}/image", get(uploads::image))
        .route("/api/pictures", get(collection::list).post(collection::add))
        .route("/api/pictures/{id}", patch(collection::rename).delete(collection::delete))
        .route("/api/pictures/{id}/image", get(collection::image))
        .route("/api/pictures/{id}/thumbnail", get(collection::thumbnail))
        .layer(from_fn(http::deadline))
        // A large file on a slow line takes longer than that deadline. These have their own.
        .route("/api/uploads", post(uploads::from_file))
        .route("/api/uploads/from-url", post(uploads::from_url))
}

/// Removes the uploads that have expired.
pub async fn sweep(app: &App) -> Result<()> {
    app.database.reclaim_uploads_before(clock::now() - UPLOAD_LIFE_MILLIS).await?;
    app.pictures.latest_upload.fetch_max(app.database.latest_upload().await?.unwrap_or(0), Relaxed);
    Ok(())
}

/// When the last upload that the server knows of expires.
pub(crate) fn uploads_expire_at(app: &App) -> i64 {
    app.pictures.latest_upload.load(Relaxed) + UPLOAD_LIFE_MILLIS
}

/// With its addresses under the path that the app is served at.
pub(super) fn located(app: &App, picture: ShapedPicture) -> ShapedPicture {
    let site = &app.hosting.public_url;
    ShapedPicture {
        url: site.path(&picture.url),
        thumbnail_url: site.path(&picture.thumbnail_url),
        ..picture
    }
}

/// The pixels under an id never change, so their owner's browser may keep them.
fn private_jpeg(bytes: Vec<u8>, cache_control: &'static str) -> Response {
    ([(CONTENT_TYPE, "image/jpeg"), (CACHE_CONTROL, cache_control), (VARY, "cookie")], bytes).into_response()
}
