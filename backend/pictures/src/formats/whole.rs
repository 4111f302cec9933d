//! GIF, WebP, BMP and ICO, whose decoders give the whole first frame at once.

use std::io::Cursor;

use image::{ImageDecoder, ImageError, ImageFormat, ImageReader};

use super::{Decoded, Format, Rows, allowed, exif::Exif, mend::mended, ran_out};
use crate::{Error, colour::Model, limits::MIB, resample::Size};

fn open(file: &[u8], format: Format) -> Result<(impl ImageDecoder, Size), Error> {
    let codec = match format {
        Format::Gif => ImageFormat::Gif,
        Format::WebP => ImageFormat::WebP,
        Format::Ico => ImageFormat::Ico,
        _ => ImageFormat::Bmp,
    };
    // The BMP decoder calls a size beyond its own limit a fault. Rows that run downwards have a negative height.
    if let (Format::Bmp, Some(40..), Some(width), Some(height)) =
        (format, number(file, 14), number(file, 18), number(file, 22))
    {
        allowed(format, width as u32, (height as i32).unsigned_abs())?;
    }
    let mut reader = ImageReader::with_format(Cursor::new(file), codec);
    reader.no_limits();
    let decoder = reader.into_decoder().map_err(|error| explain(error, format))?;
    let (width, height) = decoder.dimensions();
    if format == Format::WebP && lossy_frames(file).any(|frame| frame.width > width || frame.height > height)
    {
        return Err(Error::Damaged(format));
    }
    Ok((decoder, allowed(format, width, height)?))
}

/// The sizes that a WebP's frames claim. The decoder fills a frame before it compares it with the canvas.
fn lossy_frames(file: &[u8]) -> impl Iterator<Item = Size> {
    file.windows(18).filter_map(|chunk| match *chunk {
        [b'V', b'P', b'8', b' ', .., 0x9d, 0x01, 0x2a, a, b, c, d] => {
            let [width, height] = [[a, b], [c, d]].map(|side| u32::from(u16::from_le_bytes(side) & 0x3fff));
            Some(Size::new(width, height))
        }
        _ => None,
    })
}

/// An icon's large sizes are PNG files inside it, which the PNG reader takes within its limits.
pub fn png_in_icon(file: &[u8]) -> Option<&[u8]> {
    let count = u16::from_le_bytes(*file.strip_prefix(&[0, 0, 1, 0])?.first_chunk()?);
    let images =
        file.get(6..)?.chunks_exact(16).take(count.into()).filter_map(|entry| file.get(number(entry, 12)?..));
    // The width is big-endian, so its bytes compare as the number does.
    images.filter(|image| image.starts_with(b"\x89PNG")).max_by_key(|png| png.get(16..20))
}

/// The profile that a version 5 header points to.
fn bmp_profile(file: &[u8]) -> Option<Vec<u8>> {
    let header = file.strip_prefix(b"BM")?.get(12..).filter(|header| header.get(56..60) == Some(b"DEBM"))?;
    Some(header.get(number(header, 112)?..)?.get(..number(header, 116)?)?.to_vec())
}

pub fn number(bytes: &[u8], offset: usize) -> Option<usize> {
    Some(u32::from_le_bytes(*bytes.get(offset..)?.first_chunk()?) as usize)
}

/// The frame, and the copies that its decoder makes on the way.
fn memory(file: &[u8], format: Format, size: Size) -> usize {
    const ANIMATED: u8 = 2;
    let animated =
        file.get(12..16) == Some(b"VP8X") && file.get(20).is_some_and(|flags| flags & ANIMATED != 0);
    let bytes_per_pixel = match format {
        Format::WebP if animated => 16,
        Format::WebP if file.get(12..16) == Some(b"VP8 ") => 5,
        Format::WebP => 11,
        Format::Gif | Format::Ico => 9,
        _ => 4,
    };
    size.area() * bytes_per_pixel + file.len() + MIB
}

pub fn inspect(file: &[u8], format: Format) -> Result<(Size, usize), Error> {
    let file = &mended(file, format)?;
    let (_, size) = open(file, format)?;
    Ok((size, memory(file, format, size)))
}

pub fn decode(file: &[u8], format: Format, to: Size) -> Result<Decoded, Error> {
    let file = &mended(file, format)?;
    let (mut decoder, size) = open(file, format)?;
    // A frame or a profile can claim to be larger than the picture that it belongs to.
    let mut limits = image::Limits::no_limits();
    limits.max_alloc = Some(memory(file, format, size) as u64);
    decoder.set_limits(limits).map_err(|error| explain(error, format))?;

    let exif = decoder.exif_metadata().ok().flatten();
    let exif = Exif::new(exif.as_deref());
    let space = exif.space(decoder.icc_profile().ok().flatten().or_else(|| bmp_profile(file)));
    let colour = decoder.color_type();
    let mut frame = vec![0; decoder.total_bytes() as usize];
    decoder.read_image(&mut frame).map_err(|error| explain(error, format))?;
    if colour.bytes_per_pixel() != colour.channel_count() {
        return Err(Error::Unsupported(format));
    }
    // Many programs write 32-bit BMPs with the fourth byte left at zero.
    if format == Format::Bmp && colour.has_alpha() && frame.iter().skip(3).step_by(4).all(|&alpha| alpha == 0)
    {
        frame.iter_mut().skip(3).step_by(4).for_each(|alpha| *alpha = 255);
    }
    let model = if colour.has_color() { Model::Rgb } else { Model::Grey };
    let mut rows = Rows::new(size, to, model, colour.has_alpha());
    rows.push(&frame)?;
    rows.finish(space, exif.turns())
}

fn explain(error: ImageError, format: Format) -> Error {
    match error {
        ImageError::IoError(error) if ran_out(&error) => Error::CutShort(format),
        ImageError::Unsupported(_) => Error::Unsupported(format),
        // The GIF decoder's type for this error is not public here.
        error if ran_out(&error) || error.to_string().to_lowercase().contains("unexpected end") => {
            Error::CutShort(format)
        }
        _ => Error::Damaged(format),
    }
}
