//! Uploads, and the pictures that are cropped from them.

use serde::{Deserialize, Serialize};

use crate::{
    pictures::{LookAlikes, MoreLookAlikes, Shape},
    record::Id,
};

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

/// A part of the working copy of any [`Shape`], in its pixels after it is turned clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Area {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
    #[serde(default)]
    pub quarter_turns: u8,
}

impl From<Crop> for Area {
    fn from(Crop { x, y, size, quarter_turns }: Crop) -> Self {
        Self { x, y, width: size, height: size, quarter_turns }
    }
}

/// `POST /api/pictures`, for a picture of any shape.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewShapedPicture {
    pub upload: Id,
    pub name: String,
    pub crop: Area,
}

/// `POST /api/pictures`, for a square. Without a crop, the centre square is taken.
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

/// A picture as replies give it. It has every field of a [`Picture`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShapedPicture {
    pub id: String,
    pub name: String,
    pub url: String,
    pub thumbnail_url: String,
    pub look_alikes: LookAlikes,
    #[serde(default)]
    pub shape: Shape,
    #[serde(default)]
    pub more_look_alikes: MoreLookAlikes,
}

impl From<ShapedPicture> for Picture {
    fn from(ShapedPicture { id, name, url, thumbnail_url, look_alikes, .. }: ShapedPicture) -> Self {
        Self { id, name, url, thumbnail_url, look_alikes }
    }
}

/// `GET /api/pictures`: the player's own, the latest first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PictureList {
    pub pictures: Vec<Picture>,
}
