//! The anonymous player and their profile.

mod session;

use axum::{Json, Router, extract::State, routing::get};
pub use session::{CookieJar, Player, Visitor};
use shared::{
    api::{Profile, ProfileChange},
    names::{self, MAX_LOCATION, MAX_NAME},
};

use crate::{
    app::App,
    error::{Error, Result},
    http::Body,
};

pub fn routes() -> Router<App> {
    Router::new().route("/api/me", get(show).post(create).put(change))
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

pub fn tidy_name(name: &str) -> Result<String> {
    names::tidy(name, MAX_NAME).map_err(|reason| Error::invalid("bad_name", reason.0))
}
