//! The expected colours are worked out from the published primaries of each space.

use image::{ImageEncoder, Rgb, RgbImage, codecs::webp::WebPEncoder};
use moxcms::ColorProfile;
use pictures::prepare;

use crate::cards::{self, assert_quarters};

const STORED: [u8; 3] = [200, 100, 50];
const FROM_DISPLAY_P3: [u8; 3] = [215, 93, 31];
const FROM_ADOBE_RGB: [u8; 3] = [227, 100, 42];

fn swatch() -> RgbImage {
    RgbImage::from_pixel(16, 16, Rgb(STORED))
}

fn png(colour: png::ColorType, pixel: &[u8], describe: impl FnOnce(&mut png::Info)) -> Vec<u8> {
    let (mut file, mut info) = (Vec::new(), png::Info::with_size(16, 16));
    info.color_type = colour;
    describe(&mut info);
    let encoder = png::Encoder::with_info(&mut file, info).unwrap();
    encoder.write_header().unwrap().write_image_data(&pixel.repeat(256)).unwrap();
    file
}

#[track_caller]
fn assert_colour(file: &[u8], expected: [u8; 3]) {
    let copy = prepare(file).unwrap();
    assert_quarters(&copy.jpeg, [expected; 4], 3, "swatch");
    assert!(cards::has_no_metadata(&copy.jpeg));
}

#[test]
fn wide_colour_spaces_are_converted_to_srgb() {
    for (profile, expected) in [
        (ColorProfile::new_display_p3().encode().unwrap(), FROM_DISPLAY_P3),
        (ColorProfile::new_adobe_rgb().encode().unwrap(), FROM_ADOBE_RGB),
        (ColorProfile::new_srgb().encode().unwrap(), STORED),
        (ColorProfile::new_gray_with_gamma(1.0).encode().unwrap(), STORED),
        (b"not a profile".to_vec(), STORED),
    ] {
        assert_colour(
            &cards::jpeg(&swatch(), |encoder| encoder.add_icc_profile(&profile).unwrap()),
            expected,
        );
        assert_colour(
            &png(png::ColorType::Rgb, &STORED, |info| info.icc_profile = Some(profile.clone().into())),
            expected,
        );
        let mut webp = Vec::new();
        let mut encoder = WebPEncoder::new_lossless(&mut webp);
        encoder.set_icc_profile(profile).unwrap();
        swatch().write_with_encoder(encoder).unwrap();
        assert_colour(&webp, expected);
    }
}

#[test]
fn a_camera_marks_adobe_rgb_without_a_profile() {
    let exif = cards::exif(1, b"R03");
    assert_colour(
        &cards::jpeg(&swatch(), |encoder| encoder.add_exif_metadata(&exif).unwrap()),
        FROM_ADOBE_RGB,
    );
}

#[test]
fn linear_grey_is_brightened_whether_a_profile_or_a_gamma_says_so() {
    let linear = ColorProfile::new_gray_with_gamma(1.0).encode().unwrap();
    assert_colour(
        &png(png::ColorType::Grayscale, &[128], |info| info.icc_profile = Some(linear.into())),
        [188; 3],
    );
    for (gamma, expected) in [(1.0, 187), (0.45455, 128)] {
        let gamma = Some(png::ScaledFloat::new(gamma));
        assert_colour(
            &png(png::ColorType::Grayscale, &[128], |info| info.source_gamma = gamma),
            [expected; 3],
        );
    }
}

#[test]
fn half_transparent_pixels_are_blended_onto_white() {
    assert_colour(&png(png::ColorType::Rgba, &[200, 0, 100, 128], |_| ()), [227, 127, 177]);
    assert_colour(&png(png::ColorType::GrayscaleAlpha, &[0, 64], |_| ()), [191; 3]);
}
