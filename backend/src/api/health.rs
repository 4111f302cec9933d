//! Whether the server works, for programs that watch it.

use axum::{Router, extract::State, routing::get};

use crate::{
    error::Result,
    state::{App, quotas::USUAL_GAME_BYTES},
};

pub fn routes() -> Router<App> {
    Router::new().route("/healthz", get(reads)).route("/healthz/writes", get(writes))
}

async fn reads(State(app): State<App>) -> Result<&'static str> {
    app.database.revision().await?;
    Ok("ok\n")
}

async fn writes(State(app): State<App>) -> Result<&'static str> {
    app.database.try_a_write().await?;
    app.quotas.servers_room_for_games().await?.holds(USUAL_GAME_BYTES)?;
    Ok("ok\n")
}
