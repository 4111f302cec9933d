//! Scales a picture as its rows arrive, so that the full-size picture is never in memory.

use fast_image_resize::{
    FilterType, PixelTrait, ResizeAlg, ResizeOptions, Resizer,
    images::{TypedImage, TypedImageRef},
    pixels::{U8, U8x3, U8x4},
};
use image::RgbImage;

use crate::{Error, limits::MIB};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

impl Size {
    pub fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }

    pub fn of(picture: &RgbImage) -> Self {
        Self::new(picture.width(), picture.height())
    }

    pub fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    pub fn long(self) -> u32 {
        self.width.max(self.height)
    }

    pub fn short(self) -> u32 {
        self.width.min(self.height)
    }

    /// The same shape, no longer than `long`.
    pub fn within(self, long: u32) -> Self {
        let scale = (f64::from(long) / f64::from(self.long())).min(1.0);
        let side = |side: u32| ((f64::from(side) * scale).round() as u32).max(1);
        Self::new(side(self.width), side(self.height))
    }
}

/// A part of a picture, in pixels and their fractions.
#[derive(Clone, Copy, Debug)]
pub struct Region {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

impl From<Size> for Region {
    fn from(size: Size) -> Self {
        Self { left: 0.0, top: 0.0, width: size.width.into(), height: size.height.into() }
    }
}

/// How many rows of the result, either way, Lanczos3 looks at.
const REACH: f64 = 3.0;
/// Filter weights are worked out afresh for each window, so windows should be few.
const WINDOW_BYTES: usize = 3 * MIB;

pub struct Resampler {
    from: Size,
    region: Region,
    to: Size,
    channels: usize,
    resizer: Resizer,
    /// The source rows from `first_row` on.
    window: Vec<u8>,
    window_bytes: usize,
    first_row: usize,
    result: Vec<u8>,
}

impl Resampler {
    /// `channels` is 1, 3 or 4, none of them alpha.
    pub fn new(from: Size, to: Size, channels: usize) -> Self {
        let window_bytes = Self::window_bytes(from, to, channels);
        Self {
            from,
            region: from.into(),
            to,
            channels,
            resizer: Resizer::new(),
            window: Vec::with_capacity(window_bytes.min(from.area() * channels)),
            window_bytes,
            first_row: 0,
            result: Vec::with_capacity(to.area() * channels),
        }
    }

    /// Leaves out padding at the right and the bottom, such as half a chroma sample.
    pub fn covering(self, width: f64, height: f64) -> Self {
        Self { region: Region { left: 0.0, top: 0.0, width, height }, ..self }
    }

    /// The memory that a resampler takes beside its result.
    pub fn memory(from: Size, to: Size, channels: usize) -> usize {
        2 * Self::window_bytes(from, to, channels).min(from.area() * channels)
    }

    fn window_bytes(from: Size, to: Size, channels: usize) -> usize {
        let row = from.width as usize * channels;
        let fewest_rows = (2 * REACH as usize + 4) * from.height.div_ceil(to.height) as usize + 4;
        fewest_rows.max(WINDOW_BYTES / row) * row
    }

    /// Takes the next whole rows.
    pub fn push(&mut self, rows: &[u8]) -> Result<(), Error> {
        for row in rows.chunks_exact(self.from.width as usize * self.channels) {
            if self.window.len() == self.window_bytes {
                self.advance()?;
            }
            self.window.extend_from_slice(row);
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Vec<u8>, Error> {
        self.advance()?;
        if self.result.len() == self.to.area() * self.channels {
            Ok(self.result)
        } else {
            Err(Error::Crashed)
        }
    }

    /// Makes every row of the result that the window allows, and drops the rows that no other needs.
    fn advance(&mut self) -> Result<(), Error> {
        let (row_in, row_out) =
            (self.from.width as usize * self.channels, self.to.width as usize * self.channels);
        let rows = self.window.len() / row_in;
        let step = self.region.height / f64::from(self.to.height);
        let margin = REACH * step.max(1.0);
        let done = self.result.len() / row_out;
        let ready = if self.first_row + rows >= self.from.height as usize {
            self.to.height as usize
        } else {
            (((self.first_row + rows) as f64 - margin) / step) as usize
        };
        if ready <= done {
            return Ok(());
        }
        let top = done as f64 * step - self.first_row as f64;
        let band = Region { top, height: (ready - done) as f64 * step, ..self.region };
        self.result.resize(ready * row_out, 0);
        let scale = match self.channels {
            1 => scale_into::<U8>,
            3 => scale_into::<U8x3>,
            _ => scale_into::<U8x4>,
        };
        let source = (&self.window[..], Size::new(self.from.width, rows as u32));
        let target = (&mut self.result[done * row_out..], Size::new(self.to.width, (ready - done) as u32));
        scale(&mut self.resizer, source, band, target, best_filter(band, self.to))?;

        let needed_from = ((ready as f64 * step - margin) as usize).max(self.first_row);
        self.window.drain(..(needed_from - self.first_row).min(rows) * row_in);
        self.first_row = needed_from;
        Ok(())
    }
}

/// A region of a picture at another size.
pub fn scaled(picture: &RgbImage, region: Region, to: Size) -> Result<RgbImage, Error> {
    scaled_with(picture, region, to, best_filter(region, to))
}

/// Quicker than [`scaled`] and less sharp: for measuring a picture, not for showing it.
pub fn averaged(picture: &RgbImage, region: Region, to: Size) -> Result<RgbImage, Error> {
    scaled_with(picture, region, to, FilterType::Box)
}

fn scaled_with(picture: &RgbImage, region: Region, to: Size, filter: FilterType) -> Result<RgbImage, Error> {
    let mut result = RgbImage::new(to.width, to.height);
    scale_into::<U8x3>(&mut Resizer::new(), (picture, Size::of(picture)), region, (&mut result, to), filter)?;
    Ok(result)
}

/// Lanczos3 is the sharpest when shrinking, but draws halos around enlarged edges.
fn best_filter(region: Region, to: Size) -> FilterType {
    if region.width >= f64::from(to.width) { FilterType::Lanczos3 } else { FilterType::CatmullRom }
}

fn scale_into<P: PixelTrait>(
    resizer: &mut Resizer,
    (source, from): (&[u8], Size),
    region: Region,
    (target, to): (&mut [u8], Size),
    filter: FilterType,
) -> Result<(), Error> {
    let source = TypedImageRef::<P>::from_buffer(from.width, from.height, source).or(Err(Error::Crashed))?;
    let mut target = TypedImage::<P>::from_buffer(to.width, to.height, target).or(Err(Error::Crashed))?;
    // Rounding can push a region past the edge by a hair, which the resizer refuses.
    let fit = |start: f64, length: f64, side: u32| match f64::from(side) {
        side if start + length > side => side - start - 1e-9,
        _ => length,
    };
    let (width, height) =
        (fit(region.left, region.width, from.width), fit(region.top, region.height, from.height));
    let options = ResizeOptions::new().resize_alg(ResizeAlg::Convolution(filter)).use_alpha(false).crop(
        region.left,
        region.top,
        width,
        height,
    );
    resizer.resize_typed(&source, &mut target, &options).or(Err(Error::Crashed))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scaling_row_by_row_leaves_no_seams() {
        let from = Size::new(3001, 1777);
        let picture = RgbImage::from_fn(from.width, from.height, |x, y| {
            image::Rgb([(x ^ y) as u8, (y * 37) as u8, (x * y / 7) as u8])
        });
        for to in [from.within(2048), from.within(97), from, Size::new(3500, 2100)] {
            let mut resampler = Resampler::new(from, to, 3);
            picture.chunks(3001 * 3 * 16).for_each(|rows| resampler.push(rows).unwrap());
            let (by_rows, at_once) =
                (resampler.finish().unwrap(), scaled(&picture, from.into(), to).unwrap());
            let worst = by_rows.iter().zip(at_once.iter()).map(|(a, b)| a.abs_diff(*b)).max();
            assert!(worst <= Some(2), "{to:?}: {worst:?}");
        }
    }
}
