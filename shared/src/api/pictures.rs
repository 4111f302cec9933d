//! Uploads, and the square pictures that are cropped from them.

use serde::{Deserialize, Serialize};

use crate::{pictures::LookAlikes, record::Id};

/// The largest file that the server takes.
pub const MAX_UPLOAD_BYTES: usize = 30 * 1024 * 1024;

/// `POST /api/uploads/from-url`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UploadFromUrl {
    pub url: String,
}

/// The reply of `POST /api/uploads`: an upright sRGB working copy to crop from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Upload {
    pub id: Id,
    pub width: u32,
    pub height: u32,
    pub url: String,
    /// The square with the most detail.
    pub suggested_crop: Crop,
    /// Why the picture may make a poor puzzle, as a sentence.
    pub warning: Option<String>,
}

/// A square in pixels of the working copy, after it is turned clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crop {
    pub x: u32,
    pub y: u32,
    pub size: u32,
    #[serde(default)]
    pub quarter_turns: u8,
}

/// `POST /api/pictures`. Without a crop, the centre square is taken.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewPicture {
    pub upload: Id,
    #[serde(default)]
    pub name: Option<String>,
    #[serde(default)]
    pub crop: Option<Crop>,
}

/// `PATCH /api/pictures/{id}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PictureChange {
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Picture {
    /// An [`Id`] for an upload; a gallery picture has a short name instead.
    pub id: String,
    pub name: String,
    pub url: String,
    pub thumbnail_url: String,
    pub look_alikes: LookAlikes,
}

/// `GET /api/pictures`: the player's own, the latest first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PictureList {
    pub pictures: Vec<Picture>,
}
