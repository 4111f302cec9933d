//! Cuts the square that becomes a puzzle.

use image::metadata::Orientation;
use jpeg_encoder::SamplingFactor;
use shared::{api::Crop, pictures::LookAlikes};

use crate::{
    Error, Original, formats, look_alikes,
    resample::{Region, Size, scaled},
    working_copy::{encode, encode_at},
};

pub const LARGEST_SIDE: u32 = 1200;
/// Smaller crops are enlarged, to leave 40 pixels a piece on the finest grid.
const SMALLEST_SIDE: u32 = 480;
const THUMBNAIL_SIDE: u32 = 256;

pub struct Square {
    pub jpeg: Vec<u8>,
    pub thumbnail: Vec<u8>,
    pub look_alikes: LookAlikes,
}

/// Without a `crop`, the centre square is taken.
pub fn crop(original: &Original, crop: Option<Crop>) -> Result<Square, Error> {
    let shown = Size::new(original.width, original.height);
    let size = shown.short();
    let crop = crop.unwrap_or(Crop {
        x: (shown.width - size) / 2,
        y: (shown.height - size) / 2,
        size,
        quarter_turns: 0,
    });
    let (x, y, turn) = unturned(crop, shown)?;

    let header = formats::inspect(&original.jpeg)?;
    let picture = formats::decode(&original.jpeg, header, header.size)?;
    let across = f64::from(picture.width()) / f64::from(shown.width);
    let down = f64::from(picture.height()) / f64::from(shown.height);
    // The two scales differ by rounding, which must not stretch the square.
    let length = f64::from(crop.size) * across.min(down);
    let region =
        Region { left: f64::from(x) * across, top: f64::from(y) * down, width: length, height: length };
    let side = (length.round() as u32).clamp(SMALLEST_SIDE, LARGEST_SIDE);
    let square = formats::turned(scaled(&picture, region, Size::new(side, side))?, turn);
    drop(picture);

    let thumbnail = scaled(&square, Size::of(&square).into(), Size::new(THUMBNAIL_SIDE, THUMBNAIL_SIDE))?;
    Ok(Square {
        jpeg: encode(&square)?,
        thumbnail: encode_at(&thumbnail, 82, SamplingFactor::R_4_2_0)?,
        look_alikes: look_alikes(&square)?,
    })
}

/// The corner of a crop in the picture before it was turned, and the turn that the square then needs.
fn unturned(
    Crop { x, y, size, quarter_turns }: Crop,
    picture: Size,
) -> Result<(u32, u32, Orientation), Error> {
    let (width, height) = if quarter_turns % 2 == 0 {
        (picture.width, picture.height)
    } else {
        (picture.height, picture.width)
    };
    let beyond = |side: u32, start: u32| side.checked_sub(start)?.checked_sub(size).filter(|_| size > 0);
    let (right, below) = beyond(width, x).zip(beyond(height, y)).ok_or(Error::BadCrop { width, height })?;
    Ok(match quarter_turns % 4 {
        0 => (x, y, Orientation::NoTransforms),
        1 => (y, right, Orientation::Rotate90),
        2 => (right, below, Orientation::Rotate180),
        _ => (below, x, Orientation::Rotate270),
    })
}
