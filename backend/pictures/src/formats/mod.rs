//! Reads each file format into the same thing: samples at a wanted size, and how to show them.

mod boxes;
mod exif;
mod fax;
mod heic;
mod jpeg;
mod mend;
mod png;
mod recognise;
mod svg;
mod tiff;
mod whole;

use image::{DynamicImage, RgbImage, metadata::Orientation};
use recognise::without_lead;
pub use recognise::{Format, recognise};

use crate::{
    Error,
    colour::{self, Model, Space},
    limits::{MAX_PIXELS, MAX_SIDE},
    resample::{Resampler, Size},
};

/// What a file says of itself before any pixel is decoded.
#[derive(Clone, Copy, Debug)]
pub struct Header {
    pub format: Format,
    /// As stored, before any turn.
    pub size: Size,
    /// An upper estimate of the decoder's own buffers, in bytes.
    pub memory: usize,
}

struct Decoded {
    samples: Vec<u8>,
    size: Size,
    model: Model,
    space: Space,
    /// To be applied in order.
    turns: Vec<Orientation>,
}

pub fn inspect(file: &[u8]) -> Result<Header, Error> {
    let file = picture_in(file);
    let format = recognise(file)?;
    let (size, memory) = match format {
        Format::Jpeg => jpeg::inspect(file),
        Format::Png => png::inspect(file),
        Format::Tiff => tiff::inspect(file),
        Format::Heic => heic::inspect(file),
        Format::Gif | Format::WebP | Format::Bmp | Format::Ico => whole::inspect(file, format),
        // A browser draws what it has of a cut file, which may be nothing, and does not say so.
        Format::Avif if boxes::is_cut(file) => Err(Error::CutShort(format)),
        Format::Svg if svg::is_cut(file) => Err(Error::CutShort(format)),
        Format::Avif | Format::Svg => Err(Error::NeedsBrowser(format)),
    }?;
    Ok(Header { format, size, memory })
}

/// The upright sRGB picture. `to` is its size before it is turned.
pub fn decode(file: &[u8], header: Header, to: Size) -> Result<RgbImage, Error> {
    let file = picture_in(file);
    let Decoded { samples, size, model, space, turns } = match header.format {
        Format::Jpeg => jpeg::decode(file, to),
        Format::Png => png::decode(file, to),
        Format::Tiff => tiff::decode(file, to),
        Format::Heic => heic::decode(file, to),
        format => whole::decode(file, format, to),
    }?;
    let rgb = colour::to_srgb(samples, model, &space);
    let picture = RgbImage::from_raw(size.width, size.height, rgb).ok_or(Error::Crashed)?;
    Ok(turns.into_iter().fold(picture, turned))
}

fn picture_in(file: &[u8]) -> &[u8] {
    let file = without_lead(file);
    whole::png_in_icon(file).unwrap_or(file)
}

pub fn turned(picture: RgbImage, turn: Orientation) -> RgbImage {
    let mut picture = DynamicImage::ImageRgb8(picture);
    picture.apply_orientation(turn);
    picture.into_rgb8()
}

/// Every reader calls this before it reckons with a size.
fn allowed(format: Format, width: u32, height: u32) -> Result<Size, Error> {
    if width == 0 || height == 0 {
        Err(Error::Damaged(format))
    } else if u64::from(width) * u64::from(height) > MAX_PIXELS || width.max(height) > MAX_SIDE {
        Err(Error::TooManyPixels { width, height })
    } else {
        Ok(Size::new(width, height))
    }
}

/// Takes the rows of a decoder, with or without alpha, and scales them.
struct Rows {
    resampler: Resampler,
    to: Size,
    model: Model,
    /// For pixels with alpha: the length of a row, and room for its opaque form.
    alpha: Option<(usize, Vec<u8>)>,
}

impl Rows {
    fn new(from: Size, to: Size, model: Model, alpha: bool) -> Self {
        let alpha = alpha.then(|| (from.width as usize * (model.channels() + 1), Vec::new()));
        Self { resampler: Resampler::new(from, to, model.channels()), to, model, alpha }
    }

    fn push(&mut self, rows: &[u8]) -> Result<(), Error> {
        let Some((length, opaque)) = &mut self.alpha else { return self.resampler.push(rows) };
        rows.chunks_exact(*length).try_for_each(|row| {
            colour::flatten(row, self.model, opaque);
            self.resampler.push(opaque)
        })
    }

    fn finish(self, space: Space, turns: Vec<Orientation>) -> Result<Decoded, Error> {
        Ok(Decoded { samples: self.resampler.finish()?, size: self.to, model: self.model, space, turns })
    }
}

/// Whether a decoder's error, or one of its causes, is that the bytes ran out.
fn ran_out(error: &(dyn std::error::Error + 'static)) -> bool {
    std::iter::successors(Some(error), |error| error.source())
        .filter_map(|error| error.downcast_ref::<std::io::Error>())
        .any(|error| error.kind() == std::io::ErrorKind::UnexpectedEof)
}
