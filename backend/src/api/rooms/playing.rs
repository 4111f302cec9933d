//! What a browser sends and hears during a round.

use std::convert::Infallible;

use axum::{
    Json,
    extract::{FromRequestParts, Path, State},
    http::{StatusCode, header::CONTENT_TYPE, request::Parts},
    response::IntoResponse,
};
use futures_util::stream;
use shared::{
    api::{Moves, ServerTime},
    together::plain_code,
};

use super::Visit;
use crate::{
    api::storing::Storing,
    clock,
    error::{Error, Result},
    http::{self, Body},
    state::App,
    together::Denial,
};

/// Reports that are at least so far apart do not count against their address, since a class shares one.
const FREE_REPORT_MILLIS: i64 = 80;

/// A [`Visit`] that needs no query once the player has reported, since every move brings one.
pub struct Racing(Visit);

impl FromRequestParts<App> for Racing {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let Path(code) = Path::<String>::from_request_parts(parts, app).await.map_err(|_| Denial::NoRoom)?;
        let token = http::token_hash(&parts.headers).ok_or(Denial::NoSeat)?;
        if let Some(room) = app.rooms.known(&plain_code(&code))
            && let player @ Some(_) = room.player_with_token(&token)
        {
            return Ok(Self(Visit { room, player }));
        }
        let visit = Visit::from_request_parts(parts, app).await?;
        visit.room.remember_token(token, visit.player.as_ref().ok_or(Denial::NoSeat)?);
        Ok(Self(visit))
    }
}

pub async fn moves(
    State(app): State<App>,
    storing: Storing,
    Racing(visit): Racing,
    Body(moves): Body<Moves>,
) -> Result<Json<ServerTime>> {
    let bytes: usize = moves.events.iter().map(|event| event.to_string().len()).sum();
    storing.game_bytes(visit.player()?, bytes as u64).await?;
    if visit.room.take_moves(&app.referee, visit.player()?, moves).await? >= FREE_REPORT_MILLIS {
        app.rates.requests.refund(&storing.client);
    }
    Ok(Json(ServerTime { now: clock::now() }))
}

pub async fn events(State(app): State<App>, visit: Visit) -> Result<impl IntoResponse> {
    visit.room.admit(visit.player.as_ref())?;
    let listener = app.rooms.listen(visit.room, visit.player).ok_or_else(|| {
        let message = "This room has as many streams as it may. Ask for the room itself now and then.";
        Error::new(StatusCode::TOO_MANY_REQUESTS, "too_many_streams", message).retry_after(30)
    })?;
    let events = stream::unfold(listener, async |mut listener| {
        Some((Ok::<_, Infallible>(listener.next().await?), listener))
    });
    // Without that header, nginx would hold the events back.
    Ok((
        [(CONTENT_TYPE, "text/event-stream")],
        [("x-accel-buffering", "no")],
        axum::body::Body::from_stream(events),
    ))
}
