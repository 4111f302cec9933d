//! Replays, and who may watch them.

use axum::{Json, Router, extract::State, http::StatusCode, routing::get};
use shared::{api::Save, daily, pictures::in_gallery, record::Origin};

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
    let now = clock::now();
    if let Origin::Daily(day) = save.record.origin
        && !daily::has_closed(day, now)
    {
        let attempt = match visitor.id() {
            Some(player) => app.database.attempt(player, &save.record).await?,
            None => Attempt::NotBegun,
        };
        // A board can be begun while its day lasts anywhere, and finished until its table closes.
        let can_be_begun = day >= *daily::current_days(now).start();
        if attempt == Attempt::Open || (attempt == Attempt::NotBegun && can_be_begun) {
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
