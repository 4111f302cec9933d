//! Reads the body of an upload into the studio's budget.

use std::time::Duration;

use axum::{
    body::{Body, Bytes, HttpBody},
    extract::{FromRequestParts, Request},
    http::{StatusCode, header::EXPECT, request::Parts},
};
use http_body_util::{BodyExt, Limited};
use hyper::body::SizeHint;
use pictures::Intake;
use shared::api::MAX_UPLOAD_BYTES;
use tokio::time::{Instant, timeout_at};

use crate::{
    api::storing::{Storing, check_uploads_are_on},
    database::Player,
    error::{Error, Result},
    state::{App, quotas::Kind, upload_turns::Turn},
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

/// A file that has arrived, and whose it is.
pub struct Received {
    pub player: Player,
    pub storing: Storing,
    pub intake: Intake,
    /// Its address's turn, which lasts until the file has been dealt with.
    pub turn: Turn,
}

pub async fn receive(app: &App, request: Request, content: Content) -> Result<Received> {
    let (mut parts, mut body) = request.into_parts();
    let deadline = Instant::now() + LONGEST_UPLOAD;
    let mut received = match admit(app, &mut parts, body.size_hint()).await {
        Ok(received) => received,
        // The sender waits for consent, and has sent nothing.
        Err(error) if parts.headers.contains_key(EXPECT) => return Err(error),
        Err(error) => return Err(refuse(body, deadline, error)),
    };
    while let Some(chunk) = next_chunk(&mut body, deadline).await? {
        let taken = match content {
            Content::File => app.pictures.studio.receive(&mut received.intake, &chunk).await,
            Content::Json => received.intake.push(&chunk).await,
        };
        if let Err(error) = taken {
            return Err(refuse(body, deadline, error.into()));
        }
    }
    Ok(received)
}

/// All that can be refused before the body is read.
async fn admit(app: &App, parts: &mut Parts, length: SizeHint) -> Result<Received> {
    check_uploads_are_on(app)?;
    let storing = Storing::from_request_parts(parts, app).await?;
    let turn = storing.turn(length.upper()).await?;
    // The place is taken before the player is looked up, so that uploads which wait for the database count too.
    let intake = app.pictures.studio.admit()?;
    let player = Player::from_request_parts(parts, app).await?;
    intake.expect(length.lower())?;
    storing.check_room_for_picture(Kind::Upload, &player.id, 1).await?;
    Ok(Received { player, storing, intake, turn })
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
fn refuse(body: Body, deadline: Instant, error: Error) -> Error {
    let mut rest = Body::new(Limited::new(body, LARGEST_DISCARD));
    tokio::spawn(async move { while let Ok(Some(_)) = next_chunk(&mut rest, deadline).await {} });
    error
}

fn unfinished(code: &'static str, message: &'static str) -> Error {
    Error::new(StatusCode::REQUEST_TIMEOUT, code, message).with_reason("interrupted")
}
