//! What the server does beside its routes. Each chore waits for a request, so that an idle server makes no
//! queries and a database that sleeps can.

use std::{future::pending, time::Duration};

use tokio::time::sleep;

use crate::{
    api::{pictures, score_file::current},
    clock,
    error::{Error, Result},
    score_file,
    state::App,
};

const SWEEP_INTERVAL: Duration = Duration::from_secs(600);
/// The score file is written at most once in this time.
const SCORE_FILE_INTERVAL: Duration = Duration::from_millis(500);

/// Clears away what has expired, for as long as the server runs.
pub async fn sweep(app: App) {
    loop {
        let began = clock::now();
        for swept in [pictures::sweep(&app).await, app.database.sweep().await.map_err(Error::from)] {
            if let Err(error) = swept {
                tracing::warn!(cause = error.detail(), "expired data could not be cleared");
            }
        }
        sleep(SWEEP_INTERVAL).await;
        // Uploads are private, and do not wait for the next visitor.
        let uploads_expire = async {
            match pictures::uploads_expire_at(&app) {
                at if at < began => pending().await,
                at => sleep(Duration::from_millis((at + 1_000 - clock::now()).max(0) as u64)).await,
            }
        };
        let mut activity = app.activity.subscribe();
        tokio::select! {
            _ = activity.changed() => {}
            () = uploads_expire => {}
        }
    }
}

pub(super) async fn keep_score_file_current(app: App) {
    let (mut activity, mut failing) = (app.activity.subscribe(), false);
    while activity.changed().await.is_ok() {
        sleep(SCORE_FILE_INTERVAL).await;
        activity.mark_unchanged();
        let written = try_to_write_score_file(&app).await;
        if let (Err(error), false) = (&written, failing) {
            warn_of_score_file(error);
        }
        failing = written.is_err();
    }
}

/// It is only a copy, so a failure stops nothing.
pub(super) async fn write_score_file(app: &App) {
    if let Err(error) = try_to_write_score_file(app).await {
        warn_of_score_file(&error);
    }
}

fn warn_of_score_file(error: &Error) {
    tracing::warn!(cause = error.detail(), "{} could not be written", score_file::NAME);
}

async fn try_to_write_score_file(app: &App) -> Result<()> {
    let (folder, text) = (app.config.data.data_dir.clone(), current(app, None).await?);
    // Such a file is all that is left of another database.
    if text.is_empty() && score_file::has_scores(&folder) && app.database.is_unused().await? {
        return Ok(());
    }
    tokio::task::spawn_blocking(move || score_file::replace(&folder, &text))
        .await?
        .map_err(Error::unavailable)
}
