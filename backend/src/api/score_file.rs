//! `enyuksekskor.txt`, the swap puzzle's highest-score file.

use std::{fs, io, path::Path, time::Duration};

use axum::{
    body::Bytes,
    extract::State,
    http::header::{CACHE_CONTROL, CONTENT_TYPE},
    response::IntoResponse,
};

use crate::{
    database::{Database, Leaderboard},
    error::{Error, Result},
    random, spreadsheet,
    state::App,
};

const NAME: &str = "enyuksekskor.txt";
const LINES: u32 = 1_000;
/// Polling also sees what other servers and the operator's commands did.
const POLL: Duration = Duration::from_millis(500);

pub async fn serve(State(app): State<App>) -> Result<impl IntoResponse> {
    Ok(([(CONTENT_TYPE, "text/plain; charset=utf-8"), (CACHE_CONTROL, "no-cache")], current(&app).await?))
}

/// Brings the file on disk up to date. It is only a copy, so a failure stops nothing.
pub async fn write(app: &App) {
    if let Err(error) = refresh(app, &mut None).await {
        tracing::warn!(cause = error.detail(), "{NAME} could not be written");
    }
}

pub async fn keep_current(app: App) {
    let (mut written, mut failing) = (None, false);
    loop {
        tokio::time::sleep(POLL).await;
        let refreshed = refresh(&app, &mut written).await;
        if let (Err(error), false) = (&refreshed, failing) {
            tracing::warn!(cause = error.detail(), "{NAME} could not be written");
        }
        failing = refreshed.is_err();
    }
}

async fn refresh(app: &App, written: &mut Option<Bytes>) -> Result<()> {
    let text = current(app).await?;
    if written.as_ref() != Some(&text) {
        let (folder, bytes) = (app.config.data.data_dir.clone(), text.clone());
        tokio::task::spawn_blocking(move || replace(&folder, &bytes)).await?.map_err(Error::unavailable)?;
        *written = Some(text);
    }
    Ok(())
}

async fn current(app: &App) -> Result<Bytes> {
    let revision = app.database.revision().await?;
    let mut cached = app.pages.file.lock().await;
    match &*cached {
        Some((held, text)) if *held == revision => Ok(text.clone()),
        _ => Ok(cached.insert((revision, compose(&app.database).await?.into())).1.clone()),
    }
}

async fn compose(database: &Database) -> Result<String> {
    let boards = ["classic", "survival"].map(|table| Leaderboard::new("swap", table, 0));
    let line = |(name, moves, score): &(String, i64, i64)| {
        let name = if name.is_empty() { "Anonymous" } else { name };
        format!("{}\t{moves}\t{score}\n", spreadsheet::as_text(name))
    };
    Ok(database.best_runs(&boards, LINES).await?.iter().map(line).collect())
}

fn replace(folder: &Path, bytes: &[u8]) -> io::Result<()> {
    // A name of its own, since servers may share the folder.
    let partial = folder.join(format!(".{NAME}.{}", random::id()));
    fs::write(&partial, bytes).and_then(|()| fs::rename(&partial, folder.join(NAME))).inspect_err(|_| {
        fs::remove_file(&partial).ok();
    })
}
