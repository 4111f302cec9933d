//! Reads the body of an upload into the studio's budget.

use std::{convert::Infallible, time::Duration};

use axum::{
    body::{Body, Bytes, HttpBody},
    extract::{FromRequestParts, Request},
    http::{StatusCode, header::EXPECT, request::Parts},
};
use http_body_util::{BodyExt, Limited};
use pictures::{Intake, Studio};
use shared::api::MAX_UPLOAD_BYTES;
use tokio::time::{Instant, timeout_at};

use crate::{
    error::{Error, Result},
    state::App,
};

const LONGEST_SILENCE: Duration = Duration::from_secs(20);
/// Enough for the largest file at 1 Mbit/s.
const LONGEST_UPLOAD: Duration = Duration::from_secs(300);
const LARGEST_DISCARD: usize = 8 * MAX_UPLOAD_BYTES;

#[derive(Clone, Copy)]
pub enum Content {
    File,
    Json,
}

/// A place in the studio's queue, if there was one. A handler asks for it before the player, so that
/// uploads which wait for the database count towards the queue too.
pub struct Place(Result<Intake, pictures::Error>);

impl FromRequestParts<App> for Place {
    type Rejection = Infallible;

    async fn from_request_parts(_: &mut Parts, app: &App) -> Result<Self, Infallible> {
        Ok(Self(app.pictures.studio.admit()))
    }
}

pub async fn receive(studio: &Studio, place: Place, request: Request, content: Content) -> Result<Intake> {
    let waits_for_consent = request.headers().contains_key(EXPECT);
    let mut body = request.into_body();
    let deadline = Instant::now() + LONGEST_UPLOAD;
    let admitted = place.0.and_then(|intake| intake.expect(body.size_hint().lower()).map(|()| intake));
    let mut intake = match admitted {
        Ok(intake) => intake,
        Err(error) if waits_for_consent => return Err(error.into()),
        Err(error) => return Err(refuse(body, deadline, error)),
    };
    while let Some(chunk) = next_chunk(&mut body, deadline).await? {
        let taken = match content {
            Content::File => studio.receive(&mut intake, &chunk).await,
            Content::Json => intake.push(&chunk).await,
        };
        if let Err(error) = taken {
            return Err(refuse(body, deadline, error));
        }
    }
    Ok(intake)
}

async fn next_chunk(body: &mut Body, deadline: Instant) -> Result<Option<Bytes>> {
    match timeout_at(deadline.min(Instant::now() + LONGEST_SILENCE), body.frame()).await {
        Ok(None) => Ok(None),
        Ok(Some(Ok(frame))) => Ok(Some(frame.into_data().unwrap_or_default())),
        Ok(Some(Err(_))) => Err(unfinished("cut_short", "The upload was cut short. Try again.")),
        Err(_) => Err(unfinished("too_slow", "The upload stalled. Check the connection and try again.")),
    }
}

/// Answers at once, and throws the rest of the body away meanwhile: browsers read no answer until they
/// have sent everything, and would see only a broken connection.
fn refuse(body: Body, deadline: Instant, error: pictures::Error) -> Error {
    let mut rest = Body::new(Limited::new(body, LARGEST_DISCARD));
    tokio::spawn(async move { while let Ok(Some(_)) = next_chunk(&mut rest, deadline).await {} });
    error.into()
}

fn unfinished(code: &'static str, message: &'static str) -> Error {
    Error::new(StatusCode::REQUEST_TIMEOUT, code, message).with_reason("interrupted")
}
