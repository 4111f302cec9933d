//! A player's own pictures.

use axum::{Json, extract::State, http::StatusCode, response::Response};
use serde::Deserialize;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use shared::{
    api::{PictureChange, ShapedPicture},
    names::{MAX_PICTURE_NAME, tidy},
    record::Id,
};

use super::{crop::AskedCrop, located, private_jpeg, uploads};
use crate::{
    api::storing::{Storing, check_uploads_are_on},
    database::{MAX_PICTURES, Player},
    error::{Error, Result},
    http::{Body, PathId, Visitor},
    state::{App, quotas::Kind},
};

const UNNAMED: &str = "My picture";
const KEEP: &str = "private, max-age=31536000, immutable";

#[derive(Deserialize)]
pub struct NewPicture {
    upload: Id,
    name: Option<String>,
    /// Without one, the centre square is taken.
    crop: Option<AskedCrop>,
}

pub async fn add(
    State(app): State<App>,
    storing: Storing,
    player: Player,
    Body(new): Body<NewPicture>,
) -> Result<(StatusCode, Json<ShapedPicture>)> {
    check_uploads_are_on(&app)?;
    let name = name(new.name.as_deref().unwrap_or_default())?;
    storing.check_room_for_picture(Kind::Picture, &player.id, 1).await?;
    let _turn = storing.turn(Some(0)).await?;
    let load = async {
        let original = app.database.original(&player.id, &new.upload).await?.ok_or_else(uploads::gone)?;
        new.crop.map_or(Ok(()), |crop| crop.check(&original)).map(|()| original)
    };
    let cropped = app.pictures.studio.crop_area(load, new.crop.map(AskedCrop::area)).await?;
    let (id, bytes) = (picture_id(&new, &name), cropped.jpeg.len() + cropped.thumbnail.len());
    let picture = storing
        .picture(Kind::Picture, &player.id, bytes, app.database.add_picture(&player.id, &id, &name, &cropped))
        .await?
        .ok_or_else(|| {
            let message =
                format!("You have {MAX_PICTURES} pictures, which is the limit. Delete one to add another.");
            Error::new(StatusCode::CONFLICT, "quota", message).with_value("most", MAX_PICTURES)
        })?;
    Ok((StatusCode::CREATED, Json(located(&app, picture))))
}

/// The same for the same request, so that one which is repeated after a lost reply makes one picture.
fn picture_id(new: &NewPicture, name: &str) -> Id {
    let crop = new.crop.map(AskedCrop::area);
    let digest = Sha256::digest(format!("{}\n{crop:?}\n{name}", new.upload));
    Id::from_bytes(std::array::from_fn(|index| digest[index]))
}

pub async fn list(State(app): State<App>, visitor: Visitor) -> Result<Json<Value>> {
    let pictures = match visitor.id() {
        Some(player) => app.database.own_pictures(player).await?,
        None => Vec::new(),
    };
    let pictures = Vec::from_iter(pictures.into_iter().map(|picture| located(&app, picture)));
    Ok(Json(json!({ "pictures": pictures })))
}

pub async fn rename(
    State(app): State<App>,
    visitor: Visitor,
    PathId(id): PathId,
    Body(change): Body<PictureChange>,
) -> Result<Json<ShapedPicture>> {
    let picture =
        app.database.rename_picture(visitor.id().ok_or_else(missing)?, &id, &name(&change.name)?).await?;
    Ok(Json(located(&app, picture.ok_or_else(missing)?)))
}

pub async fn delete(State(app): State<App>, visitor: Visitor, PathId(id): PathId) -> Result<StatusCode> {
    let player = visitor.id().ok_or_else(missing)?;
    let deleted = app.database.removing(|| app.database.delete_own_picture(player, &id)).await?;
    if deleted { Ok(StatusCode::NO_CONTENT) } else { Err(missing()) }
}

pub async fn image(State(app): State<App>, visitor: Visitor, PathId(id): PathId) -> Result<Response> {
    let jpeg = app.database.picture_image(visitor.id().ok_or_else(missing)?, &id).await?;
    Ok(private_jpeg(jpeg.ok_or_else(missing)?, KEEP))
}

pub async fn thumbnail(State(app): State<App>, visitor: Visitor, PathId(id): PathId) -> Result<Response> {
    let jpeg = app.database.picture_thumbnail(visitor.id().ok_or_else(missing)?, &id).await?;
    Ok(private_jpeg(jpeg.ok_or_else(missing)?, KEEP))
}

fn name(typed: &str) -> Result<String> {
    let name = tidy(typed, MAX_PICTURE_NAME).map_err(|refusal| Error::invalid("bad_name", refusal.0))?;
    Ok(if name.is_empty() { UNNAMED.to_owned() } else { name })
}

pub fn missing() -> Error {
    Error::not_found("There is no such picture. It may have been deleted.").with_reason("no_picture")
}
