//! Replays, and who may watch them.

use axum::{Json, Router, extract::State, http::StatusCode, routing::get};
use shared::{api::Save, pictures::in_gallery, record::Origin};

use crate::{
    clock,
    database::Attempt,
    error::{Error, Result},
    http::{PathId, Visitor},
    state::App,
};

pub fn routes() -> Router<App> {
    Router::new().route("/api/replays/{id}", get(replay))
}

async fn replay(State(app): State<App>, visitor: Visitor, PathId(id): PathId) -> Result<Json<Save>> {
    let missing = || Error::not_found("There is no such replay.").with_reason("no_replay");
    let game = app.database.record(&id).await?.ok_or_else(missing)?;
    let own = Some(&game.player) == visitor.id();
    if !game.result.as_ref().is_some_and(|result| own || result.ranked) {
        return Err(missing());
    }
    let mut save = game.into_replay();
    if own {
        return Ok(Json(save));
    }
    let today = clock::today();
    if let Origin::Daily(day) = save.record.origin
        && day.saturating_add(1) >= today
    {
        let attempt = match visitor.id() {
            Some(player) => app.database.attempt(player, &save.record).await?,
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
