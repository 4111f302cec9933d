//! The first page of a TIFF.

use std::{borrow::Cow, io::Cursor, ops::Range};

use image::metadata::Orientation;
use tiff::{
    ColorType, TiffError,
    decoder::{Decoder, DecodingResult, Limits},
    tags::Tag,
};

use super::{Decoded, Format::Tiff, Rows, allowed, exif::Exif, fax, jpeg, mend::mended, ran_out};
use crate::{
    Error,
    colour::{Model, Space, from_ycbcr},
    limits::MIB,
    resample::Size,
};

const UNCOMPRESSED: u16 = 1;
const JPEG: u16 = 7;
const FAX: [u16; 3] = [2, 3, 4];
const PALETTE: u16 = 3;
const T4_OPTIONS: Tag = Tag::Unknown(292);
const DNG_VERSION: Tag = Tag::Unknown(50706);

struct Page<'a> {
    file: &'a [u8],
    decoder: Decoder<Cursor<&'a [u8]>>,
    size: Size,
}

impl<'a> Page<'a> {
    fn open(file: &'a [u8]) -> Result<Self, Error> {
        if has_giant_table(file) {
            return Err(Error::Unsupported(Tiff));
        }
        let mut limits = Limits::default();
        limits.intermediate_buffer_size = 32 * MIB;
        let mut decoder = Decoder::new(Cursor::new(file)).map_err(explain)?.with_limits(limits);
        let (width, height) = decoder.dimensions().map_err(explain)?;
        let mut page = Self { file, decoder, size: allowed(Tiff, width, height)? };
        // A raw file opens with a small preview, which is not what the player meant.
        let preview = page.number(Tag::NewSubfileType) == Some(1) && page.has(Tag::SubIfd);
        if preview || page.has(DNG_VERSION) {
            Err(Error::OtherKind(crate::error::kind::RAW))
        } else {
            Ok(page)
        }
    }

    fn has(&mut self, tag: Tag) -> bool {
        self.decoder.image_ifd().find_entry(tag).is_some()
    }

    fn numbers<T: TryFrom<u64>>(&mut self, tag: Tag) -> Vec<T> {
        self.decoder.find_tag_unsigned_vec(tag).ok().flatten().unwrap_or_default()
    }

    fn number(&mut self, tag: Tag) -> Option<u16> {
        self.numbers(tag).first().copied()
    }

    fn space(&mut self) -> Result<Space, Error> {
        let mut tags = self.decoder.image_ifd();
        let Some(entry) = tags.find_entry(Tag::IccProfile) else { return Ok(Space::Srgb) };
        let mut profile = vec![0; (entry.count() as usize).min(8 * MIB)];
        tags.find_tag_bytes(Tag::IccProfile, &mut profile, 0).map_err(explain)?;
        Ok(Space::Icc(profile))
    }

    fn low_bit_first(&mut self) -> bool {
        self.number(Tag::FillOrder) == Some(2)
    }

    /// Where in the file the compressed strips or tiles are.
    fn chunks(&mut self) -> Result<Vec<Range<usize>>, Error> {
        let (offsets, lengths) = if self.has(Tag::TileOffsets) {
            (Tag::TileOffsets, Tag::TileByteCounts)
        } else {
            (Tag::StripOffsets, Tag::StripByteCounts)
        };
        let places = self.numbers::<usize>(offsets).into_iter().zip(self.numbers(lengths));
        // Some scanners count a short last strip as a full one. The decoder notices if plain samples are missing.
        let plain = self.number(Tag::Compression) == Some(UNCOMPRESSED);
        let end = |offset: usize, length| {
            offset.saturating_add(length).min(if plain { self.file.len().max(offset) } else { usize::MAX })
        };
        let chunks: Vec<_> = places.map(|(offset, length)| offset..end(offset, length)).collect();
        if chunks.iter().any(|chunk| chunk.end > self.file.len()) {
            Err(Error::CutShort(Tiff))
        } else if chunks.iter().map(Range::len).sum::<usize>() > 16 * self.file.len() {
            // Chunks that share their bytes would make a small file take any amount of time.
            Err(Error::Damaged(Tiff))
        } else {
            Ok(chunks)
        }
    }

    fn fax(&mut self) -> Option<fax::Coding> {
        let compression = self.number(Tag::Compression).filter(|compression| FAX.contains(compression))?;
        Some(fax::Coding {
            compression,
            two_dimensional: self.number(T4_OPTIONS).is_some_and(|options| options & 1 == 1),
            low_bit_first: self.low_bit_first(),
            paper: if self.number(Tag::PhotometricInterpretation) == Some(1) { 0 } else { 255 },
        })
    }

    fn read_fax(&mut self, coding: &fax::Coding, to: Size) -> Result<Rows, Error> {
        let (Size { width, height }, (chunk_width, strip_height)) =
            (self.size, self.decoder.chunk_dimensions());
        if chunk_width != width {
            return Err(Error::Unsupported(Tiff));
        }
        let mut rows = Rows::new(self.size, to, Model::Grey, false);
        for (top, strip) in (0..height).step_by(strip_height.max(1) as usize).zip(self.chunks()?) {
            coding.decode(&self.file[strip], width, strip_height.min(height - top), &mut rows)?;
        }
        Ok(rows)
    }

    /// `palette` holds all the reds, then the greens, then the blues.
    fn read(&mut self, palette: &[u16], to: Size) -> Result<Rows, Error> {
        let colour = self.decoder.colortype().map_err(explain)?;
        let model = match colour {
            _ if !palette.is_empty() => Model::Rgb,
            ColorType::Gray(_) | ColorType::GrayA(_) | ColorType::Multiband { .. } => Model::Grey,
            ColorType::RGB(_) | ColorType::RGBA(_) | ColorType::YCbCr(8) => Model::Rgb,
            ColorType::CMYK(_) | ColorType::CMYKA(_) => Model::Cmyk,
            _ => return Err(Error::Unsupported(Tiff)),
        };
        let (samples, bits) = (usize::from(colour.num_samples()), usize::from(colour.bit_depth()));
        let colours = if palette.is_empty() { model.channels() } else { 1 };
        let extra = self.number(Tag::ExtraSamples);
        let (alpha, premultiplied) = (samples > colours && extra != Some(0), extra == Some(1));

        let mut data = DecodingResult::U8(Vec::new());
        let layout = self.decoder.read_image_to_buffer(&mut data).map_err(explain)?;
        let data = eight_bit(data, bits)?;
        let per_row = if layout.planes > 1 { 1 } else { samples } * self.size.width as usize;
        let stride = (per_row * bits.min(8)).div_ceil(8);
        let plane_length = stride * self.size.height as usize;
        let sample = |x: usize, y: usize, channel: usize| {
            let (plane, index) = if layout.planes > 1 { (channel, x) } else { (0, x * samples + channel) };
            let (bits, row) = (bits.min(8), plane * plane_length + y * stride);
            let byte = data.get(row + index * bits / 8).copied().unwrap_or_default();
            byte << (index * bits % 8) >> (8 - bits)
        };
        let stretch = 255 / (255 >> (8 - bits.min(8)));

        let (mut rows, mut row) = (Rows::new(self.size, to, model, alpha), Vec::new());
        for y in 0..self.size.height as usize {
            row.clear();
            for x in 0..self.size.width as usize {
                let start = row.len();
                if !palette.is_empty() {
                    let entry = |band| palette.get(band * palette.len() / 3 + usize::from(sample(x, y, 0)));
                    row.extend([0, 1, 2].map(|band| entry(band).map_or(0, |value| (value >> 8) as u8)));
                } else if matches!(colour, ColorType::YCbCr(_)) {
                    row.extend(from_ycbcr(sample(x, y, 0), sample(x, y, 1), sample(x, y, 2)));
                } else {
                    row.extend((0..colours).map(|channel| sample(x, y, channel) * stretch));
                }
                if alpha {
                    let alpha = sample(x, y, colours) * stretch;
                    for value in row[start..].iter_mut().filter(|_| premultiplied) {
                        *value = (u16::from(*value) * 255 / u16::from(alpha.max(1))).min(255) as u8;
                    }
                    row.push(alpha);
                }
            }
            rows.push(&row)?;
        }
        Ok(rows)
    }
}

pub fn inspect(file: &[u8]) -> Result<(Size, usize), Error> {
    let file = &mended(file, Tiff)?;
    let mut page = Page::open(file)?;
    let chunks = page.chunks()?;
    if page.fax().is_some() {
        return Ok((page.size, file.len()));
    }
    let bits = usize::from(page.number(Tag::BitsPerSample).unwrap_or(1));
    let samples = page.size.area() * usize::from(page.number(Tag::SamplesPerPixel).unwrap_or(1));
    // Deep samples are in memory beside their eight-bit form.
    let mut memory = samples.saturating_mul(if bits > 8 { bits + 8 } else { bits }) / 8;
    if page.number(Tag::Compression) == Some(JPEG) {
        // Each chunk is a JPEG of its own, which is decoded at whatever size it claims.
        let largest = chunks
            .into_iter()
            .try_fold(0, |largest, chunk| Ok(jpeg::size(&file[chunk])?.area().max(largest)));
        memory = memory.saturating_add(12 * largest.map_err(|_: Error| Error::Damaged(Tiff))?);
    }
    Ok((page.size, memory.saturating_add(file.len() + 16 * MIB)))
}

pub fn decode(file: &[u8], to: Size) -> Result<Decoded, Error> {
    let file = &mended(file, Tiff)?[..];
    let mut page = Page::open(file)?;
    let space = page.space()?;
    let turn = page.number(Tag::Orientation).and_then(|value| Orientation::from_exif(value.try_into().ok()?));
    let rows = if let Some(coding) = page.fax() {
        page.read_fax(&coding, to)?
    } else {
        let indexed = page.number(Tag::PhotometricInterpretation) == Some(PALETTE);
        let palette =
            if indexed { page.decoder.get_tag_u16_vec(Tag::ColorMap).map_err(explain)? } else { Vec::new() };
        let mut file = Cow::Borrowed(file);
        if indexed {
            relabel_as_grey(file.to_mut()).ok_or(Error::Unsupported(Tiff))?;
        }
        if page.low_bit_first() && page.number(Tag::Compression) != Some(JPEG) {
            for chunk in page.chunks()? {
                file.to_mut()[chunk].iter_mut().for_each(|byte| *byte = byte.reverse_bits());
            }
        }
        Page::open(&file)?.read(&palette, to)?
    };
    rows.finish(space, turn.into_iter().collect())
}

/// The decoder spends 32 bytes on each number in the tags that describe a page, before any limit is set.
fn has_giant_table(file: &[u8]) -> bool {
    const FIRST_METADATA_TAG: usize = 700;
    let tags = Exif::new(Some(file));
    // BigTIFF has wider offsets and counts.
    let (word, head) = if tags.number(2, 2) == Some(43) { (8, 8) } else { (4, 2) };
    let Some(directory) = tags.number(word, word).filter(|&start| start < file.len()) else { return false };
    let entries = (directory + head..file.len()).step_by(4 + 2 * word);
    entries.take(tags.number(directory, head).unwrap_or_default()).any(|entry| {
        tags.number(entry, 2) < Some(FIRST_METADATA_TAG) && tags.number(entry + 4, word) > Some(250_000)
    })
}

/// The decoder refuses palettes, but hands over the indices of a file that calls them greys.
fn relabel_as_grey(file: &mut [u8]) -> Option<()> {
    let tags = Exif::new(Some(file));
    let entry = tags.entry(tags.number(4, 4)?, Tag::PhotometricInterpretation.to_u16())?;
    *file.get_mut(entry + 8..entry + 12)?.iter_mut().find(|byte| u16::from(**byte) == PALETTE)? = 1;
    Some(())
}

/// Samples of fewer than eight bits stay packed.
fn eight_bit(data: DecodingResult, bits: usize) -> Result<Vec<u8>, Error> {
    Ok(match (data, bits) {
        (DecodingResult::U8(data), 1 | 2 | 4 | 8) => data,
        (DecodingResult::U16(data), 16) => data.iter().map(|value| (value >> 8) as u8).collect(),
        (DecodingResult::U32(data), 32) => data.iter().map(|value| (value >> 24) as u8).collect(),
        (DecodingResult::F32(data), _) => data.iter().map(|value| (value * 255.0 + 0.5) as u8).collect(),
        _ => return Err(Error::Unsupported(Tiff)),
    })
}

fn explain(error: TiffError) -> Error {
    match error {
        TiffError::IoError(error) if ran_out(&error) => Error::CutShort(Tiff),
        TiffError::UnsupportedError(_) | TiffError::LimitsExceeded => Error::Unsupported(Tiff),
        _ => Error::Damaged(Tiff),
    }
}
