//! PNG, a row at a time unless it is interlaced.

use std::io::Cursor;

use png::{ColorType, DecodingError, Transformations};

use super::{Decoded, Format::Png, Rows, allowed, exif::Exif, ran_out};
use crate::{
    Error,
    colour::{Model, Space},
    limits::MIB,
    resample::Size,
};

/// For the decoder's rows and for compressed metadata, which could otherwise unpack to any size.
const DECODER_MEMORY: usize = 16 * MIB;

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
    Ok((size, frame + DECODER_MEMORY))
}

pub fn decode(file: &[u8], to: Size) -> Result<Decoded, Error> {
    let (mut reader, size) = open(file)?;
    let colour = reader.output_color_type().0;
    let model = if colour.samples() < 3 { Model::Grey } else { Model::Rgb };
    let mut rows = Rows::new(size, to, model, matches!(colour, ColorType::GrayscaleAlpha | ColorType::Rgba));
    if reader.info().interlaced {
        let mut frame = vec![0; size.area() * colour.samples()];
        reader.next_frame(&mut frame).map_err(explain)?;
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

fn explain(error: DecodingError) -> Error {
    match error {
        DecodingError::IoError(error) if ran_out(&error) => Error::CutShort(Png),
        DecodingError::LimitsExceeded => Error::Unsupported(Png),
        _ => Error::Damaged(Png),
    }
}
