//! Real files from cameras, phones and test suites, found through PUZZLEBOX_SAMPLES.

use std::{fs, path::PathBuf};

use image::{RgbImage, imageops};
use pictures::{Error, Format, prepare};

use crate::cards;

fn folder() -> PathBuf {
    PathBuf::from(std::env::var_os("PUZZLEBOX_SAMPLES").expect("PUZZLEBOX_SAMPLES is set")).join("images")
}

#[test]
#[ignore = "needs PUZZLEBOX_SAMPLES"]
fn every_sample_is_read_and_loses_its_metadata() {
    let folder = folder();
    for kind in ["avif", "gif", "heic", "jpeg", "other", "pngsuite", "webp"] {
        for path in fs::read_dir(folder.join(kind)).unwrap().map(|entry| entry.unwrap().path()) {
            match prepare(&fs::read(&path).unwrap()) {
                Ok(copy) => {
                    assert!(cards::has_no_metadata(&copy.jpeg), "{path:?}");
                    assert!(!path.ends_with("arrow.heic") || (copy.width, copy.height) == (1536, 2048));
                }
                Err(error) => {
                    assert_eq!((kind, error), ("avif", Error::NeedsBrowser(Format::Avif)), "{path:?}")
                }
            }
        }
    }
}

#[test]
#[ignore = "needs PUZZLEBOX_SAMPLES"]
fn photos_stored_in_each_orientation_come_out_alike() {
    let folder = folder();
    let sketch = |orientation: u8| -> RgbImage {
        let file = fs::read(folder.join(format!("orientation/Landscape_{orientation}.jpg"))).unwrap();
        let picture = cards::pixels(&prepare(&file).unwrap().jpeg);
        assert_eq!(picture.dimensions(), (1800, 1200));
        imageops::thumbnail(&picture, 18, 12)
    };
    let upright = sketch(1);
    for orientation in [0, 2, 3, 4, 5, 6, 7, 8] {
        let difference: usize =
            sketch(orientation).iter().zip(upright.iter()).map(|(a, b)| usize::from(a.abs_diff(*b))).sum();
        assert!(difference < 3 * upright.len(), "orientation {orientation}");
    }
}

#[test]
#[ignore = "needs PUZZLEBOX_SAMPLES"]
fn files_in_the_forms_of_bug_reports_give_the_same_picture() {
    let read = |name: &str| prepare(&fs::read(folder().with_file_name("reported").join(name)).unwrap());
    let control = read("control.jpg").unwrap().jpeg;
    for name in ["no-end-marker-then-video.jpg", "short-adobe-segment.jpg", "surplus-rows.jpg"] {
        assert!(read(name).unwrap().jpeg == control, "{name}");
    }
    assert_eq!(read("picture.jxl").err(), Some(Error::JPEG_XL));
}

#[test]
#[ignore = "needs PUZZLEBOX_SAMPLES"]
fn a_photo_that_is_cut_in_its_pixels_is_refused() {
    for kind in ["avif", "heic", "orientation", "webp"] {
        for path in fs::read_dir(folder().join(kind)).unwrap().map(|entry| entry.unwrap().path()) {
            let file = fs::read(&path).unwrap();
            for percent in [20, 50] {
                let refusal = prepare(&file[..file.len() * percent / 100]).err();
                assert!(matches!(refusal, Some(Error::CutShort(_))), "{path:?} at {percent}%: {refusal:?}");
            }
        }
    }
}
