//! Uploads, and the pictures that are cropped from them. The `pictures` crate does the work on pixels.

mod collection;
mod crop;
mod receive;
mod refusal;
mod uploads;

use axum::{
    Router,
    http::header::{CACHE_CONTROL, CONTENT_TYPE, VARY},
    middleware::from_fn,
    response::{IntoResponse, Response},
    routing::{get, patch, post},
};

pub(super) use collection::missing as no_such_picture;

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

/// Runs at the start and every ten minutes.
pub async fn sweep(app: &App) -> Result<()> {
    Ok(app.database.remove_uploads_before(clock::now() - UPLOAD_LIFE_MILLIS).await?)
}

/// The pixels under an id never change, so their owner's browser may keep them.
fn private_jpeg(bytes: Vec<u8>, cache_control: &'static str) -> Response {
    ([(CONTENT_TYPE, "image/jpeg"), (CACHE_CONTROL, cache_control), (VARY, "cookie")], bytes).into_response()
}
