//! The server's copy of games in progress.

use axum::{Json, Router, extract::State, http::StatusCode, routing::get};
use shared::api::{Receipt, Save, SaveList};

use crate::{
    error::{Error, Result},
    http::{Body, PathId, Visitor},
    state::App,
    storage::{Intent, Player},
};

pub fn routes() -> Router<App> {
    Router::new().route("/api/saves", get(list)).route("/api/saves/{id}", get(show).put(keep).delete(remove))
}

async fn list(State(app): State<App>, visitor: Visitor) -> Result<Json<SaveList>> {
    let saves = match visitor.id() {
        Some(player) => app.storage.saves(player).await?,
        None => Vec::new(),
    };
    Ok(Json(SaveList { saves }))
}

async fn show(State(app): State<App>, visitor: Visitor, PathId(id): PathId) -> Result<Json<Save>> {
    let stored = app.storage.record(&id).await?.filter(|stored| Some(&stored.player) == visitor.id());
    Ok(Json(stored.ok_or_else(no_such_save)?.into_save()))
}

async fn keep(
    State(app): State<App>,
    PathId(id): PathId,
    player: Player,
    Body(save): Body<Save>,
) -> Result<Json<Receipt>> {
    if save.record.id != id {
        return Err(Error::bad_request("The record's id is not the one in the address."));
    }
    let submission = app.referee.check(player, save, Intent::Save).await?;
    let id = app.storage.submit(submission).await?.id;
    Ok(Json(Receipt { id, outcome: None, unranked: None, standings: Vec::new() }))
}

async fn remove(State(app): State<App>, visitor: Visitor, PathId(id): PathId) -> Result<StatusCode> {
    match app.storage.record(&id).await? {
        Some(stored) if Some(&stored.player) != visitor.id() => return Err(no_such_save()),
        Some(stored) => app.storage.drop_save(&stored.player, &id).await?,
        None => {}
    }
    Ok(StatusCode::NO_CONTENT)
}

fn no_such_save() -> Error {
    Error::not_found("There is no such saved game.")
}
