//! Brings decoded samples into sRGB, and blends transparency away.

use moxcms::{
    CicpColorPrimaries, CicpProfile, ColorProfile, DataColorSpace, Layout, MatrixCoefficients, ToneReprCurve,
    TransferCharacteristics, TransformOptions,
};

/// What the samples of a pixel stand for. In `Cmyk`, 255 is full ink.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Model {
    Grey,
    Rgb,
    Cmyk,
}

impl Model {
    pub fn channels(self) -> usize {
        match self {
            Self::Grey => 1,
            Self::Rgb => 3,
            Self::Cmyk => 4,
        }
    }
}

/// How a file names its colour space.
#[derive(Clone, Debug, Default)]
pub enum Space {
    #[default]
    Srgb,
    AdobeRgb,
    Icc(Vec<u8>),
    /// sRGB's primaries, with samples that are the light raised to this power.
    Gamma(f32),
    /// The code points of ITU-T H.273, which video-derived formats use.
    Coded {
        primaries: u8,
        transfer: u8,
    },
}

impl Space {
    fn profile(&self) -> Option<ColorProfile> {
        match *self {
            Self::Srgb | Self::Gamma(_) => None,
            Self::AdobeRgb => Some(ColorProfile::new_adobe_rgb()),
            Self::Icc(ref bytes) => ColorProfile::new_from_slice(bytes).ok(),
            Self::Coded { primaries, transfer } => coded_profile(primaries, transfer),
        }
    }
}

/// RGB samples in sRGB. A profile that is broken or does not fit the model is ignored, as browsers do.
pub fn to_srgb(mut samples: Vec<u8>, model: Model, space: &Space) -> Vec<u8> {
    if let Space::Gamma(gamma) = space {
        let curve: [u8; 256] = std::array::from_fn(|value| {
            (255.0 * (value as f32 / 255.0).powf(1.0 / (2.2 * gamma))).round() as u8
        });
        samples.iter_mut().for_each(|value| *value = curve[usize::from(*value)]);
    }
    let (layout, data) = match model {
        Model::Grey => (Layout::Gray, DataColorSpace::Gray),
        Model::Rgb => (Layout::Rgb, DataColorSpace::Rgb),
        Model::Cmyk => (Layout::Rgba, DataColorSpace::Cmyk),
    };
    let transform = space.profile().filter(|profile| profile.color_space == data).and_then(|profile| {
        profile
            .create_transform_8bit(
                layout,
                &ColorProfile::new_srgb(),
                Layout::Rgb,
                TransformOptions::default(),
            )
            .ok()
    });
    match (model, transform) {
        (Model::Rgb, None) => samples,
        (Model::Rgb, Some(transform)) => {
            let mut converted = [0; 3 * 4096];
            for run in samples.chunks_mut(converted.len()) {
                let converted = &mut converted[..run.len()];
                if transform.transform(run, converted).is_ok() {
                    run.copy_from_slice(converted);
                }
            }
            samples
        }
        (_, transform) => {
            let mut rgb = vec![0; samples.len() / model.channels() * 3];
            if transform.is_none_or(|transform| transform.transform(&samples, &mut rgb).is_err()) {
                without_profile(&samples, model, &mut rgb);
            }
            rgb
        }
    }
}

fn without_profile(samples: &[u8], model: Model, rgb: &mut [u8]) {
    for (pixel, rgb) in samples.chunks_exact(model.channels()).zip(rgb.as_chunks_mut::<3>().0) {
        *rgb = match *pixel {
            [c, m, y, k] => [c, m, y].map(|ink| times(255 - ink, 255 - k)),
            _ => [pixel[0]; 3],
        };
    }
}

/// The product of two fractions of 255.
fn times(a: u8, b: u8) -> u8 {
    ((u16::from(a) * u16::from(b) + 127) / 255) as u8
}

/// Replaces `opaque` with the pixels of `row`, which end in an alpha sample, laid on white paper.
pub fn flatten(row: &[u8], model: Model, opaque: &mut Vec<u8>) {
    opaque.clear();
    let on_white = |value: u8, alpha: u8| 255 - times(255 - value, alpha);
    match model {
        Model::Grey => opaque.extend(row.as_chunks().0.iter().map(|&[grey, alpha]| on_white(grey, alpha))),
        Model::Rgb => opaque.extend(
            row.as_chunks()
                .0
                .iter()
                .flat_map(|&[r, g, b, alpha]| [r, g, b].map(|value| on_white(value, alpha))),
        ),
        Model::Cmyk => opaque.extend(
            row.as_chunks()
                .0
                .iter()
                .flat_map(|&[c, m, y, k, alpha]| [c, m, y, k].map(|ink| times(ink, alpha))),
        ),
    }
}

/// JPEG's full-range BT.601 conversion, in 16-bit arithmetic so that it vectorises.
#[inline]
pub fn from_ycbcr(y: u8, cb: u8, cr: u8) -> [u8; 3] {
    let (y, cb, cr) = (i16::from(y), i16::from(cb) - 128, i16::from(cr) - 128);
    let red = y + cr + ((103 * cr + 128) >> 8);
    let green = y - cr + ((73 * cr - 88 * cb + 128) >> 8);
    let blue = y + 2 * cb + ((128 - 58 * cb) >> 8);
    [red.clamp(0, 255) as u8, green.clamp(0, 255) as u8, blue.clamp(0, 255) as u8]
}

const PQ: u8 = 16;
const HLG: u8 = 18;

fn coded_profile(primaries: u8, transfer: u8) -> Option<ColorProfile> {
    // Still pictures that name a video curve are made for, and shown with, sRGB's.
    let mut profile = ColorProfile::new_srgb();
    let known = profile.update_rgb_colorimetry_from_cicp(CicpProfile {
        color_primaries: CicpColorPrimaries::try_from(primaries).ok()?,
        transfer_characteristics: TransferCharacteristics::Srgb,
        matrix_coefficients: MatrixCoefficients::Identity,
        full_range: true,
    });
    profile.cicp = None;
    if matches!(transfer, PQ | HLG) {
        let light = (0..=255).map(|code| roll_off(hdr_light(transfer, f64::from(code) / 255.0)));
        let curve = Some(ToneReprCurve::Lut(light.map(|light| (light * 65535.0) as u16).collect()));
        (profile.red_trc, profile.green_trc, profile.blue_trc) = (curve.clone(), curve.clone(), curve);
    }
    (known || matches!(transfer, PQ | HLG)).then_some(profile)
}

/// The light of an HDR signal by ITU-R BT.2100, where 1 is the 203 nits of paper white.
fn hdr_light(transfer: u8, signal: f64) -> f64 {
    let nits = if transfer == PQ {
        let power = signal.powf(1.0 / 78.84375);
        10_000.0 * ((power - 0.8359375).max(0.0) / (18.8515625 - 18.6875 * power)).powf(1.0 / 0.1593017578125)
    } else if signal <= 0.5 {
        1000.0 * (signal * signal / 3.0).powf(1.2)
    } else {
        1000.0 * ((((signal - 0.55991073) / 0.17883277).exp() + 0.28466892) / 12.0).powf(1.2)
    };
    nits / 203.0
}

/// Keeps the mid-tones, and squeezes the highlights of any brightness in below 1.
fn roll_off(light: f64) -> f64 {
    const KNEE: f64 = 0.6;
    if light <= KNEE { light } else { 1.0 - (1.0 - KNEE).powi(2) / (light + 1.0 - 2.0 * KNEE) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hdr_mid_grey_stays_mid_grey() {
        // ITU-R BT.2408 puts an 18% grey card at 38% of either signal, and 26 nits.
        for transfer in [PQ, HLG] {
            let grey = to_srgb(vec![97; 3], Model::Rgb, &Space::Coded { primaries: 9, transfer });
            assert!(grey.iter().all(|value| (95..=110).contains(value)), "{transfer}: {grey:?}");
        }
    }
}
