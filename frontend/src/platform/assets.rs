//! Finds the app's files, whose paths change with their content.

use super::{
    http::{self, Failure},
    meta, site,
};

/// The path of a file of `frontend/assets`, from the list that the build writes into the page.
pub fn path(name: &str) -> String {
    meta("assets")
        .split(' ')
        .find_map(|entry| entry.strip_prefix(name)?.strip_prefix('='))
        .unwrap_or_default()
        .to_owned()
}

/// As the browser needs it.
pub fn url(name: &str) -> String {
    site::href(path(name))
}

pub async fn bytes(name: &str) -> Result<Vec<u8>, Failure> {
    http::download(&url(name)).await
}
