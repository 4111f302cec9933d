use pictures::{Error, Format, prepare};

use crate::cards;

fn refusal(file: &[u8]) -> Option<Error> {
    prepare(file).err()
}

#[test]
fn a_file_cut_anywhere_is_refused_as_cut_short_or_is_still_the_whole_picture() {
    let mut faults = Vec::new();
    for (name, file) in cards::all() {
        let whole = prepare(&file).unwrap().jpeg;
        for length in (20..file.len()).step_by(file.len() / 150 + 1) {
            match prepare(&file[..length]) {
                Ok(copy) if copy.jpeg == whole => {}
                Err(Error::CutShort(_)) => {}
                other => faults.push(format!("{name} at {length} of {}: {:?}", file.len(), other.err())),
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_jpeg_that_ends_early_is_not_filled_in() {
    let picture = image::RgbImage::from_fn(200, 200, cards::confetti);
    for (name, file) in [
        ("baseline", cards::jpeg(&picture, |_| ())),
        ("restarts", cards::jpeg(&picture, |encoder| encoder.set_restart_interval(4))),
        ("progressive", cards::jpeg(&picture, |encoder| encoder.set_progressive(true))),
    ] {
        let early_end = [&file[..file.len() / 3], &[0xff, 0xd9]].concat();
        assert!(matches!(refusal(&early_end), Some(Error::CutShort(_) | Error::Damaged(_))), "{name}");
    }
}

#[test]
fn what_is_not_a_picture_is_named() {
    assert_eq!(refusal(b""), Some(Error::Empty));
    for text in
        ["hello", "BMW service history, 2019", "<!doctype html><html><svg></svg></html>", "{\"a\": 1}"]
    {
        assert_eq!(refusal(text.as_bytes()), Some(Error::NotAPicture), "{text}");
    }
    assert_eq!(refusal(b"%PDF-1.7"), Some(Error::OtherKind("a PDF document")));
    assert_eq!(refusal(b"\0\0\0\x14ftypqt  \0\0\0\0qt  "), Some(Error::OtherKind("a video")));
}

#[test]
fn avif_and_svg_are_left_to_the_browser() {
    assert_eq!(refusal(include_bytes!("../refused/card.avif")), Some(Error::NeedsBrowser(Format::Avif)));
    let drawn =
        "\u{feff}<?xml version='1.0'?>\n<!-- <b> -->\n<!DOCTYPE svg [<!ENTITY a 'b'>]>\n<svg\nwidth='1'/>";
    let utf16: Vec<u8> = drawn.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for svg in [b"<svg></svg>", drawn.as_bytes(), &utf16] {
        assert_eq!(refusal(svg), Some(Error::NeedsBrowser(Format::Svg)));
    }
}

#[test]
fn too_many_pixels_are_refused_from_the_header() {
    let too_many = Some(Error::TooManyPixels { width: 12_000, height: 10_001 });
    assert_eq!(refusal(&cards::claiming("baseline.jpg", 12_000, 10_001)), too_many);

    let mut png = Vec::new();
    drop(png::Encoder::new(&mut png, 12_000, 10_001).write_header());
    assert_eq!(refusal(&png), too_many);

    let mut gif = cards::file("interlaced.gif");
    gif[6..10].copy_from_slice([12_000u16.to_le_bytes(), 10_001u16.to_le_bytes()].as_flattened());
    assert_eq!(refusal(&gif), too_many);

    for (width, height) in [(12_000u32, 10_001u32), (100_000, 100_000)] {
        let mut bmp = cards::file("565.bmp");
        bmp[18..26].copy_from_slice([width.to_le_bytes(), height.to_le_bytes()].as_flattened());
        assert_eq!(refusal(&bmp), Some(Error::TooManyPixels { width, height }));
    }
}
