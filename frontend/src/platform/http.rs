//! Requests to the app's own server.

use leptos::prelude::window;
use serde::de::DeserializeOwned;
use shared::api::ErrorReply;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, Headers, RequestInit, Response};

use super::json;

mod text {
    pub const UNREACHABLE: &str = "The server cannot be reached. Check your connection and try again.";
    pub const GARBLED: &str = "The server did not answer properly. Try again in a moment.";
}

/// Long enough for a host that has to wake the server first.
const REQUEST_MILLIS: u32 = 35_000;
const DOWNLOAD_MILLIS: u32 = 180_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    /// 0 when the server did not answer.
    pub status: u16,
    pub code: String,
    /// For the player.
    pub message: String,
}

impl Failure {
    pub fn local(message: &str) -> Self {
        Self { status: 0, code: String::new(), message: message.to_owned() }
    }

    pub fn from_reply(status: u16, body: &str) -> Self {
        match json::parse::<ErrorReply>(body) {
            Some(ErrorReply { error }) => Self { status, code: error.code, message: error.message },
            // Whatever stands between the app and its server has no say in what is refused for good.
            None => Self::local(if status == 0 { text::UNREACHABLE } else { text::GARBLED }),
        }
    }

    /// Whether sending the same again would be refused again.
    pub fn is_final(&self) -> bool {
        (400..500).contains(&self.status) && ![401, 408, 429].contains(&self.status)
    }
}

impl From<JsValue> for Failure {
    fn from(_: JsValue) -> Self {
        Self::local(text::UNREACHABLE)
    }
}

/// A header's name and value.
type Header<'a> = (&'a str, &'a str);

async fn fetch(
    method: &str,
    path: &str,
    body: Option<String>,
    header: Option<Header<'_>>,
    timeout: u32,
) -> Result<Response, Failure> {
    let (options, headers) = (RequestInit::new(), Headers::new()?);
    options.set_method(method);
    options.set_signal(Some(&AbortSignal::timeout_with_u32(timeout)));
    if let Some(body) = body {
        headers.set("Content-Type", "application/json")?;
        options.set_body(&body.into());
    }
    if let Some((name, value)) = header {
        headers.set(name, value)?;
    }
    options.set_headers(&headers);
    let response: Response =
        JsFuture::from(window().fetch_with_str_and_init(path, &options)).await?.unchecked_into();
    if response.ok() {
        Ok(response)
    } else {
        Err(Failure::from_reply(response.status(), &read(&response).await?))
    }
}

async fn read(response: &Response) -> Result<String, Failure> {
    Ok(JsFuture::from(response.text()?).await?.as_string().unwrap_or_default())
}

/// Sends a request with an optional JSON body, and gives the reply's text.
pub async fn send(method: &str, path: &str, body: Option<String>) -> Result<String, Failure> {
    send_with(method, path, body, None).await
}

pub async fn send_with(
    method: &str,
    path: &str,
    body: Option<String>,
    header: Option<Header<'_>>,
) -> Result<String, Failure> {
    read(&fetch(method, path, body, header, REQUEST_MILLIS).await?).await
}

/// A player's text as a value in a query.
pub fn encoded(text: &str) -> String {
    js_sys::encode_uri_component(text).into()
}

/// Reads the JSON that [`send`] gave.
pub fn reply<T: DeserializeOwned>(sent: Result<String, Failure>) -> Result<T, Failure> {
    json::parse(&sent?).ok_or_else(|| Failure::local(text::GARBLED))
}

pub async fn get<T: DeserializeOwned>(path: &str) -> Result<T, Failure> {
    reply(send("GET", path, None).await)
}

pub async fn download(path: &str) -> Result<Vec<u8>, Failure> {
    let response = fetch("GET", path, None, None, DOWNLOAD_MILLIS).await?;
    Ok(js_sys::Uint8Array::new(&JsFuture::from(response.array_buffer()?).await?).to_vec())
}
