//! Whole pixels are a picture, whatever surrounds them. Missing pixels are never made up.

use image::RgbImage;
use jpeg_encoder::SamplingFactor;
use pictures::{Error, Format, prepare};

use crate::cards;

const END: &[u8] = &[0xff, 0xd9];

/// Collects every case that fails, so that one run shows them all.
#[derive(Default)]
struct Cases(Vec<String>);

impl Cases {
    fn same(&mut self, name: &str, sound: &[u8], flawed: &[u8]) {
        match prepare(flawed) {
            Ok(copy) if copy.jpeg == prepare(sound).unwrap().jpeg => {}
            other => self.0.push(format!("{name}: {:?}", other.err())),
        }
    }

    fn cut(&mut self, name: &str, file: &[u8]) {
        match prepare(file) {
            Err(Error::CutShort(_)) => {}
            other => self.0.push(format!("{name}: {:?}", other.err())),
        }
    }

    #[track_caller]
    fn check(self) {
        assert!(self.0.is_empty(), "{:#?}", self.0);
    }
}

/// The start of an MP4 file, and noise that is full of what look like JPEG markers.
fn video(seed: u32) -> Vec<u8> {
    let noise = (0..3000).flat_map(|index| cards::confetti(12 * index, 12 * seed).0);
    b"\0\0\0\x10ftypmp42\0\0\0\0\0\x01\0\0mdat".iter().copied().chain(noise).collect()
}

fn grainy(width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, y| cards::confetti(5 * x, 5 * y))
}

/// One picture in each way of arranging Huffman-coded scans.
fn jpegs(picture: &RgbImage) -> Vec<(String, Vec<u8>)> {
    let mut files = Vec::new();
    for coding in ["one scan", "a scan for each plane", "progressive"] {
        for restart_interval in [0, 1, 5] {
            let file = cards::jpeg(picture, |encoder| {
                encoder.set_sampling_factor(SamplingFactor::R_4_2_0);
                encoder.set_restart_interval(restart_interval);
                encoder.set_optimized_huffman_tables(coding == "a scan for each plane");
                encoder.set_progressive(coding == "progressive");
            });
            files.push((format!("{coding}, restart interval {restart_interval}"), file));
        }
    }
    files
}

fn place_of(file: &[u8], wanted: impl Fn(&[u8]) -> bool) -> usize {
    file.windows(4).position(wanted).unwrap()
}

fn with_height(jpeg: &[u8], height: u16) -> Vec<u8> {
    let field = place_of(jpeg, |bytes| matches!(bytes, [0xff, 0xc0 | 0xc2, 0, 17])) + 5;
    [&jpeg[..field], &height.to_be_bytes(), &jpeg[field + 2..]].concat()
}

#[test]
fn a_jpeg_needs_no_end_marker_whatever_follows() {
    let mut cases = Cases::default();
    let cards =
        cards::all().into_iter().filter(|(name, _)| name.ends_with(".jpg") && name != "arithmetic.jpg");
    for (name, file) in jpegs(&grainy(100, 70)).into_iter().chain(cards) {
        let others = [vec![], vec![0; 5000], vec![0xff; 5000], vec![0xff, 0xd3], cards::file("rgb.jpg")];
        for (index, trailer) in others.into_iter().chain((0..20).map(video)).enumerate() {
            let flawed = [file.strip_suffix(END).unwrap(), &trailer].concat();
            cases.same(&format!("{name}, trailer {index}"), &file, &flawed);
        }
    }
    cases.check();
}

#[test]
fn a_cut_jpeg_is_refused_whatever_follows() {
    let mut cases = Cases::default();
    for (name, file) in jpegs(&grainy(300, 200)) {
        for percent in [10, 30, 50, 70, 90, 97] {
            for (index, trailer) in [vec![], vec![0; 200_000], vec![0xff; 5000], video(1)].iter().enumerate()
            {
                let cut = [&file[..file.len() * percent / 100], trailer].concat();
                cases.cut(&format!("{name} at {percent}%, trailer {index}"), &cut);
            }
        }
        for missing in 3..60 {
            cases.cut(&format!("{name} without {missing} bytes"), &file[..file.len() - missing]);
        }
    }
    cases.check();
}

#[test]
fn rows_beyond_a_jpegs_height_are_left_out() {
    let mut cases = Cases::default();
    let tall = grainy(100, 112);
    let wanted = jpegs(&image::imageops::crop_imm(&tall, 0, 0, 100, 64).to_image());
    for ((name, surplus), (_, sound)) in jpegs(&tall).into_iter().zip(wanted) {
        cases.same(&name, &sound, &with_height(&surplus, 64));
    }
    cases.check();
}

#[test]
fn a_scanner_may_give_the_height_after_the_pixels() {
    let mut cases = Cases::default();
    for (name, file) in jpegs(&grainy(2000, 40)).into_iter().take(3) {
        for placeholder in [0, 3000, u16::MAX] {
            let early = with_height(&file, placeholder);
            let flawed = [early.strip_suffix(END).unwrap(), &[0xff, 0xdc, 0, 4, 0, 40], END].concat();
            cases.same(&format!("{name}, height {placeholder}"), &file, &flawed);
        }
    }
    cases.check();
}

#[test]
fn faulty_segments_around_a_jpegs_pixels_are_overlooked() {
    let mut cases = Cases::default();
    let segment = |marker: u8, body: &[u8]| [&[0xff, marker, 0, body.len() as u8 + 2], body].concat();
    let faults = [
        segment(0xee, b"Adobe\0d"),
        segment(0xee, b"Adobe"),
        segment(0xe0, b"JFIF\0"),
        segment(0xe1, b"Exif\0\0MM"),
        segment(0xe1, b"http://ns.adobe.com/xmp/extension/\0short"),
        segment(0xe2, b"ICC_PROFILE\0\x02\x05half"),
        segment(0xe2, b"MPF\0x"),
        segment(0xed, b"Photoshop 3.0\0x"),
        segment(0xfe, b"\xff\xd9\xff\xda"),
        vec![0xff, 0xe5, 0, 0],
        vec![0xff, 0xd8],
        vec![0xff, 0xd0],
        vec![0xff; 9],
    ];
    for name in ["baseline.jpg", "progressive.jpg", "arithmetic.jpg"] {
        let file = cards::file(name);
        let last_scan = file.windows(2).rposition(|pair| pair == [0xff, 0xda]).unwrap();
        for (index, fault) in faults.iter().enumerate() {
            for place in [2, last_scan, file.len() - 2] {
                let flawed = [&file[..place], fault, &file[place..]].concat();
                cases.same(&format!("{name}, fault {index} at {place}"), &file, &flawed);
            }
        }
    }
    // Some phones leave the range of coefficients at zero, since a baseline scan has them all.
    let file = cards::file("baseline.jpg");
    let mut flawed = file.clone();
    flawed[place_of(&file, |bytes| bytes == [0xff, 0xda, 0, 12]) + 12] = 0;
    cases.same("no range", &file, &flawed);
    cases.check();
}

#[test]
fn any_picture_may_have_a_video_behind_it() {
    let mut cases = Cases::default();
    for (name, file) in cards::all() {
        cases.same(&name, &file, &[file.clone(), video(1)].concat());
    }
    cases.check();
}

#[test]
fn blank_lines_ahead_of_a_picture_are_overlooked() {
    let mut cases = Cases::default();
    for name in ["baseline.jpg", "rgb.png", "interlaced.gif", "lossy.webp"] {
        let file = cards::file(name);
        cases.same(name, &file, &[b"\xef\xbb\xbf\r\n ", &file[..]].concat());
    }
    cases.check();
}

#[test]
fn a_png_or_gif_needs_no_end() {
    let mut cases = Cases::default();
    for (name, end) in
        [("rgb.png", 12), ("interlaced-16.png", 12), ("interlaced.gif", 1), ("clear-index.gif", 2)]
    {
        let file = cards::file(name);
        for trailer in [vec![], vec![0; 100], video(1)] {
            let flawed = [&file[..file.len() - end], &trailer].concat();
            cases.same(&format!("{name} and {} bytes", trailer.len()), &file, &flawed);
        }
    }
    cases.check();
}

#[test]
fn surplus_rows_are_left_out_of_other_formats_too() {
    let mut cases = Cases::default();
    let (tall, wanted) = (grainy(66, 60), grainy(66, 42));
    // The signature and the header chunk.
    let png = [&cards::png(&wanted)[..33], &cards::png(&tall)[33..]].concat();
    cases.same("PNG", &cards::png(&wanted), &png);

    let tiff = |rows_per_strip| {
        let mut file = std::io::Cursor::new(Vec::new());
        let mut encoder = tiff::encoder::TiffEncoder::new(&mut file).unwrap();
        let mut page = encoder.new_image::<tiff::encoder::colortype::RGB8>(66, 60).unwrap();
        page.rows_per_strip(rows_per_strip).unwrap();
        page.write_data(&tall).unwrap();
        let mut file = file.into_inner();
        let height = file.windows(9).rposition(|entry| entry == [1, 1, 4, 0, 1, 0, 0, 0, 60]).unwrap() + 8;
        file[height] = 42;
        file
    };
    for rows_per_strip in [60, 50, 32, 8] {
        cases.same(
            &format!("TIFF in strips of {rows_per_strip}"),
            &cards::png(&wanted),
            &tiff(rows_per_strip),
        );
    }
    cases.check();
}

#[test]
fn a_header_may_be_wrong_about_what_is_not_pixels() {
    let mut cases = Cases::default();
    let changed = |file: &[u8], offset: usize, bytes: &[u8]| {
        [&file[..offset], bytes, &file[offset + bytes.len()..]].concat()
    };

    let webp = cards::file("clear-lossy.webp");
    cases.same("stripped EXIF and XMP", &webp, &changed(&webp, 20, &[webp[20] | 12]));
    for name in ["lossy.webp", "clear-lossy.webp", "clear-lossless.webp"] {
        let webp = cards::file(name);
        cases.same(name, &webp, &changed(&webp, 4, &(webp.len() as u32 + 100).to_le_bytes()));
    }

    let gif = cards::file("interlaced.gif");
    cases.same("no screen", &gif, &changed(&gif, 6, &[0; 4]));
    cases.same("small screen", &gif, &changed(&gif, 6, &[10, 0, 10, 0]));

    let mut bmp = std::io::Cursor::new(Vec::new());
    grainy(66, 42).write_to(&mut bmp, image::ImageFormat::Bmp).unwrap();
    let bmp = bmp.into_inner();
    cases.same("last row not padded", &bmp, &bmp[..bmp.len() - 2]);
    cases.cut("last pixel cut", &bmp[..bmp.len() - 3]);

    let tiff = cards::file("bilevel-plain.tif");
    let length = tiff.windows(8).rposition(|entry| entry == [0x17, 1, 4, 0, 1, 0, 0, 0]).unwrap() + 8;
    cases.same("strip counted too long", &tiff, &changed(&tiff, length, &[0, 0x20]));
    cases.check();
}

#[test]
fn a_cut_avif_or_svg_is_not_left_to_the_browser() {
    let avif = include_bytes!("../refused/card.avif");
    let pixels = place_of(avif, |kind| kind == b"mdat") - 4;
    // A length of zero means "to the end of the file".
    let open_ended = [&avif[..pixels], &[0; 4], &avif[pixels + 4..]].concat();
    let svg = b"<?xml version='1.0'?><svg width='2' height='2'><path d='M0 0h1v1z'/><g></g></svg>";
    for (format, file, start) in
        [(Format::Avif, &avif[..], 40), (Format::Avif, &open_ended, 40), (Format::Svg, svg, 25)]
    {
        for whole in [file.to_vec(), [file, b"\n<!-- a note -->\n"].concat()] {
            assert_eq!(prepare(&whole).err(), Some(Error::NeedsBrowser(format)));
        }
        for length in start..file.len() {
            assert_eq!(prepare(&file[..length]).err(), Some(Error::CutShort(format)), "at {length}");
        }
    }
}
