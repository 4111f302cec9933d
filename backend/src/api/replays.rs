//! Replays, and who may watch them.

use axum::{Json, Router, extract::State, http::StatusCode, routing::get};
use shared::{
    api::Save,
    daily,
    pictures::in_gallery,
    record::{Id, Origin},
};

use super::host::IsHost;
use crate::{
    clock,
    database::{Attempt, StoredGift},
    error::{Error, Result},
    http::{PathId, Visitor},
    ranking::{Barred, SavedGame},
    state::App,
};

pub fn routes() -> Router<App> {
    Router::new().route("/api/replays/{id}", get(replay))
}

async fn replay(
    State(app): State<App>,
    visitor: Visitor,
    IsHost(is_host): IsHost,
    PathId(id): PathId,
) -> Result<Json<Save>> {
    let missing = || Error::not_found("There is no such replay.").with_reason("no_replay");
    let Some(game) = app.database.record(&id).await? else {
        let in_a_room = app.database.lane_replay(&id, visitor.id().ok_or_else(missing)?).await?;
        return in_a_room.map(Json).ok_or_else(missing);
    };
    let own = Some(&game.player) == visitor.id();
    if let Some(gift) = solved_gift(&app, &game, visitor.id()).await? {
        let mut save = game.into_replay();
        save.record.picture = gift.board.picture;
        return Ok(Json(save));
    }
    if !game.result.as_ref().is_some_and(|result| own || result.ranked) {
        return Err(missing());
    }
    let mut save = game.into_replay();
    // The host has to be able to judge a score on today's board without playing it.
    if own || is_host {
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

/// The gift that a game has solved, if the viewer sent it.
async fn solved_gift(app: &App, game: &SavedGame, viewer: Option<&Id>) -> Result<Option<StoredGift>> {
    let (Origin::Challenge(id), Some(_)) = (&game.record.origin, &game.result) else { return Ok(None) };
    let gift = app.database.gift(id, viewer).await?;
    Ok(gift.filter(|gift| Some(&gift.player) == viewer && game.barred != Some(Barred::Removed)))
}
