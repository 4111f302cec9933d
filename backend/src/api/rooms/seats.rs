//! Joining a room, and changing or leaving a seat in it.

use axum::{
    Json,
    extract::{Path, State},
    http::StatusCode,
};
use serde::Deserialize;
use shared::api::{self, SeatChange};

use super::Visit;
use crate::{
    api::{
        players::{person, tidy_name},
        storing::Storing,
    },
    database::Player,
    error::{Error, Result},
    http::Body,
    state::App,
    together::Room,
};

#[derive(Deserialize)]
pub struct Address {
    seat: u32,
}

/// The others must be able to tell who it is.
fn not_empty(name: String) -> Result<String> {
    if name.is_empty() {
        Err(Error::invalid("bad_name", "A player in a room needs a name."))
    } else {
        Ok(name)
    }
}

/// The room is looked for first, so that a wrong code makes no player.
pub async fn join(
    State(app): State<App>,
    storing: Storing,
    visit: Visit,
    player: Player,
    Body(change): Body<SeatChange>,
) -> Result<Json<api::Room>> {
    let person = not_empty(person(&app, &player, change.name.as_deref()).await?)?;
    storing.a_few_rows(&player.id).await?;
    let join = |room: &mut Room, now| {
        let seat = room.join(&player.id, &person, now)?;
        change.racing.map_or(Ok(()), |racing| room.set_racing(&player.id, seat, racing, now))
    };
    visit.room.change(&player.id, join).await??;
    Visit { player: Some(player.id), ..visit }.reply()
}

pub async fn change(
    State(app): State<App>,
    visit: Visit,
    Path(Address { seat }): Path<Address>,
    Body(change): Body<SeatChange>,
) -> Result<Json<api::Room>> {
    let player = visit.player()?;
    let name = match change.name {
        Some(name) => Some(not_empty(app.database.allowed_name(player, &tidy_name(&name)?).await?)?),
        None => None,
    };
    let change = |room: &mut Room, now| {
        name.map_or(Ok(()), |name| room.rename(player, seat, &name, now))?;
        change.racing.map_or(Ok(()), |racing| room.set_racing(player, seat, racing, now))
    };
    visit.room.change(player, change).await??;
    visit.reply()
}

pub async fn vacate(visit: Visit, Path(Address { seat }): Path<Address>) -> Result<StatusCode> {
    let player = visit.player()?;
    visit.room.change(player, |room, now| room.vacate(player, seat, now)).await??;
    Ok(StatusCode::NO_CONTENT)
}
