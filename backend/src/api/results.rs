//! A player's own results, and replays.

use axum::{
    Json, Router,
    extract::{Query, State},
    http::StatusCode,
    routing::get,
};
use serde::Deserialize;
use shared::{
    api::{ResultList, Save},
    pictures::in_gallery,
    record::Origin,
};

use crate::{
    api::scores::listing,
    clock,
    error::{Error, Result},
    http::{PathId, Visitor},
    state::App,
    storage::Attempt,
};

pub fn routes() -> Router<App> {
    Router::new().route("/api/results", get(list).delete(clear)).route("/api/replays/{id}", get(replay))
}

#[derive(Deserialize)]
struct Filter {
    game: Option<String>,
}

async fn list(
    State(app): State<App>,
    visitor: Visitor,
    Query(filter): Query<Filter>,
) -> Result<Json<ResultList>> {
    let game = filter.game.as_deref().map(listing).transpose()?.map(|game| game.name);
    let results = match visitor.id() {
        Some(player) => app.storage.results(player, game).await?,
        None => Vec::new(),
    };
    Ok(Json(ResultList { results }))
}

async fn clear(State(app): State<App>, visitor: Visitor, Query(filter): Query<Filter>) -> Result<StatusCode> {
    let game = listing(filter.game.as_deref().unwrap_or_default())?;
    if let Some(player) = visitor.id() {
        app.storage.clear_results(player, game.name).await?;
    }
    Ok(StatusCode::NO_CONTENT)
}

async fn replay(State(app): State<App>, visitor: Visitor, PathId(id): PathId) -> Result<Json<Save>> {
    let missing = || Error::not_found("There is no such replay.");
    let stored = app.storage.record(&id).await?.ok_or_else(missing)?;
    let own = Some(&stored.player) == visitor.id();
    if !stored.result.as_ref().is_some_and(|result| own || result.ranked) {
        return Err(missing());
    }
    let mut save = stored.into_replay();
    if own {
        return Ok(Json(save));
    }
    let today = clock::today();
    if let Origin::Daily(day) = save.record.origin
        && day.saturating_add(1) >= today
    {
        let attempt = match visitor.id() {
            Some(player) => app.storage.attempt(player, &save.record).await?,
            None => Attempt::NotBegun,
        };
        // An attempt that was begun yesterday is ranked until today ends.
        if attempt == Attempt::Open || (attempt == Attempt::NotBegun && day >= today) {
            return Err(Error::new(
                StatusCode::FORBIDDEN,
                "play_first",
                "This is a daily board. Play it first, then watch others.",
            ));
        }
    }
    save.record.picture.take_if(|picture| !in_gallery(picture));
    Ok(Json(save))
}
