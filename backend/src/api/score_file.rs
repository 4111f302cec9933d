//! Serves the swap puzzle's highest-score file.

use axum::{
    body::Bytes,
    extract::{Query, State},
    http::header::{CACHE_CONTROL, CONTENT_TYPE},
    response::IntoResponse,
};
use serde::Deserialize;

use crate::{
    error::{Error, Result},
    score_file::{MODES, compose},
    state::App,
};

#[derive(Deserialize)]
pub struct Wanted {
    #[serde(default)]
    mode: String,
}

pub async fn serve(State(app): State<App>, Query(wanted): Query<Wanted>) -> Result<impl IntoResponse> {
    let mode = MODES.into_iter().find(|mode| mode.eq_ignore_ascii_case(wanted.mode.trim()));
    if mode.is_none() && !wanted.mode.is_empty() {
        return Err(Error::bad_request(format!("The mode is {}.", MODES.join(" or "))));
    }
    Ok((
        [(CONTENT_TYPE, "text/plain; charset=utf-8"), (CACHE_CONTROL, "no-cache")],
        current(&app, mode).await?,
    ))
}

pub async fn current(app: &App, mode: Option<&'static str>) -> Result<Bytes> {
    let revision = app.database.revision().await?;
    let mut files = app.pages.files.lock().await;
    if let Some((_, text)) = files.get(&mode).filter(|(held, _)| *held == revision) {
        return Ok(text.clone());
    }
    let text = Bytes::from(compose(&app.database, mode).await?);
    files.insert(mode, (revision, text.clone()));
    Ok(text)
}
