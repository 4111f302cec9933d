//! JPEG. Each plane is scaled as it is decoded, so colours are converted only at the final size.

mod frame;
mod layout;

use std::hash::{BuildHasher, RandomState};

use layout::{END_MARKER, Ending, Layout};
use zune_jpeg::{
    JpegDecoder, RawImcuRowStatus,
    errors::DecodeErrors,
    zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions},
};

use super::{Decoded, Format::Jpeg, allowed, exif::Exif};
use crate::{
    Error,
    colour::{Model, from_ycbcr},
    limits::MAX_SIDE,
    resample::{Resampler, Size},
};

/// Stuffed bytes of all ones, which no Huffman code is.
const NO_CODE: [[u8; 2]; 8] = [[0xff, 0]; 8];

type Decoder<'a> = JpegDecoder<ZCursor<&'a [u8]>>;

fn open(file: &[u8]) -> Result<(Decoder<'_>, Size), Error> {
    let options =
        DecoderOptions::default().set_max_width(MAX_SIDE as usize).set_max_height(MAX_SIDE as usize);
    // Stray bytes between headers are harmless, but a fault in the pixels must not be painted grey.
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(file), options.set_strict_mode(false));
    decoder.decode_headers().map_err(explain)?;
    decoder.set_options(options.set_strict_mode(true));
    let (width, height) = decoder.dimensions().ok_or(Error::Damaged(Jpeg))?;
    Ok((decoder, allowed(Jpeg, width as u32, height as u32)?))
}

pub fn size(file: &[u8]) -> Result<Size, Error> {
    Ok(open(file)?.1)
}

pub fn inspect(file: &[u8]) -> Result<(Size, usize), Error> {
    let layout = Layout::of(file)?;
    let header = layout.header();
    let (mut decoder, size) = open(&header)?;
    let progressive = decoder.buffers_all_coefficients() == Some(true);
    let planes = decoder.raw_output().layout().ok_or(Error::Unsupported(Jpeg))?;
    let coefficients = if progressive { planes.iter().map(|plane| 2 * plane.byte_size).sum() } else { 0 };
    let copy = if layout.is_unchanged() { 0 } else { file.len() };
    Ok((size, coefficients + 512 * size.width as usize + copy))
}

pub fn decode(file: &[u8], to: Size) -> Result<Decoded, Error> {
    let layout = Layout::of(file)?;
    // A file that has its end was not cut: a fault in its pixels looks like a marker.
    let unfinished = if file.ends_with(END_MARKER) { Error::Damaged(Jpeg) } else { Error::CutShort(Jpeg) };
    match layout.ending {
        Ending::Marked => read(&layout.with_tail(END_MARKER), to),
        Ending::Unmarked => read_if_whole(&layout, to).ok_or(unfinished),
        Ending::Early => Err(Error::CutShort(Jpeg)),
    }
}

/// Some cameras leave out the end marker, and a file that is cut in its last scan has none either.
fn read_if_whole(layout: &Layout, to: Size) -> Option<Decoded> {
    let read_before = |tail: &[u8]| read(&layout.with_tail(tail), to).ok();
    if notices_missing_rows(&layout.header())? {
        return read_before(END_MARKER);
    }
    // The decoder makes up what is missing from whatever follows. A whole picture does not depend on that.
    let hasher = RandomState::new();
    let other = hasher.hash_one(read_before(&[NO_CODE.as_flattened(), END_MARKER].concat())?.samples);
    read_before(END_MARKER).filter(|picture| hasher.hash_one(&picture.samples) == other)
}

/// The decoder does so only in a single baseline scan, which is the default coding.
fn notices_missing_rows(header: &[u8]) -> Option<bool> {
    let (decoder, _) = open(header).ok()?;
    Some(decoder.info()?.sof == Default::default() && decoder.buffers_all_coefficients() == Some(false))
}

fn read(file: &[u8], to: Size) -> Result<Decoded, Error> {
    let (mut decoder, size) = open(file)?;
    let exif = decoder.exif().cloned();
    let exif = Exif::new(exif.as_deref());
    let (space, stored_as) = (exif.space(decoder.icc_profile()), decoder.input_colorspace());
    let planes = scaled_planes(&mut decoder, size, to)?;
    drop(decoder);

    let (model, samples) = match (stored_as, &planes[..]) {
        (_, [grey]) => (Model::Grey, grey.clone()),
        (Some(ColorSpace::RGB), [r, g, b]) => (Model::Rgb, interleave([r, g, b], |pixel| pixel)),
        (_, [y, cb, cr]) => (Model::Rgb, interleave([y, cb, cr], |[y, cb, cr]| from_ycbcr(y, cb, cr))),
        // Four-colour JPEGs follow Photoshop in storing the ink inverted.
        (Some(ColorSpace::YCCK), [y, cb, cr, k]) => {
            let inks = |[y, cb, cr, k]: [u8; 4]| {
                let [c, m, y] = from_ycbcr(y, cb, cr);
                [c, m, y, !k]
            };
            (Model::Cmyk, interleave([y, cb, cr, k], inks))
        }
        (_, [c, m, y, k]) => (Model::Cmyk, interleave([c, m, y, k], |inks| inks.map(|ink| !ink))),
        _ => return Err(Error::Unsupported(Jpeg)),
    };
    Ok(Decoded { samples, size: to, model, space, turns: exif.turns() })
}

fn scaled_planes(decoder: &mut Decoder, size: Size, to: Size) -> Result<Vec<Vec<u8>>, Error> {
    let mut session = decoder.raw_output();
    let (layout, count) = session.layout().zip(session.num_components()).ok_or(Error::Unsupported(Jpeg))?;
    let layout = &layout[..count];
    let across = layout.iter().map(|plane| plane.horizontal_sampling_factor).max().unwrap_or(1);
    let down = layout.iter().map(|plane| plane.vertical_sampling_factor).max().unwrap_or(1);

    let (mut resamplers, mut stripes, mut strides) = (Vec::new(), Vec::new(), Vec::new());
    for plane in layout {
        let width = f64::from(size.width) * plane.horizontal_sampling_factor as f64 / across as f64;
        let height = f64::from(size.height) * plane.vertical_sampling_factor as f64 / down as f64;
        let from = Size::new(plane.width as u32, plane.height as u32);
        resamplers.push(Resampler::new(from, to, 1).covering(width, height));
        stripes.push(vec![0; plane.width * plane.vertical_sampling_factor * 8]);
        strides.push(plane.width);
    }
    loop {
        let mut targets: Vec<&mut [u8]> = stripes.iter_mut().map(Vec::as_mut_slice).collect();
        match session.decode_next_imcu_row(&mut targets, &strides).map_err(explain)? {
            RawImcuRowStatus::RowReady { rows_written } => {
                for (plane, resampler) in resamplers.iter_mut().enumerate() {
                    resampler.push(&stripes[plane][..rows_written[plane] * strides[plane]])?;
                }
            }
            RawImcuRowStatus::Complete => return resamplers.into_iter().map(Resampler::finish).collect(),
            _ => return Err(Error::CutShort(Jpeg)),
        }
    }
}

fn interleave<const N: usize>(planes: [&Vec<u8>; N], convert: impl Fn([u8; N]) -> [u8; N]) -> Vec<u8> {
    let length = planes[0].len();
    let planes = planes.map(|plane| &plane[..length]);
    let mut pixels = vec![[0; N]; length];
    for (index, pixel) in pixels.iter_mut().enumerate() {
        *pixel = convert(std::array::from_fn(|plane| planes[plane][index]));
    }
    pixels.into_flattened()
}

fn explain(error: DecodeErrors) -> Error {
    match error {
        error if error.is_recoverable_eof() => Error::CutShort(Jpeg),
        DecodeErrors::Unsupported(_) => Error::Unsupported(Jpeg),
        error if ["cannot decode", "precision"].iter().any(|word| error.to_string().contains(word)) => {
            Error::Unsupported(Jpeg)
        }
        _ => Error::Damaged(Jpeg),
    }
}
