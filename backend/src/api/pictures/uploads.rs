//! From a file or a link to a working copy.

use axum::{
    Extension, Json,
    extract::{Request, State},
    http::StatusCode,
    response::Response,
};
use pictures::WorkingCopy;
use serde::Serialize;
use shared::api::{Upload, UploadFromUrl};

use super::{
    private_jpeg,
    receive::{Content, Place, receive},
};
use crate::{
    database::Player,
    error::{Error, Result},
    http::{Client, PathId, Visitor, parse_json},
    state::App,
};

#[derive(Serialize)]
pub struct WithWarningCode {
    #[serde(flatten)]
    upload: Upload,
    warning_code: Option<&'static str>,
}

type Created = (StatusCode, Json<WithWarningCode>);

pub async fn from_file(
    State(app): State<App>,
    place: Place,
    player: Player,
    request: Request,
) -> Result<Created> {
    let studio = &app.pictures.studio;
    let copy = studio.prepare(receive(studio, place, request, Content::File).await?).await?;
    keep(&app, &player, copy).await
}

/// The body is read as a file is, since a `data:` URL is as large as one.
pub async fn from_url(
    State(app): State<App>,
    Extension(client): Extension<Client>,
    place: Place,
    player: Player,
    request: Request,
) -> Result<Created> {
    let (studio, own_site) = (&app.pictures.studio, client.origin(request.headers()));
    let intake = receive(studio, place, request, Content::Json).await?;
    let UploadFromUrl { url } = parse_json(intake.bytes())?;
    keep(&app, &player, studio.prepare_link_with_contact(url, Some(&own_site), intake).await?).await
}

async fn keep(app: &App, player: &Player, copy: WorkingCopy) -> Result<Created> {
    let id = app.database.add_upload(&player.id, &copy).await?;
    let warning_code = copy.warning_code();
    let WorkingCopy { width, height, suggested_crop, warning, .. } = copy;
    let (url, warning) = (format!("/api/uploads/{id}/image"), warning.map(str::to_owned));
    let upload = Upload { id, width, height, url, suggested_crop, warning };
    Ok((StatusCode::CREATED, Json(WithWarningCode { upload, warning_code })))
}

pub async fn image(State(app): State<App>, visitor: Visitor, PathId(id): PathId) -> Result<Response> {
    let jpeg = app.database.working_copy(visitor.id().ok_or_else(gone)?, &id).await?;
    Ok(private_jpeg(jpeg.ok_or_else(gone)?, "private, max-age=7200"))
}

pub fn gone() -> Error {
    Error::not_found("That upload has expired. Add the picture again.").with_reason("upload_expired")
}
