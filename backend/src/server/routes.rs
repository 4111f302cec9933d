//! The list of routes, and the chores that run beside them.

use std::time::Duration;

use axum::{
    Router,
    extract::State,
    middleware::{from_fn, from_fn_with_state},
    response::IntoResponse,
    routing::get,
};
use tower_http::catch_panic::CatchPanicLayer;

use crate::{
    api::{
        challenges, definitions, gifts, groups, pictures, players, previews, qr, replays, results, rooms,
        saves, scores, sync,
    },
    error::{Error, Result},
    http,
    state::App,
};

const SWEEP_INTERVAL: Duration = Duration::from_secs(600);

pub fn router(app: &App) -> Router {
    Router::new()
        .route("/healthz", get(health))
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
        .fallback(http::site::serve)
        .layer(CatchPanicLayer::custom(|_| Error::internal("a handler panicked").into_response()))
        .layer(from_fn_with_state(app.clone(), http::frame))
        .with_state(app.clone())
}

async fn health(State(app): State<App>) -> Result<&'static str> {
    app.database.revision().await?;
    Ok("ok\n")
}

/// Clears away what has expired, for as long as the server runs.
pub async fn sweep(app: App) {
    loop {
        for swept in [pictures::sweep(&app).await, app.database.sweep().await.map_err(Error::from)] {
            if let Err(error) = swept {
                tracing::warn!(cause = error.detail(), "expired data could not be cleared");
            }
        }
        tokio::time::sleep(SWEEP_INTERVAL).await;
    }
}
