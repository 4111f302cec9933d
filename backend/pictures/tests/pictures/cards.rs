//! Test pictures, and ways to look at what came of them.

use std::{fs, io::Cursor, path::Path};

use image::{ImageFormat, Rgb, RgbImage};
use zune_jpeg::{JpegDecoder, zune_core::bytestream::ZCursor};

pub const RED: [u8; 3] = [200, 40, 40];
pub const GREEN: [u8; 3] = [40, 170, 60];
pub const BLUE: [u8; 3] = [30, 50, 160];
pub const WHITE: [u8; 3] = [255; 3];
pub const CARD: [[u8; 3]; 4] = [RED, GREEN, BLUE, WHITE];

/// The files that `tests/cards/make` wrote, by name.
pub fn all() -> Vec<(String, Vec<u8>)> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cards")).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names.into_iter().filter(|name| name != "make").map(|name| (name.clone(), file(&name))).collect()
}

pub fn file(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cards").join(name)).unwrap()
}

pub fn card(width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, y| Rgb(CARD[(2 * (2 * y / height) + 2 * x / width) as usize]))
}

/// Blocks of colour that never repeat.
pub fn confetti(x: u32, y: u32) -> Rgb<u8> {
    let mixed = ((x / 12) << 16 | (y / 12)).wrapping_mul(0x9e37_79b1);
    let [red, green, blue, _] = (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b).to_be_bytes();
    Rgb([red, green, blue])
}

pub fn png(picture: &RgbImage) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

pub fn jpeg(picture: &RgbImage, set_up: impl FnOnce(&mut jpeg_encoder::Encoder<&mut Vec<u8>>)) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = jpeg_encoder::Encoder::new(&mut file, 95);
    set_up(&mut encoder);
    encoder
        .encode(picture, picture.width() as u16, picture.height() as u16, jpeg_encoder::ColorType::Rgb)
        .unwrap();
    file
}

/// A JPEG whose header claims another size.
pub fn claiming(name: &str, width: u16, height: u16) -> Vec<u8> {
    let mut file = file(name);
    let frame = file.windows(4).position(|bytes| matches!(bytes, [0xff, 0xc0 | 0xc2, 0, 17])).unwrap();
    file[frame + 5..frame + 9].copy_from_slice([height.to_be_bytes(), width.to_be_bytes()].as_flattened());
    file
}

pub fn pixels(jpeg: &[u8]) -> RgbImage {
    let mut decoder = JpegDecoder::new(ZCursor::new(jpeg));
    let pixels = decoder.decode().unwrap();
    let (width, height) = decoder.dimensions().unwrap();
    RgbImage::from_raw(width as u32, height as u32, pixels).unwrap()
}

/// Compares the centre of each quarter, row by row.
#[track_caller]
pub fn assert_quarters(jpeg: &[u8], expected: [[u8; 3]; 4], tolerance: u8, name: &str) {
    let picture = pixels(jpeg);
    let found = [(1, 1), (3, 1), (1, 3), (3, 3)]
        .map(|(x, y)| picture.get_pixel(picture.width() * x / 4, picture.height() * y / 4).0);
    let close =
        found.as_flattened().iter().zip(expected.as_flattened()).all(|(a, b)| a.abs_diff(*b) <= tolerance);
    assert!(close, "{name}: found {found:?}, expected {expected:?}");
}

/// Whether the only application segment before the pixels is JFIF's.
pub fn has_no_metadata(jpeg: &[u8]) -> bool {
    let mut rest = &jpeg[2..];
    while rest[1] != 0xda {
        if rest[1] > 0xe0 {
            return false;
        }
        rest = &rest[2 + usize::from(u16::from_be_bytes([rest[2], rest[3]]))..];
    }
    jpeg.ends_with(&[0xff, 0xd9])
}

/// EXIF data with an orientation, marked as Adobe RGB ("R03") or sRGB ("R98") in the way of cameras.
pub fn exif(orientation: u16, colours: &[u8; 3]) -> Vec<u8> {
    let [high, low] = orientation.to_be_bytes();
    [
        &b"MM\0*\0\0\0\x08\0\x02"[..],
        &[0x01, 0x12, 0, 3, 0, 0, 0, 1, high, low, 0, 0],
        &[0x87, 0x69, 0, 4, 0, 0, 0, 1, 0, 0, 0, 38, 0, 0, 0, 0],
        &[0, 1, 0xa0, 0x05, 0, 4, 0, 0, 0, 1, 0, 0, 0, 56, 0, 0, 0, 0],
        &[0, 1, 0, 1, 0, 2, 0, 0, 0, 4],
        colours,
        &[0; 5],
    ]
    .concat()
}
