//! The anonymous player, and linking another browser to them.

use serde::{Deserialize, Serialize};

use crate::record::Id;

/// The reply of `GET`, `POST` and `PUT /api/me`, and of `POST /api/me/link`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    /// `None` until the browser's first write.
    pub id: Option<Id>,
    pub name: String,
    pub location: String,
}

/// `PUT /api/me`. Scores that have no name yet always take the new one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProfileChange {
    pub name: String,
    #[serde(default)]
    pub location: String,
    /// Whether scores made under the previous name take the new one too. They do not when
    /// somebody else has merely taken a turn at the same browser.
    #[serde(default)]
    pub rename_scores: bool,
}

/// The reply of `POST /api/me/link-codes`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LinkCode {
    /// As shown: `K7QM-3XWD`.
    pub code: String,
    pub expires_in_seconds: u32,
    /// The QR code of `{origin}/link/{code}`: its side in modules, and its dark modules as an SVG path.
    pub qr_side: u32,
    pub qr_path: String,
}

/// `POST /api/me/link`. Letter case, spaces and dashes in the code do not matter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LinkRequest {
    pub code: String,
}
