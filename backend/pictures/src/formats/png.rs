//! PNG, a row at a time unless it is interlaced.

use std::io::Cursor;

use png::{ColorType, DecodingError, InterlaceInfo, Transformations};

use super::{Decoded, Format::Png, Rows, allowed, exif::Exif, ran_out};
use crate::{
    Error,
    colour::{Model, Space},
    limits::MIB,
    resample::Size,
};

/// For the decoder's rows and for compressed metadata, which could otherwise unpack to any size.
const DECODER_MEMORY: usize = 16 * MIB;
const END_CHUNK: &[u8] = b"\0\0\0\0IEND\xae\x42\x60\x82";

type Reader<'a> = png::Reader<Cursor<&'a [u8]>>;

fn open(file: &[u8]) -> Result<(Reader<'_>, Size), Error> {
    let mut decoder = png::Decoder::new_with_limits(Cursor::new(file), png::Limits { bytes: DECODER_MEMORY });
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(explain)?.size();
    let size = allowed(Png, width, height)?;
    Ok((decoder.read_info().map_err(explain)?, size))
}

pub fn inspect(file: &[u8]) -> Result<(Size, usize), Error> {
    let (reader, size) = open(file)?;
    let frame =
        if reader.info().interlaced { size.area() * reader.output_color_type().0.samples() } else { 0 };
    Ok((size, frame + DECODER_MEMORY + if file.ends_with(END_CHUNK) { 0 } else { file.len() }))
}

pub fn decode(file: &[u8], to: Size) -> Result<Decoded, Error> {
    match read(file, to) {
        // The decoder holds back the last rows until it sees another chunk. If rows are missing, this fails again.
        Err(Error::CutShort(_)) if !file.ends_with(END_CHUNK) => {
            read(&[whole_chunks(file), END_CHUNK].concat(), to).or(Err(Error::CutShort(Png)))
        }
        result => result,
    }
}

fn whole_chunks(file: &[u8]) -> &[u8] {
    const SIGNATURE: usize = 8;
    /// A chunk's length, kind and checksum.
    const WRAPPING: usize = 12;
    let mut rest = file.get(SIGNATURE..).unwrap_or_default();
    while let Some(next) =
        rest.first_chunk().and_then(|length| rest.get(WRAPPING + u32::from_be_bytes(*length) as usize..))
    {
        rest = next;
    }
    &file[..file.len() - rest.len()]
}

fn read(file: &[u8], to: Size) -> Result<Decoded, Error> {
    let (mut reader, size) = open(file)?;
    let colour = reader.output_color_type().0;
    let model = if colour.samples() < 3 { Model::Grey } else { Model::Rgb };
    let mut rows = Rows::new(size, to, model, matches!(colour, ColorType::GrayscaleAlpha | ColorType::Rgba));
    if reader.info().interlaced {
        let mut frame = vec![0; size.area() * colour.samples()];
        read_interlaced(&mut reader, size, &mut frame)?;
        rows.push(&frame)?;
    } else {
        for _ in 0..size.height {
            rows.push(reader.next_row().map_err(explain)?.ok_or(Error::CutShort(Png))?.data())?;
        }
    }
    // EXIF data may follow the pixels. They are all here, so a fault after them costs nothing.
    let _ = reader.finish();
    let info = reader.info();
    let exif = Exif::new(info.exif_metadata.as_deref());
    let gamma = info.gama_chunk.map(|gamma| gamma.into_value()).filter(|&gamma| {
        info.srgb.is_none() && info.icc_profile.is_none() && gamma > 0.0 && !(0.44..0.47).contains(&gamma)
    });
    let space = match (info.coding_independent_code_points, gamma) {
        (Some(code), _) => Space::Coded { primaries: code.color_primaries, transfer: code.transfer_function },
        (None, Some(gamma)) => Space::Gamma(gamma),
        (None, None) => exif.space(info.icc_profile.as_deref().map(<[u8]>::to_vec)),
    };
    rows.finish(space, exif.turns())
}

/// Stops at the last row. The decoder's own way reads on, and fails at a fault after the pixels.
fn read_interlaced(reader: &mut Reader, size: Size, frame: &mut [u8]) -> Result<(), Error> {
    /// The first column, the first row and the step between rows of each of the seven passes.
    const PASSES: [[u32; 3]; 7] =
        [[0, 0, 8], [4, 0, 8], [0, 4, 8], [2, 0, 4], [0, 2, 4], [1, 0, 2], [0, 1, 2]];
    let passes = PASSES.into_iter().filter(|&[column, ..]| column < size.width);
    let rows: u32 = passes.map(|[_, row, step]| size.height.saturating_sub(row).div_ceil(step)).sum();
    let samples = reader.output_color_type().0.samples();
    for _ in 0..rows {
        let row = reader.next_interlaced_row().map_err(explain)?.ok_or(Error::CutShort(Png))?;
        if let InterlaceInfo::Adam7(place) = row.interlace() {
            png::expand_interlaced_row(
                frame,
                size.width as usize * samples,
                row.data(),
                place,
                8 * samples as u8,
            );
        }
    }
    Ok(())
}

fn explain(error: DecodingError) -> Error {
    match error {
        DecodingError::IoError(error) if ran_out(&error) => Error::CutShort(Png),
        DecodingError::LimitsExceeded => Error::Unsupported(Png),
        _ => Error::Damaged(Png),
    }
}
