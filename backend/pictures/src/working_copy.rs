//! From a player's file to the working copy that the crop screen shows.

use image::RgbImage;
use jpeg_encoder::{ChromaSubsamplingMethod, ColorType, Encoder, SamplingFactor};
use shared::api::Crop;

use crate::{
    Error,
    cropping::LARGEST_SIDE,
    detail,
    formats::{self, Header},
    resample::{Resampler, Size, scaled},
};

const LONG_SIDE: u32 = 2048;
/// The most pixels of the sharper copy that is kept of a panorama or a tall screenshot.
const STRIP_PIXELS: f64 = 8e6;

pub struct WorkingCopy {
    pub jpeg: Vec<u8>,
    pub width: u32,
    pub height: u32,
    /// A larger JPEG to crop from, when the picture is so long that the working copy is narrow.
    pub sharper: Option<Vec<u8>>,
    pub suggested_crop: Crop,
    pub warning: Option<&'static str>,
}

impl WorkingCopy {
    /// The warning as a code: `small` or `plain`.
    pub fn warning_code(&self) -> Option<&'static str> {
        self.warning.map(detail::warning_code)
    }
}

/// What is kept of an upload to crop from.
pub struct Original {
    /// The working copy's sharper copy, or else the working copy itself.
    pub jpeg: Vec<u8>,
    /// The size of the working copy, in whose pixels crops are given.
    pub width: u32,
    pub height: u32,
}

/// Does all the work at once, on this thread and with no budget.
pub fn prepare(file: &[u8]) -> Result<WorkingCopy, Error> {
    make(file, formats::inspect(file)?)
}

/// An upper estimate of the memory that [`make`] takes.
pub fn memory(header: Header) -> usize {
    let to = kept_size(header.size);
    // While decoding, the result has up to four channels. Later it is copied to be converted or turned.
    let decoding = header.memory.saturating_add(4 * (Resampler::memory(header.size, to, 1) + to.area()));
    decoding.max(9 * to.area())
}

pub fn make(file: &[u8], header: Header) -> Result<WorkingCopy, Error> {
    let kept = formats::decode(file, header, kept_size(header.size))?;
    let (kept_size, size) = (Size::of(&kept), Size::of(&kept).within(LONG_SIDE));
    let (sharper, picture) = if size == kept_size {
        (None, kept)
    } else {
        (Some(encode(&kept)?), scaled(&kept, kept_size.into(), size)?)
    };
    let suggested_crop = detail::best_square(&picture)?;
    Ok(WorkingCopy {
        jpeg: encode(&picture)?,
        width: size.width,
        height: size.height,
        sharper,
        suggested_crop,
        warning: detail::warning(&picture, suggested_crop, kept_size.short())?,
    })
}

fn kept_size(size: Size) -> Size {
    if size.long() <= 2 * size.short() {
        return size.within(LONG_SIDE);
    }
    let shape = f64::from(size.long()) / f64::from(size.short());
    let short = f64::from(LARGEST_SIDE).min((STRIP_PIXELS / shape).sqrt());
    size.within((short * shape) as u32)
}

/// A JPEG with no metadata.
pub fn encode(picture: &RgbImage) -> Result<Vec<u8>, Error> {
    // A small picture will be enlarged, and its flaws with it.
    let (quality, sampling) = if Size::of(picture).short() < 600 {
        (93, SamplingFactor::R_4_4_4)
    } else {
        (86, SamplingFactor::R_4_2_0)
    };
    encode_at(picture, quality, sampling)
}

pub fn encode_at(picture: &RgbImage, quality: u8, sampling: SamplingFactor) -> Result<Vec<u8>, Error> {
    let mut jpeg = Vec::with_capacity(picture.len() / 8);
    let mut encoder = Encoder::new(&mut jpeg, quality);
    encoder.set_sampling_factor(sampling);
    encoder.set_chroma_subsampling_method(ChromaSubsamplingMethod::Average);
    encoder
        .encode(picture, picture.width() as u16, picture.height() as u16, ColorType::Rgb)
        .or(Err(Error::Crashed))?;
    Ok(jpeg)
}
