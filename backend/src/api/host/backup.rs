//! A backup as a download. It is the file that `puzzlebox backup` writes.

use axum::{
    body::Body,
    extract::State,
    http::header::{CONTENT_DISPOSITION, CONTENT_TYPE},
    response::IntoResponse,
};
use futures_util::{StreamExt, stream};
use tokio::sync::mpsc;

use crate::{clock, error::Error, state::App};

pub async fn download(State(app): State<App>) -> impl IntoResponse {
    let (sender, mut pieces) = mpsc::channel(2);
    let copying = tokio::spawn(async move {
        app.database
            .send_backup(sender)
            .await
            .inspect_err(|fault| tracing::warn!(cause = %fault, "a backup was not finished"))
    });
    // A failure breaks the download off, so that the browser does not keep half a backup as if it were whole.
    let ending = stream::once(async { copying.await?.map(|_| Vec::new()).map_err(Error::internal) });
    let body = stream::poll_fn(move |context| pieces.poll_recv(context)).map(Ok).chain(ending);
    let date = clock::written(clock::now());
    let name = format!(r#"attachment; filename="puzzlebox-backup-{}.jsonl""#, &date[.."2026-03-14".len()]);
    ([(CONTENT_TYPE, "application/jsonl".to_owned()), (CONTENT_DISPOSITION, name)], Body::from_stream(body))
}
