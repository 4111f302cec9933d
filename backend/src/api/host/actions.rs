//! What the host changes and removes. Each can be sent twice.

use axum::{
    extract::{Path, State, rejection::PathRejection},
    http::StatusCode,
};
use shared::{api::NameReplacement, record::Id};

use crate::{
    api::players::tidy_name,
    database::Removable,
    error::{Error, Result},
    http::{Body, PathId, site},
    state::App,
};

pub async fn replace_name(
    State(app): State<App>,
    PathId(player): PathId,
    Body(change): Body<NameReplacement>,
) -> Result<StatusCode> {
    let missing = || Error::not_found("That player has no such name any more.").with_reason("no_such_name");
    // No stored name has one, and PostgreSQL would take it for a fault.
    if change.former_name.contains('\0') {
        return Err(missing());
    }
    let (former, name) = (&change.former_name, tidy_name(&change.name)?);
    let is_done = app.database.replace_name(&player, former, &name).await?
        || app.database.allowed_name(&player, former).await? == name;
    if is_done { Ok(StatusCode::NO_CONTENT) } else { Err(missing()) }
}

pub async fn remove(
    State(app): State<App>,
    path: Result<Path<(Removable, Id)>, PathRejection>,
) -> Result<StatusCode> {
    let Path((kind, id)) = path.map_err(|_| site::nothing_here())?;
    app.database.remove(kind, &id).await?;
    Ok(StatusCode::NO_CONTENT)
}
