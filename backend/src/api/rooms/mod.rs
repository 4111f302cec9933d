//! Rooms. Players send by ordinary requests, and hear by a stream.

mod leading;
mod playing;
mod seats;

use std::sync::Arc;

use axum::{
    Json, Router,
    extract::{FromRequestParts, Path, State},
    http::request::Parts,
    routing::{get, patch, post},
};
use shared::{
    api::{Room, RoomList, ServerTime},
    record::Id,
    together::plain_code,
};

use crate::{
    clock,
    error::{Error, Result},
    http::{Client, Visitor},
    live::LiveRoom,
    state::App,
    together::Denial,
};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/api/time", get(async || Json(ServerTime { now: clock::now() })))
        .route("/api/rooms", get(list).post(leading::create))
        .route("/api/rooms/{code}", get(show).patch(leading::change))
        .route("/api/rooms/{code}/start", post(leading::start))
        .route("/api/rooms/{code}/end", post(leading::end))
        .route("/api/rooms/{code}/players", post(seats::join))
        .route("/api/rooms/{code}/players/{seat}", patch(seats::change).delete(seats::vacate))
        .route("/api/rooms/{code}/moves", post(playing::moves))
        .route("/api/rooms/{code}/events", get(playing::events))
}

/// A wrong code counts as one of the address's guesses. Those who are in a room still reach it when
/// somebody at their address has used the guesses up.
pub async fn find(app: &App, client: &Client, typed: &str, player: Option<&Id>) -> Result<Arc<LiveRoom>> {
    let code = plain_code(typed);
    let room = app.rooms.open(&code).await?;
    let is_in_it = |room: &Arc<LiveRoom>| player.is_some_and(|player| room.read(|room| room.knows(player)));
    if !room.as_ref().is_some_and(is_in_it) {
        app.code_guesses.admit(client, &code, room.is_some())?;
    }
    Ok(room.ok_or(Denial::NoRoom)?)
}

/// The room that a request's address names, and the player who asks, if the browser has one.
struct Visit {
    room: Arc<LiveRoom>,
    player: Option<Id>,
}

#[derive(serde::Deserialize)]
struct Address {
    code: String,
}

impl FromRequestParts<App> for Visit {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let Path(Address { code }) =
            Path::from_request_parts(parts, app).await.map_err(|_| Denial::NoRoom)?;
        let player = Visitor::from_request_parts(parts, app).await?.id().cloned();
        let client =
            parts.extensions.get().ok_or_else(|| Error::internal("a route lies outside the frame"))?;
        Ok(Self { room: find(app, client, &code, player.as_ref()).await?, player })
    }
}

impl Visit {
    /// Without a cookie, nobody leads or has a seat.
    fn player(&self) -> Result<&Id> {
        Ok(self.player.as_ref().ok_or(Denial::NotLeader)?)
    }

    fn reply(&self) -> Result<Json<Room>> {
        Ok(Json(self.room.view(self.player.as_ref())?))
    }
}

async fn show(visit: Visit) -> Result<Json<Room>> {
    visit.reply()
}

async fn list(State(app): State<App>, visitor: Visitor) -> Result<Json<RoomList>> {
    let Some(player) = visitor.id() else { return Ok(Json::default()) };
    Ok(Json(RoomList { rooms: app.database.rooms(player).await? }))
}
