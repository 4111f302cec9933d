//! Short definitions of the word game's words.

use axum::Router;

use crate::app::App;

pub fn routes() -> Router<App> {
    Router::new()
}
