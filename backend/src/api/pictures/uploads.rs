//! From a file or a link to a working copy.

use std::sync::atomic::Ordering::Relaxed;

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
    receive::{Content, Received, receive},
};
use crate::{
    api::storing::Storing,
    clock,
    database::Player,
    error::{Error, Result},
    http::{Client, PathId, Visitor, parse_json},
    state::{App, quotas::Kind},
};

#[derive(Serialize)]
pub struct WithWarningCode {
    #[serde(flatten)]
    upload: Upload,
    warning_code: Option<&'static str>,
}

type Created = (StatusCode, Json<WithWarningCode>);

pub async fn from_file(State(app): State<App>, request: Request) -> Result<Created> {
    let Received { player, storing, intake, turn: _turn } = receive(&app, request, Content::File).await?;
    keep(&app, &storing, &player, app.pictures.studio.prepare(intake).await?).await
}

/// The body is read as a file is, since a `data:` URL is as large as one.
pub async fn from_url(
    State(app): State<App>,
    Extension(client): Extension<Client>,
    request: Request,
) -> Result<Created> {
    let own_site = app.hosting.public_url.address_or(&client.origin(request.headers()));
    let Received { player, storing, intake, turn: _turn } = receive(&app, request, Content::Json).await?;
    let UploadFromUrl { url } = parse_json(intake.bytes())?;
    let copy = app.pictures.studio.prepare_link_with_contact(url, Some(&own_site), intake).await?;
    keep(&app, &storing, &player, copy).await
}

async fn keep(app: &App, storing: &Storing, player: &Player, copy: WorkingCopy) -> Result<Created> {
    let bytes = copy.jpeg.len() + copy.sharper.as_ref().map_or(0, Vec::len);
    let id =
        storing.picture(Kind::Upload, &player.id, bytes, app.database.add_upload(&player.id, &copy)).await?;
    app.pictures.latest_upload.fetch_max(clock::now(), Relaxed);
    let warning_code = copy.warning_code();
    let WorkingCopy { width, height, suggested_crop, warning, .. } = copy;
    let (url, warning) =
        (app.hosting.public_url.path(&format!("/api/uploads/{id}/image")), warning.map(str::to_owned));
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
