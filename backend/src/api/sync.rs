//! What a browser asks to learn what is new. Both replies are small while little is.

use axum::{
    Extension, Json, Router,
    extract::{Query, State},
    http::StatusCode,
    response::{IntoResponse, Response},
    routing::get,
};
use serde::{Deserialize, Serialize};
use shared::{
    api::{Overview, ResultPage, ResultTotals},
    games::{self, Listing},
    record::Id,
};
use tower_http::compression::CompressionLayer;

use super::host::IsHost;
use crate::{
    clock,
    database::Player,
    error::{Error, Result},
    http::{Visitor, Whoever},
    secrets,
    state::{App, client::Client},
};

const PAGE_RESULTS: usize = 2_000;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/api/sync", get(overview))
        .route("/api/sync/results", get(results))
        .layer(CompressionLayer::new())
}

#[derive(Deserialize)]
struct Known {
    version: Option<String>,
}

async fn overview(
    State(app): State<App>,
    Whoever(player): Whoever,
    is_host: IsHost,
    Extension(client): Extension<Client>,
    Query(known): Query<Known>,
) -> Result<Response> {
    let today = clock::today();
    let mut overview = match player {
        Some(player) => overview_of(&app, player, today).await?,
        None => Overview { today, ..Overview::default() },
    };
    overview.uploads_off = !app.hosting.uploads;
    overview.public_url = app.hosting.public_url.address().unwrap_or_default();
    overview.network_url = is_host.network_url(&app, &client).unwrap_or_default();
    overview.is_host = is_host.0;
    overview.version = version(&overview)?;
    Ok(if known.version.as_ref() == Some(&overview.version) {
        StatusCode::NO_CONTENT.into_response()
    } else {
        Json(overview).into_response()
    })
}

async fn overview_of(app: &App, player: Player, today: u32) -> Result<Overview> {
    let (database, mut dailies) = (&app.database, Vec::new());
    // In the east it may be tomorrow already.
    for day in today.saturating_sub(1)..=today + 1 {
        for seed in Listing::all().filter_map(|game| games::daily_seed(game.name, day)) {
            dailies.extend(database.daily_attempts(&player.id, day, seed).await?);
        }
    }
    Ok(Overview {
        today,
        renamings: database.renamings(&player.id).await?,
        saves: database.saves(&player.id).await?,
        dailies,
        results: database.result_totals(&player.id).await?,
        pictures: version(&(&app.hosting.public_url.base, database.own_pictures(&player.id).await?))?,
        has_company: database.has_company(&player.id).await?,
        profile: player.into(),
        ..Overview::default()
    })
}

fn version(value: &impl Serialize) -> Result<String> {
    Ok(secrets::hash(&serde_json::to_string(value).map_err(Error::internal)?))
}

#[derive(Deserialize)]
struct Cursor {
    changed: Option<i64>,
    id: Option<Id>,
}

async fn results(
    State(app): State<App>,
    visitor: Visitor,
    Query(cursor): Query<Cursor>,
) -> Result<Json<ResultPage>> {
    let Some(player) = visitor.id() else {
        return Ok(Json(ResultPage { results: Vec::new(), totals: ResultTotals::default() }));
    };
    let after = (cursor.changed.unwrap_or(-1), cursor.id.as_ref().map_or("", Id::as_str));
    let results = app.database.changed_results(player, after, PAGE_RESULTS).await?;
    Ok(Json(ResultPage { results, totals: app.database.result_totals(player).await? }))
}
