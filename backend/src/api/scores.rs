//! Takes results and serves the public tables.

use axum::{
    Json, Router,
    extract::{FromRequestParts, Query, State},
    http::{header::CONTENT_TYPE, request::Parts},
    response::{IntoResponse, Response},
    routing::get,
};
use serde::{Deserialize, Serialize};
use shared::{
    api::{KeptGame, Save, ScorePage, Turnout},
    daily::{self, UtcOffset},
    games::Listing,
};

use super::{players::stored_name, saves, score_file, storing::Storing};
use crate::{
    clock,
    database::{Leaderboard, Player, Rows},
    error::{Error, Result},
    http::{Body, Visitor},
    ranking::{Intent, Sender},
    state::App,
    together::Denial,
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
        let names: Vec<_> = Listing::all().map(|game| game.name).collect();
        Error::bad_request(format!("The game is one of: {}.", names.join(", ")))
    })
}

#[derive(Deserialize)]
struct Whereabouts {
    utc_offset: Option<UtcOffset>,
}

async fn submit(
    State(app): State<App>,
    storing: Storing,
    player: Player,
    sender: Sender,
    Query(Whereabouts { utc_offset }): Query<Whereabouts>,
    Body(save): Body<Save>,
) -> Result<Json<KeptGame>> {
    saves::submit(&app, storing, player, sender, save, Intent::Score, utc_offset).await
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
    /// With `own`: which of the player's persons is asking.
    name: Option<String>,
    /// Narrows the table to the members of one of the asker's groups.
    group: Option<String>,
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

/// The reply with `own=true`, or with a group.
#[derive(Serialize)]
struct OwnPage {
    #[serde(flatten)]
    page: ScorePage,
    #[serde(flatten)]
    turnout: Turnout,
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
    let board = Leaderboard::new(game.name, table.id, query.day.unwrap_or(today));
    let rows = match (query.rows, query.period) {
        (Shown::Runs, _) => Rows::Runs,
        _ if table.id == daily::TABLE => Rows::BestOfAllTime,
        (Shown::Best, Period::All) => Rows::BestOfAllTime,
        (Shown::Best, Period::Week) => Rows::BestOfWeek(daily::week(today)),
        (Shown::Best, Period::Today) => Rows::BestOfDay(today),
    };

    if query.group.is_none() && !query.own {
        let cached = app.pages.get(&app.database, &board, rows, page).await?;
        return Ok(([(CONTENT_TYPE, "application/json")], cached.json.clone()).into_response());
    }
    let Visitor(player) = Visitor::from_request_parts(&mut parts, &app).await?;
    // Without a name it is whoever the profile names, or any of the player's persons if it names nobody.
    let person = query.name.as_deref().map(stored_name).transpose()?;
    let person = person.or(player.as_ref().map(|player| player.name.clone()).filter(|name| !name.is_empty()));
    let (database, person) = (&app.database, person.as_deref());

    let Some(group) = query.group else {
        let mut page = app.pages.get(database, &board, rows, page).await?.page.clone();
        if let Some(player) = player {
            page.own = database.own_score(&player.id, person, &board, rows).await?;
        }
        let turnout = Turnout { persons: database.persons_on(&board).await? };
        return Ok(Json(OwnPage { page, turnout }).into_response());
    };
    let (group, player) = group.parse().ok().zip(player).ok_or(Denial::NoGroup)?;
    database.group(&group, &player.id).await?.ok_or(Denial::NoGroup)?;
    let mut page = database.group_page(&group, &board, rows, page).await?;
    if query.own {
        page.own = database.own_group_score(&group, &player.id, person, &board, rows).await?;
    }
    let turnout = Turnout { persons: database.members_on(&group, &board).await? };
    Ok(Json(OwnPage { page, turnout }).into_response())
}
