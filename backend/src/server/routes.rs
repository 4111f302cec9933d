//! The list of routes.

use axum::{
    Router,
    extract::State,
    http::{HeaderMap, Method, Uri},
    middleware::{from_fn, from_fn_with_state},
    response::{IntoResponse, Response},
};
use tower_http::catch_panic::CatchPanicLayer;

use crate::{
    api::{
        challenges, definitions, gifts, groups, health, host, pictures, players, previews, qr, replays,
        results, rooms, saves, scores, sync,
    },
    error::Error,
    http,
    state::App,
};

pub fn router(app: &App) -> Router {
    let routes = Router::new()
        .merge(health::routes())
        .merge(host::routes(app))
        .merge(players::routes())
        .merge(saves::routes())
        .merge(scores::routes())
        .merge(results::routes())
        .merge(replays::routes())
        .merge(sync::routes())
        .merge(challenges::routes())
        .merge(gifts::routes())
        .merge(groups::routes())
        .merge(rooms::routes())
        .merge(qr::routes())
        .merge(previews::routes())
        .merge(definitions::routes())
        .layer(from_fn(http::deadline))
        .merge(pictures::routes())
        .fallback(page_or_file)
        .layer(CatchPanicLayer::custom(|_| Error::internal("a handler panicked").into_response()))
        .layer(from_fn_with_state(app.clone(), http::frame))
        .with_state(app.clone());
    http::base::under(&app.hosting.public_url.base, routes)
}

async fn page_or_file(State(app): State<App>, method: Method, uri: Uri, headers: HeaderMap) -> Response {
    http::site::serve_under(&app.hosting.public_url.base, &method, &uri, &headers)
}
