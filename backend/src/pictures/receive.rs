//! Reads the body of an upload into the studio's budget.

use std::time::Duration;

use axum::{
    body::{Body, HttpBody},
    extract::Request,
    http::{StatusCode, header::EXPECT},
};
use http_body_util::BodyExt;
use pictures::{Intake, Studio};
use tokio::time::{Instant, timeout, timeout_at};

use crate::error::{Error, Result};

const LONGEST_SILENCE: Duration = Duration::from_secs(20);
/// Enough for the largest file at 1 Mbit/s.
const LONGEST_UPLOAD: Duration = Duration::from_secs(300);
const LONGEST_DISCARD: Duration = Duration::from_secs(3);

pub async fn receive(studio: &Studio, request: Request) -> Result<Intake> {
    let waits_for_consent = request.headers().contains_key(EXPECT);
    let mut body = request.into_body();
    let admitted = studio.admit().and_then(|intake| intake.expect(body.size_hint().lower()).map(|()| intake));
    let mut intake = match admitted {
        Ok(intake) => intake,
        Err(error) if waits_for_consent => return Err(error.into()),
        Err(error) => return Err(refuse(body, error).await),
    };
    let deadline = Instant::now() + LONGEST_UPLOAD;
    loop {
        let next = timeout_at(deadline.min(Instant::now() + LONGEST_SILENCE), body.frame()).await;
        let next = next
            .map_err(|_| unfinished("too_slow", "The upload stalled. Check the connection and try again."))?;
        let Some(frame) = next else { return Ok(intake) };
        let frame = frame.map_err(|_| unfinished("cut_short", "The upload was cut short. Try again."))?;
        if let Err(error) = intake.push(&frame.into_data().unwrap_or_default()).await {
            drop(intake);
            return Err(refuse(body, error).await);
        }
    }
}

/// Most clients read no answer until they have sent everything, and would see only a broken connection.
async fn refuse(mut body: Body, error: pictures::Error) -> Error {
    timeout(LONGEST_DISCARD, async { while let Some(Ok(_)) = body.frame().await {} }).await.ok();
    error.into()
}

fn unfinished(code: &'static str, message: &'static str) -> Error {
    Error::new(StatusCode::REQUEST_TIMEOUT, code, message)
}
