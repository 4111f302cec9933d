//! Sends a file or a link to the server, and gets a working copy to crop from.

use js_sys::Promise;
use leptos::prelude::*;
use serde::Deserialize;
use shared::api::{MAX_UPLOAD_BYTES, Upload, UploadFromUrl};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, ProgressEvent, XmlHttpRequest};

use super::redraw::{Undrawn, redraw};
use crate::{
    platform::{
        events::{listen, on_leave, sleep},
        http::{self, Failure},
        json,
    },
    store::account,
    text::t,
};

const BUSY_RETRIES: usize = 4;

#[derive(Clone)]
pub enum Source {
    File(Blob),
    Link(String),
}

pub struct Uploaded {
    pub upload: Upload,
    /// Why the picture may make a poor puzzle.
    pub warning_code: Option<String>,
}

#[derive(Deserialize)]
struct Warning {
    warning_code: Option<String>,
}

/// What is going on, and how much of it is done in percent if that is known.
pub type Progress = RwSignal<(&'static str, Option<u32>)>;

/// Ends, and stops sending, when the current component goes.
pub async fn upload(source: Source, progress: Progress) -> Result<Uploaded, Failure> {
    if matches!(&source, Source::File(file) if file.size() > MAX_UPLOAD_BYTES as f64) {
        return Err(refusal("file_too_large"));
    }
    account::ensure().await?;
    match (send_patiently(&source, progress).await, source) {
        (Err(failure), Source::File(file)) if ["needs_browser", "over_budget"].contains(&&*failure.code) => {
            progress.set((t!("picture-converting"), None));
            let drawn = redraw(&file).await.map_err(|cause| match cause {
                Undrawn::Scrambled => refusal("scrambled"),
                _ if failure.code == "over_budget" => failure,
                Undrawn::Svg => refusal("bad_svg"),
                Undrawn::Avif => refusal("bad_avif"),
                Undrawn::JpegXl => refusal("bad_jpeg_xl"),
                Undrawn::CutJpegXl => refusal("cut_jpeg_xl"),
                Undrawn::Other => failure,
            })?;
            send_patiently(&Source::File(drawn), progress).await
        }
        (reply, _) => reply,
    }
}

/// A failure that lies in the file, like the server's 422, so that trying again would not help.
fn refusal(code: &str) -> Failure {
    Failure { status: 422, ..Failure::local(code) }
}

async fn send_patiently(source: &Source, progress: Progress) -> Result<Uploaded, Failure> {
    let mut retries = 0;
    loop {
        let request = send(source, progress).await?;
        let (status, body) = (request.status()?, request.response_text()?.unwrap_or_default());
        if status != 503 || retries == BUSY_RETRIES {
            if status != 201 {
                return Err(Failure::from_reply(status, &body));
            }
            let Warning { warning_code } = http::reply(Ok(body.clone()))?;
            return Ok(Uploaded { upload: http::reply(Ok(body))?, warning_code });
        }
        retries += 1;
        progress.set((t!("picture-busy"), None));
        let seconds = request.get_response_header("Retry-After")?.and_then(|seconds| seconds.parse().ok());
        sleep(seconds.unwrap_or(2).min(10) * 1000).await;
    }
}

/// By XMLHttpRequest, since `fetch` does not tell how much has been sent.
async fn send(source: &Source, progress: Progress) -> Result<XmlHttpRequest, Failure> {
    let request = XmlHttpRequest::new()?;
    let ended = Promise::new(&mut |resolve, _| request.set_onloadend(Some(&resolve)));
    match source {
        Source::File(file) => {
            progress.set((t!("picture-uploading"), Some(0)));
            listen(&request.upload()?.into(), "progress", move |event: ProgressEvent| {
                let percent = (100.0 * event.loaded() / event.total().max(1.0)) as u32;
                progress.set(if percent < 100 {
                    (t!("picture-uploading"), Some(percent))
                } else {
                    (t!("picture-preparing"), None)
                });
            });
            request.open("POST", "/api/uploads")?;
            request.send_with_opt_blob(Some(file))?;
        }
        Source::Link(url) => {
            progress.set((t!("picture-fetching"), None));
            request.open("POST", "/api/uploads/from-url")?;
            request.set_request_header("Content-Type", "application/json")?;
            request.send_with_opt_str(Some(&json::text(&UploadFromUrl { url: url.clone() })))?;
        }
    }
    let running = request.clone();
    on_leave(move || _ = running.abort());
    JsFuture::from(ended).await?;
    Ok(request)
}
