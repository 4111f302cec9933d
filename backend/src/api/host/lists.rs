//! What the host looks through.

use std::collections::HashSet;

use axum::{
    Json,
    extract::{Query, State},
    http::header::CONTENT_TYPE,
    response::{IntoResponse, Response},
};
use serde::Deserialize;
use shared::{
    api::{PlayerStorage, RecentName, RecentPicture, RecentText, TopScore},
    record::Id,
};

use crate::{
    api::{pictures::no_such_picture, scores::listing},
    database::{SharedImage, StoredName},
    error::Result,
    http::PathId,
    state::App,
};

const ROWS: u32 = 200;
/// Among so many results and profiles the latest names are looked for.
const NAMES_READ: u32 = 5_000;
const ROWS_A_TABLE: u32 = 5;

/// Each person once, with their latest ranked result if they have one.
pub async fn names(State(app): State<App>) -> Result<Json<Vec<RecentName>>> {
    let mut names = app.database.recent_names(NAMES_READ).await?;
    names.sort_by_key(|row| row.result.is_none());
    let mut seen = HashSet::new();
    names.retain(|row| seen.insert((row.player.clone(), row.name.clone())));
    names.sort_by_key(|row| -row.at);
    let listed = |StoredName { at, player, name, location, result, .. }| RecentName {
        at,
        player,
        name,
        location,
        result,
    };
    Ok(Json(names.into_iter().take(ROWS as usize).map(listed).collect()))
}

pub async fn texts(State(app): State<App>) -> Result<Json<Vec<RecentText>>> {
    Ok(Json(app.database.recent_texts(ROWS).await?))
}

#[derive(Deserialize)]
pub struct Game {
    #[serde(default)]
    game: String,
}

pub async fn scores(
    State(app): State<App>,
    Query(Game { game }): Query<Game>,
) -> Result<Json<Vec<TopScore>>> {
    Ok(Json(app.database.top_scores(listing(&game)?, ROWS_A_TABLE).await?))
}

pub async fn players(State(app): State<App>) -> Result<Json<Vec<PlayerStorage>>> {
    Ok(Json(app.database.largest_players(ROWS).await?))
}

pub async fn pictures(State(app): State<App>) -> Result<Json<Vec<RecentPicture>>> {
    Ok(Json(app.database.recent_pictures(ROWS).await?))
}

pub async fn image(State(app): State<App>, PathId(id): PathId) -> Result<Response> {
    jpeg(&app, &id, SharedImage::Whole).await
}

pub async fn thumbnail(State(app): State<App>, PathId(id): PathId) -> Result<Response> {
    jpeg(&app, &id, SharedImage::Thumbnail).await
}

async fn jpeg(app: &App, id: &Id, which: SharedImage) -> Result<Response> {
    let jpeg = app.database.lent_image(id.as_str(), which).await?.ok_or_else(no_such_picture)?;
    Ok(([(CONTENT_TYPE, "image/jpeg")], jpeg).into_response())
}
