//! Reads the parts of a request within limits.

use std::time::Duration;

use axum::{
    body::HttpBody,
    extract::{FromRequest, FromRequestParts, Path, Request},
    http::{StatusCode, request::Parts},
};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use serde::de::DeserializeOwned;
use shared::record::Id;

use crate::error::{Error, Result};

/// Room for the longest record that the rules allow.
pub const MAX_BODY_BYTES: usize = 1024 * 1024;
const BODY_TIMEOUT: Duration = Duration::from_secs(15);

/// A JSON body, whatever its content type says.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for Body<T> {
    type Rejection = Error;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        let too_large = || Error::too_large("The request is larger than 1 MB.");
        let body = request.into_body();
        // A body that is only a little too large is read first, or its sender could miss the answer.
        if body.size_hint().lower() > 8 * MAX_BODY_BYTES as u64 {
            return Err(too_large());
        }
        let mut body = Limited::new(body, 8 * MAX_BODY_BYTES);
        let read = async {
            let (mut bytes, mut length) = (Vec::new(), 0);
            while let Some(frame) = body.frame().await {
                let frame = frame.map_err(|error| match error.downcast_ref::<LengthLimitError>() {
                    Some(_) => too_large(),
                    None => {
                        Error::new(StatusCode::REQUEST_TIMEOUT, "cut_short", "The request was cut short.")
                            .with_reason("interrupted")
                    }
                })?;
                let data = frame.into_data().unwrap_or_default();
                length += data.len();
                if length <= MAX_BODY_BYTES {
                    bytes.extend_from_slice(&data);
                }
            }
            if length <= MAX_BODY_BYTES { Ok(bytes) } else { Err(too_large()) }
        };
        let bytes = tokio::time::timeout(BODY_TIMEOUT, read).await.map_err(|_| {
            Error::new(StatusCode::REQUEST_TIMEOUT, "too_slow", "The request arrived too slowly.")
        })??;
        parse_json(&bytes).map(Self)
    }
}

pub fn parse_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    serde_json::from_slice(json).map_err(|error| {
        // The message may quote the value at fault, however long that is.
        let cause: String = error.to_string().chars().take(200).collect();
        if error.is_data() {
            Error::invalid("malformed", format!("The request is not as expected: {cause}"))
        } else {
            Error::bad_request(format!("The request is not JSON: {cause}"))
        }
    })
}

/// A route's only parameter. What is not an id names nothing.
pub struct PathId(pub Id);

impl<S: Send + Sync> FromRequestParts<S> for PathId {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let id = Path::from_request_parts(parts, state).await;
        id.map(|Path(id)| Self(id)).map_err(|_| Error::not_found("There is nothing with that id."))
    }
}
