//! JPEG. Each plane is scaled as it is decoded, so colours are converted only at the final size.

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

const SCAN: u8 = 0xda;
const END: u8 = 0xd9;
const LAST_COEFFICIENT: u8 = 63;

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
    let (mut decoder, size) = open(file)?;
    let progressive = decoder.buffers_all_coefficients() == Some(true);
    let planes = decoder.raw_output().layout().ok_or(Error::Unsupported(Jpeg))?;
    let coefficients = if progressive { planes.iter().map(|plane| 2 * plane.byte_size).sum() } else { 0 };
    Ok((
        size,
        coefficients + 512 * size.width as usize + if file.ends_with(&[0xff, END]) { 0 } else { file.len() },
    ))
}

pub fn decode(file: &[u8], to: Size) -> Result<Decoded, Error> {
    let (decoder, _) = open(file)?;
    let coding = decoder.info().ok_or(Error::Damaged(Jpeg))?.sof;
    if coding.is_progressive() && !has_every_scan(file) {
        return Err(Error::CutShort(Jpeg));
    }
    // Only in a single baseline scan (the default coding) can the decoder tell that rows are missing.
    let checked = coding == Default::default() && decoder.buffers_all_coefficients() == Some(false);
    drop(decoder);
    match read(file, to) {
        // Some cameras leave out the end marker. If rows are missing too, this fails again.
        Err(Error::CutShort(_)) if checked => {
            read(&[file, &[0xff, END]].concat(), to).or(Err(Error::CutShort(Jpeg)))
        }
        result => result,
    }
}

/// Whether a progressive file goes on until the detail of its first plane is complete.
/// The decoder takes an early end marker for a picture that was meant to be blurred.
fn has_every_scan(file: &[u8]) -> bool {
    let (mut rest, mut first_plane) = (file, None);
    while let Some(start) = rest.iter().position(|&byte| byte == 0xff) {
        rest = &rest[start + 1..];
        let (marker, length) = match *rest {
            [END, ..] => return false,
            // Stuffing, padding and the markers that have no segment.
            [0 | 1 | 0xd0..=0xd8 | 0xff, ..] => continue,
            [marker, high, low, ..] => (marker, usize::from(u16::from_be_bytes([high, low]))),
            _ => return false,
        };
        let Some((segment, after)) = rest[1..].split_at_checked(length) else { return false };
        if let (SCAN, &[_, _, _, plane, .., LAST_COEFFICIENT, bits]) = (marker, segment)
            && plane == *first_plane.get_or_insert(plane)
            && bits & 0xf == 0
        {
            return true;
        }
        rest = after;
    }
    false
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
