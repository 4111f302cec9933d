//! The anonymous player and their profile.

mod export;
mod link;

use axum::{
    Extension, Json, Router,
    extract::State,
    http::{StatusCode, header::SET_COOKIE},
    response::IntoResponse,
    routing::{get, post},
};
use shared::{
    api::{Profile, ProfileChange},
    names::{self, MAX_LOCATION},
};

use crate::{
    error::{Error, Result},
    http::{self, Body, Client, Visitor},
    referee::tidy_name,
    state::App,
    storage::Player,
};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/api/me", get(show).post(create).put(change).delete(remove))
        .route("/api/me/link-codes", post(link::offer))
        .route("/api/me/link", post(link::redeem))
        .route("/api/me/export.json", get(export::everything))
        .route("/api/me/scores.csv", get(export::scores))
}

impl From<Player> for Profile {
    fn from(Player { id, name, location }: Player) -> Self {
        Self { id: Some(id), name, location }
    }
}

async fn show(Visitor(player): Visitor) -> Json<Profile> {
    Json(player.map(Profile::from).unwrap_or_default())
}

async fn create(player: Player) -> Json<Profile> {
    Json(player.into())
}

async fn change(
    State(app): State<App>,
    player: Player,
    Body(change): Body<ProfileChange>,
) -> Result<Json<Profile>> {
    let name = tidy_name(&change.name)?;
    let location = names::tidy(&change.location, MAX_LOCATION)
        .map_err(|reason| Error::invalid("bad_location", reason.0))?;
    let changed = Player { id: player.id, name, location };
    app.storage.change_profile(&changed, change.rename_scores).await?;
    Ok(Json(changed.into()))
}

async fn remove(
    State(app): State<App>,
    Extension(client): Extension<Client>,
    visitor: Visitor,
) -> Result<impl IntoResponse> {
    if let Some(player) = visitor.id() {
        app.storage.remove_player(player).await?;
    }
    Ok((StatusCode::NO_CONTENT, [(SET_COOKIE, http::cookie("", client.https))]))
}
