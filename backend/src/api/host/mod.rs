//! The host's page and what it asks for. To every other browser, none of it is there.

mod access;
mod actions;
mod backup;
mod lists;
mod status;

pub use access::IsHost;
use axum::{
    Router,
    middleware::from_fn_with_state,
    routing::{delete, get, patch},
};

use crate::state::App;

pub fn routes(app: &App) -> Router<App> {
    Router::new()
        .route("/api/host", get(status::show).delete(access::withdraw))
        .route("/api/host/backup", get(backup::download))
        .route("/api/host/names", get(lists::names))
        .route("/api/host/texts", get(lists::texts))
        .route("/api/host/scores", get(lists::scores))
        .route("/api/host/pictures", get(lists::pictures))
        .route("/api/host/pictures/{id}/image", get(lists::image))
        .route("/api/host/pictures/{id}/thumbnail", get(lists::thumbnail))
        .route("/api/host/players", get(lists::players))
        .route("/api/host/players/{id}/name", patch(actions::replace_name))
        .route("/api/host/{kind}/{id}", delete(actions::remove))
        .layer(from_fn_with_state(app.clone(), access::only_for_the_host))
        .route("/host", get(access::page))
}
