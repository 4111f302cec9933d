//! Requests to the app's own server.

use js_sys::{Object, Reflect};
use leptos::prelude::window;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use shared::api::APP_HEADER;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, Headers, RequestInit, Response};

use super::{json, site};

/// Long enough for a host that has to wake the server first.
const REQUEST_MILLIS: u32 = 35_000;
const DOWNLOAD_MILLIS: u32 = 180_000;

/// `text::errors` puts it into words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Failure {
    /// 0 when the server did not answer.
    pub status: u16,
    pub code: String,
    /// A finer code, or empty.
    pub reason: String,
    /// The arguments of its message, by name.
    pub values: Vec<(String, String)>,
    /// The server's own sentence, which no player sees.
    pub english: String,
}

#[derive(Deserialize)]
struct ErrorReply {
    error: Problem,
}

#[derive(Deserialize)]
struct Problem {
    code: String,
    message: String,
    reason: Option<String>,
    #[serde(default, with = "serde_wasm_bindgen::preserve")]
    values: Object,
}

impl Failure {
    /// One that the app has found itself. Its code has a message, as the server's have.
    pub fn local(code: &str) -> Self {
        Self { code: code.to_owned(), ..Self::default() }
    }

    pub fn from_reply(status: u16, body: &str) -> Self {
        let Some(ErrorReply { error: Problem { code, message, reason, values } }) = json::parse(body) else {
            if status == 413 {
                return Self { status, ..Self::local("proxy_limit") };
            }
            // Whatever else stands between the app and its server has no say in what is refused for good.
            return Self::local(if status == 0 { "unreachable" } else { "garbled" });
        };
        let value =
            |name: JsValue| Some((name.as_string()?, Reflect::get(&values, &name).ok()?.as_string()?));
        let values = Object::keys(&values).iter().filter_map(value).collect();
        Self { status, code, reason: reason.unwrap_or_default(), values, english: message }
    }

    /// Whether sending the same again would be refused again.
    pub fn is_final(&self) -> bool {
        (400..500).contains(&self.status) && ![401, 408, 429].contains(&self.status)
    }
}

impl From<JsValue> for Failure {
    fn from(_: JsValue) -> Self {
        Self::local("unreachable")
    }
}

/// A header's name and value.
type Header<'a> = (&'a str, &'a str);

async fn fetch(
    method: &str,
    url: &str,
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
    if method != "GET" {
        headers.set(APP_HEADER, &site::origin())?;
    }
    options.set_headers(&headers);
    let response: Response =
        JsFuture::from(window().fetch_with_str_and_init(url, &options)).await?.unchecked_into();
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

/// For a request that is of no use once it is late.
pub async fn post_within(millis: u32, path: &str, body: String) -> Result<String, Failure> {
    read(&fetch("POST", &site::href(path), Some(body), None, millis).await?).await
}

pub async fn send_with(
    method: &str,
    path: &str,
    body: Option<String>,
    header: Option<Header<'_>>,
) -> Result<String, Failure> {
    read(&fetch(method, &site::href(path), body, header, REQUEST_MILLIS).await?).await
}

/// A player's text as a value in a query.
pub fn encoded(text: &str) -> String {
    js_sys::encode_uri_component(text).into()
}

/// Reads the JSON that [`send`] gave.
pub fn reply<T: DeserializeOwned>(sent: Result<String, Failure>) -> Result<T, Failure> {
    json::parse(&sent?).ok_or_else(|| Failure::local("garbled"))
}

pub async fn get<T: DeserializeOwned>(path: &str) -> Result<T, Failure> {
    reply(send("GET", path, None).await)
}

/// Sends JSON, and reads the JSON of the reply.
pub async fn exchange<T: DeserializeOwned>(
    method: &str,
    path: &str,
    body: &impl Serialize,
) -> Result<T, Failure> {
    reply(send(method, path, Some(json::text(body))).await)
}

/// `url` is an asset's or a picture's, which has the base path already.
pub async fn download_text(url: &str) -> Result<String, Failure> {
    read(&fetch("GET", url, None, None, DOWNLOAD_MILLIS).await?).await
}

/// Likewise.
pub async fn download(url: &str) -> Result<Vec<u8>, Failure> {
    let response = fetch("GET", url, None, None, DOWNLOAD_MILLIS).await?;
    Ok(js_sys::Uint8Array::new(&JsFuture::from(response.array_buffer()?).await?).to_vec())
}
