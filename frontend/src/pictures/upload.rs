//! Sends a file or a link to the server, and gets a working copy to crop from.

use js_sys::Promise;
use leptos::prelude::*;
use serde::Deserialize;
use shared::api::{APP_HEADER, MAX_UPLOAD_BYTES, Upload, UploadFromUrl};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, ProgressEvent, XmlHttpRequest};

use super::redraw::{SIZES, Undrawn, redraw};
use crate::{
    platform::{
        events::{listen, on_leave, sleep},
        http::{self, Failure},
        json, site,
    },
    store::account,
    text::t,
};

const BUSY_RETRIES: usize = 6;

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
    let mut reply = send_patiently(&source, progress).await;
    let Source::File(file) = source else { return reply };
    let mut sent_bytes = file.size();
    for size in SIZES {
        let Err(failure) = &reply else { break };
        let is_too_large = failure.code == "proxy_limit";
        if !is_too_large && (size != SIZES[0] || !["needs_browser", "over_budget"].contains(&&*failure.code))
        {
            break;
        }
        progress.set((t!("picture-converting"), None));
        let drawn = redraw(&file, size).await.map_err(|cause| why_undrawn(cause, failure))?;
        if !is_too_large || drawn.size() < sent_bytes {
            sent_bytes = drawn.size();
            reply = send_patiently(&Source::File(drawn), progress).await;
        }
    }
    reply
}

/// `failure` is what made the app try to draw the file.
fn why_undrawn(cause: Undrawn, failure: &Failure) -> Failure {
    match cause {
        _ if failure.code == "proxy_limit" => failure.clone(),
        Undrawn::Scrambled => refusal("scrambled"),
        _ if failure.code == "over_budget" => failure.clone(),
        Undrawn::Svg => refusal("bad_svg"),
        Undrawn::Avif => refusal("bad_avif"),
        Undrawn::JpegXl => refusal("bad_jpeg_xl"),
        Undrawn::CutJpegXl => refusal("cut_jpeg_xl"),
        Undrawn::Other => failure.clone(),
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
    let open = |path: &str| {
        request.open("POST", &site::href(path))?;
        request.set_request_header(APP_HEADER, &site::origin())
    };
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
            open("/api/uploads")?;
            request.send_with_opt_blob(Some(file))?;
        }
        Source::Link(url) => {
            progress.set((t!("picture-fetching"), None));
            open("/api/uploads/from-url")?;
            request.set_request_header("Content-Type", "application/json")?;
            request.send_with_opt_str(Some(&json::text(&UploadFromUrl { url: url.clone() })))?;
        }
    }
    let running = request.clone();
    on_leave(move || _ = running.abort());
    JsFuture::from(ended).await?;
    Ok(request)
}
