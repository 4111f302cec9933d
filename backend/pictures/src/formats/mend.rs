//! Corrects the headers of WebP, GIF, BMP and TIFF files whose pixels are whole, and which decoders refuse.

use std::borrow::Cow;

use tiff::tags::Tag;

use super::{Format, exif::Exif, whole::number};
use crate::Error;

pub fn mended(file: &[u8], format: Format) -> Result<Cow<'_, [u8]>, Error> {
    let mut file = Cow::Borrowed(file);
    match format {
        Format::WebP => webp(&mut file).ok_or(Error::CutShort(format))?,
        Format::Gif => _ = enlarge_gif_screen(&mut file),
        Format::Bmp => _ = pad_last_bmp_row(&mut file),
        Format::Tiff => _ = drop_surplus_strips(&mut file),
        _ => {}
    }
    Ok(file)
}

/// Copies the file only if that changes it.
fn overwrite(file: &mut Cow<[u8]>, offset: usize, bytes: &[u8]) -> Option<()> {
    let place = offset..offset + bytes.len();
    if file.get(place.clone())? != bytes {
        file.to_mut()[place].copy_from_slice(bytes);
    }
    Some(())
}

/// Withdraws the header's promise of metadata that a program has stripped.
///
/// `None` if pixels are missing, which the lossy decoder would make up.
fn webp(file: &mut Cow<[u8]>) -> Option<()> {
    const FLAGS: usize = 20;
    const EXIF: u8 = 8;
    const XMP: u8 = 4;
    let (mut offset, mut has_pixels, mut missing) = (12, false, EXIF | XMP);
    let length_is_right = number(file, 4)? + 8 <= file.len() + 1;
    while let Some(length) = number(file, offset + 4).filter(|length| offset + 8 + length <= file.len()) {
        match &file[offset..offset + 4] {
            b"VP8 " | b"VP8L" => has_pixels = true,
            // Only the file's own length tells whether an animation has all its frames.
            b"ANMF" => has_pixels = length_is_right,
            b"EXIF" => missing &= !EXIF,
            b"XMP " => missing &= !XMP,
            _ => {}
        }
        offset += 8 + length.next_multiple_of(2);
    }
    if file.get(12..16)? == b"VP8X" {
        let flags = file.get(FLAGS)? & !missing;
        overwrite(file, FLAGS, &[flags])?;
    }
    has_pixels.then_some(())
}

/// Makes the screen hold the first frame, as browsers do. Some programs leave its size at zero.
fn enlarge_gif_screen(file: &mut Cow<[u8]>) -> Option<()> {
    const EXTENSION: u8 = b'!';
    const FRAME: u8 = b',';
    let flags = *file.get(10)?;
    let palette = if flags & 0x80 == 0 { 0 } else { 6 << (flags & 7) };
    let mut offset = 13 + palette;
    while *file.get(offset)? == EXTENSION {
        offset += 2;
        while let length @ 1.. = *file.get(offset)? {
            offset += 1 + usize::from(length);
        }
        offset += 1;
    }
    let frame = file.get(offset..)?.strip_prefix(&[FRAME])?;
    let short = |bytes: &[u8], offset: usize| Some(u16::from_le_bytes(*bytes.get(offset..)?.first_chunk()?));
    let side = |axis: usize| {
        let reach = short(frame, 2 * axis)?.checked_add(short(frame, 4 + 2 * axis)?)?;
        Some(reach.max(short(file, 6 + 2 * axis)?).to_le_bytes())
    };
    let screen = [side(0)?, side(1)?];
    overwrite(file, 6, screen.as_flattened())
}

/// Rows are padded to four bytes, and some programs stop at the last pixel.
fn pad_last_bmp_row(file: &mut Cow<[u8]>) -> Option<()> {
    let uncompressed = number(file, 14)? >= 40 && matches!(number(file, 30)?, 0 | 3);
    let (width, height) = (number(file, 18)?, (number(file, 22)? as i32).unsigned_abs() as usize);
    let row = width.checked_mul(number(file, 28)? & 0xffff)?.div_ceil(8);
    let padded = row.next_multiple_of(4);
    let end = padded.checked_mul(height)?.checked_add(number(file, 10)?)?;
    if uncompressed && (1..=padded - row).contains(&end.checked_sub(file.len())?) {
        file.to_mut().resize(end, 0);
    }
    Some(())
}

/// Shortens the lists of strips to the page's height, which a scanner may have trimmed afterwards.
fn drop_surplus_strips(file: &mut Cow<[u8]>) -> Option<()> {
    const CLASSIC: usize = 42;
    const SHORT: usize = 3;
    for list in [Tag::StripOffsets, Tag::StripByteCounts] {
        let tags = Exif::new(Some(file));
        let page = tags.number(4, 4).filter(|_| tags.number(2, 2) == Some(CLASSIC))?;
        let value = |tag: Tag| tags.value(page, tag.to_u16());
        let needed = value(Tag::ImageLength)?.div_ceil(value(Tag::RowsPerStrip)?.max(1));
        let entry = tags.entry(page, list.to_u16())?;
        if tags.number(entry + 4, 4)? <= needed || value(Tag::PlanarConfiguration) == Some(2) {
            return None;
        }
        // A list of up to four bytes stands in its entry, and a longer one elsewhere.
        let width = if tags.number(entry + 2, 2)? == SHORT { 2 } else { 4 };
        let moves_in = needed * width <= 4 && tags.number(entry + 4, 4)? * width > 4;
        let source = if moves_in { tags.number(entry + 8, 4)? } else { entry + 8 };
        let values: [u8; 4] = *file.get(source..)?.first_chunk()?;
        let count = if file.starts_with(b"II") { u32::to_le_bytes } else { u32::to_be_bytes }(needed as u32);
        overwrite(file, entry + 4, [count, values].as_flattened())?;
    }
    Some(())
}
