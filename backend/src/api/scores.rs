//! Takes results and serves the public tables.

use axum::{
    Json, Router,
    extract::{FromRequestParts, Query, State},
    http::{header::CONTENT_TYPE, request::Parts},
    response::{IntoResponse, Response},
    routing::get,
};
use serde::Deserialize;
use shared::{
    api::{Receipt, Save},
    daily,
    games::{GAMES, Listing},
};

use super::score_file;
use crate::{
    clock,
    error::{Error, Result},
    http::{Body, Visitor},
    state::App,
    storage::{Board, Intent, Player, Rows},
};

/// Skipping rows costs time. A player further down still sees their own rank.
const MAX_PAGE: u32 = 5_000;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/api/scores", get(table).post(submit))
        .route("/enyuksekskor.txt", get(score_file::serve))
        .route("/highest-score.txt", get(score_file::serve))
}

pub fn listing(name: &str) -> Result<&'static Listing> {
    Listing::find(name).ok_or_else(|| {
        let names: Vec<_> = GAMES.iter().map(|game| game.name).collect();
        Error::bad_request(format!("The game is one of: {}.", names.join(", ")))
    })
}

async fn submit(State(app): State<App>, player: Player, Body(save): Body<Save>) -> Result<Json<Receipt>> {
    let submission = app.referee.check(player, save, Intent::Score).await?;
    let kept = app.storage.submit(submission).await?;
    let result = kept.result.ok_or_else(|| Error::internal("a score was kept without its result"))?;

    Ok(Json(Receipt {
        id: kept.id,
        outcome: Some(result.outcome),
        unranked: result.unranked,
        standings: kept.standings,
    }))
}

#[derive(Deserialize)]
struct TableQuery {
    #[serde(default)]
    game: String,
    table: Option<String>,
    #[serde(default)]
    period: Period,
    day: Option<u32>,
    page: Option<u32>,
    #[serde(default)]
    rows: Shown,
    #[serde(default)]
    own: bool,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Period {
    Today,
    Week,
    #[default]
    All,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Shown {
    #[default]
    Best,
    Runs,
}

async fn table(
    State(app): State<App>,
    Query(query): Query<TableQuery>,
    mut parts: Parts,
) -> Result<Response> {
    let game = listing(&query.game)?;
    let table = query.table.as_deref().map_or(game.tables.first().copied(), |id| game.table(id));
    let table = table.ok_or_else(|| Error::bad_request("This game has no such table."))?;
    let page = query.page.unwrap_or(1);
    if !(1..=MAX_PAGE).contains(&page) {
        return Err(Error::bad_request(format!("The page is a number from 1 to {MAX_PAGE}.")));
    }
    let today = clock::today();
    let board = Board::new(game.name, table.id, query.day.unwrap_or(today));
    let rows = match (query.rows, query.period) {
        (Shown::Runs, _) => Rows::Runs,
        _ if table.id == daily::TABLE => Rows::BestOfAllTime,
        (Shown::Best, Period::All) => Rows::BestOfAllTime,
        (Shown::Best, Period::Week) => Rows::BestOfWeek(daily::week(today)),
        (Shown::Best, Period::Today) => Rows::BestOfDay(today),
    };

    let cached = app.pages.get(&app.storage, &board, rows, page).await?;
    if query.own
        && let Visitor(Some(player)) = Visitor::from_request_parts(&mut parts, &app).await?
    {
        let mut page = cached.page.clone();
        page.own = app.storage.own_score(&player.id, &board, rows).await?;
        return Ok(Json(page).into_response());
    }
    Ok(([(CONTENT_TYPE, "application/json")], cached.json.clone()).into_response())
}
