//! A player's own results.

use axum::{
    Router,
    body::Body,
    extract::{Query, State},
    http::{
        HeaderMap, StatusCode,
        header::{CONTENT_TYPE, ETAG, IF_NONE_MATCH},
    },
    response::{IntoResponse, Response},
    routing::get,
};
use futures_util::{Stream, StreamExt, stream};
use serde::Deserialize;
use shared::{
    api::{OwnResult, PersonalResult},
    record::Id,
};
use tower_http::compression::CompressionLayer;

use super::{players::stored_name, scores::listing};
use crate::{
    database::{Database, Listed},
    error::{Error, Result},
    http::Visitor,
    secrets,
    state::App,
};

/// The most results that the list has.
pub const MAX_LISTED: usize = 20_000;
/// A reader that is slow holds no more than one page.
const PAGE_RESULTS: usize = 250;

pub fn routes() -> Router<App> {
    Router::new().route("/api/results", get(list).delete(clear)).layer(CompressionLayer::new())
}

#[derive(Deserialize)]
struct Filter {
    game: Option<String>,
    /// For clearing: one person's results alone.
    name: Option<String>,
}

async fn list(
    State(app): State<App>,
    visitor: Visitor,
    Query(filter): Query<Filter>,
    headers: HeaderMap,
) -> Result<Response> {
    let game = filter.game.as_deref().map(listing).transpose()?.map(|game| game.name);
    let totals = match visitor.id() {
        Some(player) => Some((player, app.database.result_totals(player).await?)),
        None => None,
    };
    let version = secrets::hash(&format!("{totals:?} {game:?}"));
    // Weak, because one tag stands for both encodings.
    let tag = [(ETAG, format!("W/\"{version}\""))];
    if headers
        .get_all(IF_NONE_MATCH)
        .iter()
        .any(|tags| tags.to_str().is_ok_and(|tags| tags.contains(&version)))
    {
        return Ok((StatusCode::NOT_MODIFIED, tag).into_response());
    }
    let pages = pages(app.database.clone(), visitor.id().cloned(), Listed::Statistics(game));
    let items = pages.take(MAX_LISTED / PAGE_RESULTS).enumerate().map(|(index, page)| {
        let page: Vec<OwnResult> = page?.into_iter().map(own_result).collect();
        let array = serde_json::to_string(&page).map_err(Error::internal)?;
        Ok::<_, Error>(format!("{}{}", if index == 0 { "" } else { "," }, &array[1..array.len() - 1]))
    });
    let text = |text: &str| stream::iter([Ok(text.to_owned())]);
    let body = Body::from_stream(text(r#"{"results":["#).chain(items).chain(text("]}")));
    Ok((tag, [(CONTENT_TYPE, "application/json")], body).into_response())
}

/// A player's results, the latest first. Each page is read when it is wanted, and none is empty.
pub fn pages(
    database: Database,
    player: Option<Id>,
    listed: Listed<'static>,
) -> impl Stream<Item = Result<Vec<PersonalResult>>> {
    stream::try_unfold((database, player, None), move |(database, player, last)| async move {
        let Some(id) = &player else { return Ok(None) };
        let page = database.latest_results(id, listed, Option::as_ref(&last), PAGE_RESULTS).await?;
        Ok(page.last().cloned().map(|last| (page, (database, player, Some(last)))))
    })
}

pub fn own_result(result: PersonalResult) -> OwnResult {
    let PersonalResult { id, game, settings, origin, outcome, ranked, finished_at, .. } = result;
    OwnResult { id, game, settings, origin, outcome, ranked, at: finished_at }
}

async fn clear(State(app): State<App>, visitor: Visitor, Query(filter): Query<Filter>) -> Result<StatusCode> {
    let game = listing(filter.game.as_deref().unwrap_or_default())?;
    let person = filter.name.as_deref().map(stored_name).transpose()?;
    if let Some(player) = visitor.id() {
        app.database.removing(|| app.database.clear_results(player, game.name, person.as_deref())).await?;
    }
    Ok(StatusCode::NO_CONTENT)
}
