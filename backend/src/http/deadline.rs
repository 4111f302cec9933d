//! Bounds the time of a request with a JSON body or none, and the memory of all such bodies together.

use std::time::Duration;

use axum::{body::HttpBody, extract::Request, middleware::Next, response::Response};
use tokio::sync::Semaphore;

use super::MAX_BODY_BYTES;
use crate::error::{Error, Result};

/// Shorter than the 30 s after which Heroku's router gives up.
const DEADLINE: Duration = Duration::from_secs(25);

/// Most games fit in this, so a crowd of large requests does not hold them up.
const SMALL_BODY_BYTES: u32 = 16 * 1024;

pub async fn deadline(request: Request, next: Next) -> Result<Response> {
    static LARGE_BODY_BYTES: Semaphore = Semaphore::const_new(32 * MAX_BODY_BYTES);
    let length = request.body().size_hint().upper().unwrap_or(u64::MAX).min(MAX_BODY_BYTES as u64) as u32;
    let charge = if length > SMALL_BODY_BYTES { length } else { 0 };
    let _room =
        LARGE_BODY_BYTES.try_acquire_many(charge).map_err(|_| Error::unavailable("too many large bodies"))?;
    tokio::time::timeout(DEADLINE, next.run(request)).await.map_err(Error::unavailable)
}
