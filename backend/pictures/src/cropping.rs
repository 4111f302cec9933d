//! Cuts the part of an upload that becomes a puzzle.

use image::metadata::Orientation;
use jpeg_encoder::SamplingFactor;
use shared::{
    api::{Area, Crop},
    pictures::{LookAlikes, MoreLookAlikes, Shape},
};

use crate::{
    Error, Original, formats, look_alikes, more_look_alikes,
    resample::{Region, Size, scaled},
    working_copy::{encode, encode_at},
};

/// The most pixels of a picture's shorter side, and of its longer one.
pub const LARGEST_SIDE: u32 = 1200;
const LONGEST_SIDE: u32 = 1600;
/// Smaller crops are enlarged, to leave 40 pixels a piece on a 12×12 grid.
const SMALLEST_SIDE: u32 = 480;
/// Its shorter side.
const THUMBNAIL_SIDE: u32 = 256;

pub struct Square {
    pub jpeg: Vec<u8>,
    pub thumbnail: Vec<u8>,
    pub look_alikes: LookAlikes,
}

/// A picture of any shape.
#[non_exhaustive]
pub struct Cropped {
    pub jpeg: Vec<u8>,
    pub thumbnail: Vec<u8>,
    pub shape: Shape,
    pub look_alikes: LookAlikes,
    pub more_look_alikes: MoreLookAlikes,
}

impl From<Cropped> for Square {
    fn from(Cropped { jpeg, thumbnail, look_alikes, .. }: Cropped) -> Self {
        Self { jpeg, thumbnail, look_alikes }
    }
}

impl From<&Square> for Cropped {
    fn from(square: &Square) -> Self {
        Self {
            jpeg: square.jpeg.clone(),
            thumbnail: square.thumbnail.clone(),
            shape: Shape::SQUARE,
            look_alikes: square.look_alikes.clone(),
            more_look_alikes: MoreLookAlikes::default(),
        }
    }
}

/// Without a `crop`, the centre square is taken.
pub fn crop(original: &Original, crop: Option<Crop>) -> Result<Square, Error> {
    crop_area(original, crop.map(Area::from)).map(Square::from)
}

/// Without an `area`, the centre square is taken.
pub fn crop_area(original: &Original, area: Option<Area>) -> Result<Cropped, Error> {
    let shown = Size::new(original.width, original.height);
    let size = shown.short();
    let centre = Crop { x: (shown.width - size) / 2, y: (shown.height - size) / 2, size, quarter_turns: 0 };
    let area = area.unwrap_or(centre.into());
    let (Area { x, y, width, height, .. }, turn, shape) = unturned(area, shown)?;

    let header = formats::inspect(&original.jpeg)?;
    let picture = formats::decode(&original.jpeg, header, header.size)?;
    let across = f64::from(picture.width()) / f64::from(shown.width);
    let down = f64::from(picture.height()) / f64::from(shown.height);
    // The two scales differ by rounding, which must not stretch the picture.
    let [width, height] = [width, height].map(|side| f64::from(side) * across.min(down));
    let region = Region { left: f64::from(x) * across, top: f64::from(y) * down, width, height };
    let (short, long) = (width.min(height), width.max(height));
    let largest = f64::from(LARGEST_SIDE).min(f64::from(LONGEST_SIDE) * short / long);
    let kept = with_short_side(region, short.clamp(SMALLEST_SIDE.into(), largest));
    let cropped = formats::turned(scaled(&picture, region, kept)?, turn);
    drop(picture);

    let whole = Size::of(&cropped).into();
    let thumbnail = scaled(&cropped, whole, with_short_side(whole, THUMBNAIL_SIDE.into()))?;
    Ok(Cropped {
        jpeg: encode(&cropped)?,
        thumbnail: encode_at(&thumbnail, 82, SamplingFactor::R_4_2_0)?,
        shape,
        look_alikes: look_alikes(&cropped)?,
        more_look_alikes: more_look_alikes(&cropped, shape)?,
    })
}

fn with_short_side(Region { width, height, .. }: Region, short: f64) -> Size {
    let [width, height] = [width, height].map(|side| (side / width.min(height) * short).round() as u32);
    Size::new(width, height)
}

/// An area as it lies in the picture before that was turned, the turn that it then needs, and its shape after it.
fn unturned(area: Area, picture: Size) -> Result<(Area, Orientation, Shape), Error> {
    let Area { x, y, width, height, quarter_turns } = area;
    let bounds = if quarter_turns % 2 == 0 { picture } else { Size::new(picture.height, picture.width) };
    let bad_crop = || Error::BadCrop { width: bounds.width, height: bounds.height };
    let beyond = |bound: u32, start: u32, length: u32| bound.checked_sub(start)?.checked_sub(length);
    let right = beyond(bounds.width, x, width).ok_or_else(bad_crop)?;
    let below = beyond(bounds.height, y, height).ok_or_else(bad_crop)?;
    let (x, y, width, height, turn) = match quarter_turns % 4 {
        0 => (x, y, width, height, Orientation::NoTransforms),
        1 => (y, right, height, width, Orientation::Rotate90),
        2 => (right, below, width, height, Orientation::Rotate180),
        _ => (below, x, height, width, Orientation::Rotate270),
    };
    let shape = Shape::new(area.width, area.height).ok_or_else(bad_crop)?;
    Ok((Area { x, y, width, height, quarter_turns: 0 }, turn, shape))
}
