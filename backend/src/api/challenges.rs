//! Links that give a friend the very same board. Whoever has a challenge's id may read it.

use axum::{
    Json, Router,
    extract::State,
    http::{StatusCode, header::CONTENT_TYPE},
    response::IntoResponse,
    routing::get,
};
use serde_json::{Value, json};
use shared::{
    api::{NewChallenge, ShapedChallenge},
    games,
    pictures::in_gallery,
};

use crate::{
    database::{Player, SharedImage},
    error::{Error, Result},
    http::{Body, PathId, Visitor},
    ranking::Barred,
    state::App,
};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/api/challenges", get(list).post(create))
        .route("/api/challenges/{id}", get(show).delete(withdraw))
        .route("/api/challenges/{id}/picture", get(|app, id| image(app, id, SharedImage::Whole)))
        .route("/api/challenges/{id}/thumbnail", get(|app, id| image(app, id, SharedImage::Thumbnail)))
}

async fn create(
    State(app): State<App>,
    player: Player,
    Body(new): Body<NewChallenge>,
) -> Result<Json<ShapedChallenge>> {
    let game = app.database.record(&new.record).await?;
    let game = game.filter(|game| game.player == player.id && game.result.is_some());
    let game = game.ok_or_else(|| Error::not_found("You have no such result.").with_reason("no_result"))?;
    if game.barred == Some(Barred::Removed) {
        return Err(Error::not_found("The site's operator removed this score, so it cannot be sent.")
            .with_reason("score_removed"));
    }
    let mut record = game.into_replay().record;
    let picture = record.picture.take().filter(|picture| new.share_picture || in_gallery(picture));
    let settings = app.referee.run(move || games::rematch(&record)).await??;
    let id =
        app.database.add_challenge(&player.id, &new.record, &settings, &picture.unwrap_or_default()).await?;
    show(State(app), PathId(id)).await
}

async fn list(State(app): State<App>, visitor: Visitor) -> Result<Json<Value>> {
    let challenges = match visitor.id() {
        Some(player) => app.database.challenges(player).await?,
        None => Vec::new(),
    };
    Ok(Json(json!({ "challenges": challenges })))
}

async fn show(State(app): State<App>, PathId(id): PathId) -> Result<Json<ShapedChallenge>> {
    Ok(Json(app.database.challenge(&id).await?.ok_or_else(gone)?))
}

async fn withdraw(State(app): State<App>, visitor: Visitor, PathId(id): PathId) -> Result<StatusCode> {
    if let Some(player) = visitor.id() {
        app.database.withdraw_challenge(player, &id).await?;
    }
    match app.database.challenge(&id).await? {
        Some(_) => Err(Error::not_found("You have sent no such challenge.")),
        None => Ok(StatusCode::NO_CONTENT),
    }
}

/// Never cached, so that withdrawing the challenge takes effect at once.
async fn image(State(app): State<App>, PathId(id): PathId, which: SharedImage) -> Result<impl IntoResponse> {
    Ok(([(CONTENT_TYPE, "image/jpeg")], app.database.shared_image(&id, which).await?.ok_or_else(gone)?))
}

fn gone() -> Error {
    Error::not_found("This challenge has been withdrawn, or its link is incomplete.")
        .with_reason("no_challenge")
}
