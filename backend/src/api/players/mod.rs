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
    api::{PersonChange, Profile, ProfileChange},
    names::{self, MAX_LOCATION, MAX_NAME},
};

use super::storing::Storing;
use crate::{
    database::{Player, Removable},
    error::{Error, Result},
    http::{Body, Client, Visitor, cookies},
    state::App,
};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/api/me", get(show).post(create).put(change).patch(change_person).delete(remove))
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
    storing: Storing,
    player: Player,
    Body(change): Body<ProfileChange>,
) -> Result<Json<Profile>> {
    let name = app.database.allowed_name(&player.id, &tidy_name(&change.name)?).await?;
    let location = tidy_location(&change.location)?;
    storing.a_few_rows(&player.id).await?;
    let changed = Player { id: player.id, name, location };
    app.database.change_profile(&changed, change.rename_scores).await?;
    Ok(Json(changed.into()))
}

async fn change_person(
    State(app): State<App>,
    storing: Storing,
    player: Player,
    Body(change): Body<PersonChange>,
) -> Result<Json<Profile>> {
    let change = PersonChange {
        name: tidy_name(&change.name)?,
        location: change.location.as_deref().map(tidy_location).transpose()?,
        former_name: change.former_name.as_deref().map(stored_name).transpose()?,
    };
    storing.a_few_rows(&player.id).await?;
    Ok(Json(app.database.change_person(&player, change).await?.into()))
}

async fn remove(
    State(app): State<App>,
    Extension(client): Extension<Client>,
    visitor: Visitor,
) -> Result<impl IntoResponse> {
    if let Some(player) = visitor.id() {
        app.database.remove(Removable::Player, player).await?;
    }
    Ok((
        StatusCode::NO_CONTENT,
        [(SET_COOKIE, cookies::set(cookies::PLAYER, "", &app.hosting.public_url, client.https))],
    ))
}

pub fn tidy_name(name: &str) -> Result<String> {
    names::tidy(name, MAX_NAME).map_err(|reason| Error::invalid("bad_name", reason.0))
}

/// For a name that games may be stored under already, which can be an invisible one.
pub(super) fn stored_name(name: &str) -> Result<String> {
    names::tidy_stored(name, MAX_NAME).map_err(|cause| Error::invalid("bad_name", cause.to_string()))
}

/// The person who acts: the one that a request names, or else the one that the profile does.
pub(super) async fn person(app: &App, player: &Player, named: Option<&str>) -> Result<String> {
    let name = named.map_or_else(|| Ok(tidy_name(&player.name).unwrap_or_default()), tidy_name)?;
    Ok(app.database.allowed_name(&player.id, &name).await?)
}

fn tidy_location(location: &str) -> Result<String> {
    names::tidy(location, MAX_LOCATION).map_err(|reason| Error::invalid("bad_location", reason.0))
}
