//! The server's copy of games in progress.

use axum::{
    Json, Router,
    extract::State,
    http::StatusCode,
    routing::{get, post},
};
use shared::{
    api::{KeptGame, NewEvents, Save, SaveList},
    daily::UtcOffset,
    record::Id,
};

use super::{
    causes::sentence,
    players::{stored_name, tidy_name},
    storing::Storing,
};
use crate::{
    database::{Kept, Player},
    error::{Error, Result},
    http::{Body, PathId, Visitor},
    ranking::{self, Intent, Refusal, Sender, Stage, Submitted},
    state::App,
};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/api/saves", get(list))
        .route("/api/saves/{id}", get(show).put(keep).patch(extend).delete(remove))
        .route("/api/saves/{id}/deletion", post(give_up))
}

/// Checks a record and keeps it, as a save or as a score.
pub async fn submit(
    app: &App,
    storing: Storing,
    player: Player,
    sender: Sender,
    save: Save,
    intent: Intent,
    utc_offset: Option<UtcOffset>,
) -> Result<Json<KeptGame>> {
    let tidy = if sender == Sender::Syncing { stored_name } else { tidy_name };
    let name = match tidy(&save.name)? {
        name if name.is_empty() && sender == Sender::Plain => player.name,
        name => name,
    };
    let submitted = app.referee.check(player.id, Save { name, ..save }, intent, sender).await?;
    let room = storing.room_for_games(&submitted.player).await?;
    let Kept { game, standings, level_standings, added_bytes } =
        match app.database.submit(Submitted { utc_offset, ..submitted }, room.bytes).await? {
            Err(Refusal::NoRoom) => return Err(room.beyond.into()),
            kept => kept?,
        };
    storing.charge_for_games(&game.player, added_bytes);
    let result = game.result.filter(|_| intent != Intent::Save);
    let unranked = result.as_ref().and_then(|result| result.unranked);
    Ok(Json(KeptGame {
        id: game.record.id,
        outcome: result.map(|result| result.outcome),
        unranked: unranked.map(sentence),
        unranked_code: unranked.map(|reason| reason.code().to_owned()),
        standings,
        level_standings,
        origin: game.record.origin,
        name: game.name,
        events: game.record.events.len(),
        changed: game.changed,
        deleted: game.stage == Stage::GivenUp,
    }))
}

async fn list(State(app): State<App>, visitor: Visitor) -> Result<Json<SaveList>> {
    let saves = match visitor.id() {
        Some(player) => app.database.saves(player).await?,
        None => Vec::new(),
    };
    Ok(Json(SaveList { saves: saves.into_iter().map(|(header, _)| header).collect() }))
}

async fn show(State(app): State<App>, visitor: Visitor, PathId(id): PathId) -> Result<Json<Save>> {
    let game = app.database.record(&id).await?.filter(|game| Some(&game.player) == visitor.id());
    Ok(Json(game.ok_or_else(no_such_save)?.into_save()))
}

async fn keep(
    State(app): State<App>,
    PathId(id): PathId,
    storing: Storing,
    player: Player,
    sender: Sender,
    Body(save): Body<Save>,
) -> Result<Json<KeptGame>> {
    submit(&app, storing, player, sender, with_id(save, &id)?, Intent::Save, None).await
}

async fn extend(
    State(app): State<App>,
    PathId(id): PathId,
    storing: Storing,
    Visitor(player): Visitor,
    Body(new): Body<NewEvents>,
) -> Result<Json<KeptGame>> {
    let out_of_step = || {
        let message = "The server does not have the moves before these. Send the whole game.";
        Error::new(StatusCode::CONFLICT, "out_of_step", message)
    };
    let player = player.ok_or_else(out_of_step)?;
    let game =
        app.database.record(&id).await?.filter(|game| game.player == player.id).ok_or_else(out_of_step)?;
    let saved_at = new.saved_at;
    let record = ranking::append(&game.record, new).ok_or_else(out_of_step)?;
    submit(
        &app,
        storing,
        player,
        Sender::Syncing,
        Save { record, saved_at, name: game.name },
        Intent::Save,
        None,
    )
    .await
}

async fn give_up(
    State(app): State<App>,
    PathId(id): PathId,
    storing: Storing,
    player: Player,
    Body(save): Body<Save>,
) -> Result<Json<KeptGame>> {
    submit(&app, storing, player, Sender::Syncing, with_id(save, &id)?, Intent::Delete, None).await
}

async fn remove(State(app): State<App>, visitor: Visitor, PathId(id): PathId) -> Result<StatusCode> {
    match app.database.record(&id).await? {
        Some(game) if Some(&game.player) != visitor.id() => return Err(no_such_save()),
        Some(game) => app.database.even_on_a_full_disk(|| app.database.drop_save(&game.player, &id)).await?,
        None => {}
    }
    Ok(StatusCode::NO_CONTENT)
}

fn with_id(save: Save, id: &Id) -> Result<Save> {
    if save.record.id == *id {
        Ok(save)
    } else {
        Err(Error::bad_request("The record's id is not the one in the address."))
    }
}

fn no_such_save() -> Error {
    Error::not_found("There is no such saved game.")
}
