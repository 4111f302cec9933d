use image::imageops;
use pictures::prepare;

use crate::cards::{self, BLUE, CARD, GREEN, RED, WHITE, assert_quarters, card};

#[test]
fn every_form_of_the_card_gives_the_same_picture() {
    let cards = cards::all();
    assert!(cards.len() >= 45);
    for (name, file) in cards {
        let copy = prepare(&file).unwrap_or_else(|error| panic!("{name}: {error}"));
        let (expected, tolerance) = match name.split('-').next().unwrap() {
            "grey" => ([[88; 3], [119; 3], [57; 3], WHITE], if name == "grey-4.tif" { 17 } else { 3 }),
            "bilevel" => ([[0; 3], WHITE, [0; 3], WHITE], 3),
            _ => (CARD, 8),
        };
        assert_eq!((copy.width, copy.height), (66, 42), "{name}");
        assert_quarters(&copy.jpeg, expected, tolerance, &name);
        assert!(cards::has_no_metadata(&copy.jpeg), "{name}");
    }
}

#[test]
fn bytes_after_the_picture_change_nothing() {
    for (name, file) in cards::all() {
        // A motion photo carries a video there, and a stereo photo a second JPEG.
        for trailer in [&b"\0\0\x10\0ftypmp42 and so on"[..], &cards::file("rgb.jpg"), b"\r\n"] {
            let with_trailer = prepare(&[&file, trailer].concat()).map(|copy| copy.jpeg);
            assert!(with_trailer == prepare(&file).map(|copy| copy.jpeg), "{name}: {:?}", with_trailer.err());
        }
    }
}

#[test]
fn harmless_flaws_in_a_jpeg_are_overlooked() {
    let file = cards::file("baseline.jpg");
    let no_end_marker = file[..file.len() - 2].to_vec();
    for flawed in [no_end_marker, [&file[..20], b"stray bytes", &file[20..]].concat()] {
        assert_quarters(&prepare(&flawed).unwrap().jpeg, CARD, 8, "flawed");
    }
}

#[test]
fn each_exif_orientation_is_applied_once() {
    let shown = [
        (0, CARD),
        (1, CARD),
        (2, [GREEN, RED, WHITE, BLUE]),
        (3, [WHITE, BLUE, GREEN, RED]),
        (4, [BLUE, WHITE, RED, GREEN]),
        (5, [RED, BLUE, GREEN, WHITE]),
        (6, [BLUE, RED, WHITE, GREEN]),
        (7, [WHITE, GREEN, BLUE, RED]),
        (8, [GREEN, WHITE, RED, BLUE]),
        (9, CARD),
    ];
    let picture = card(90, 50);
    for (orientation, expected) in shown {
        let exif = cards::exif(orientation, b"R98");
        let jpeg = cards::jpeg(&picture, |encoder| encoder.add_exif_metadata(&exif).unwrap());
        let mut png = Vec::new();
        let mut encoder = png::Encoder::new(&mut png, 90, 50);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header().unwrap();
        writer.write_chunk(png::chunk::eXIf, &exif).unwrap();
        writer.write_image_data(&picture).unwrap();
        drop(writer);
        for file in [jpeg, png] {
            let copy = prepare(&file).unwrap();
            assert_eq!(copy.width, if (5..=8).contains(&orientation) { 50 } else { 90 });
            assert_quarters(&copy.jpeg, expected, 6, &format!("orientation {orientation}"));
            assert!(cards::has_no_metadata(&copy.jpeg));
        }
    }
}

#[test]
fn a_heic_of_many_tiles_is_put_together_and_ignores_its_exif_orientation() {
    let picture = card(1100, 600);
    let data =
        picture.pixels().flat_map(|pixel| [pixel[0], pixel[1], pixel[2], 255].map(u16::from)).collect();
    let image = heifer::Image { width: 1100, height: 600, bit_depth: 8, has_alpha: false, data };
    let metadata = heifer::Metadata { exif: Some(cards::exif(6, b"R98")), ..Default::default() };
    let file = heifer::encode_with_metadata(&image, &metadata, &Default::default()).unwrap();
    let copy = prepare(&file).unwrap();
    assert_eq!((copy.width, copy.height), (1100, 600));
    assert_quarters(&copy.jpeg, CARD, 8, "tiles");
}

#[test]
fn a_large_picture_is_scaled_to_2048_pixels_and_a_small_one_is_left() {
    for (size, expected) in [
        ((3001, 1999), (2048, 1364)),
        ((700, 2500), (573, 2048)),
        ((9000, 2), (2048, 1)),
        ((1, 9000), (1, 2048)),
        ((1, 1), (1, 1)),
    ] {
        let picture = card(size.0, size.1);
        let subsampled = cards::jpeg(&picture, |encoder| {
            encoder.set_sampling_factor(jpeg_encoder::SamplingFactor::R_4_2_0)
        });
        for file in [cards::png(&picture), subsampled] {
            let copy = prepare(&file).unwrap();
            assert_eq!((copy.width, copy.height), expected);
            assert_eq!(cards::pixels(&copy.jpeg).dimensions(), expected);
            if expected.0.min(expected.1) > 1 {
                assert_quarters(&copy.jpeg, CARD, 6, "scaled");
            }
        }
    }
}

#[test]
fn a_small_or_plain_picture_gets_a_warning_and_a_detailed_one_does_not() {
    let warning = |picture| prepare(&cards::png(&picture)).unwrap().warning;
    let detailed = image::RgbImage::from_fn(600, 400, cards::confetti);
    assert!(warning(imageops::crop_imm(&detailed, 0, 0, 64, 64).to_image()).unwrap().contains("small"));
    assert!(warning(card(600, 400)).unwrap().contains("plain"));
    assert_eq!(warning(detailed), None);
}

#[test]
fn an_icon_may_hold_a_png() {
    let directory = [0, 0, 1, 0, 1, 0, 66, 42, 0, 0, 1, 0, 32, 0, 0, 0, 0, 0, 22, 0, 0, 0];
    let icon = [&directory[..], &cards::file("clear-rgba.png")].concat();
    assert_quarters(&prepare(&icon).unwrap().jpeg, CARD, 8, "icon");
}
