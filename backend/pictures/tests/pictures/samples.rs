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
