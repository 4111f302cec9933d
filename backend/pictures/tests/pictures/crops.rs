use image::{Rgb, RgbImage, imageops};
use pictures::{Error, Original, crop, crop_area, prepare};
use shared::api::{Area, Crop};

use crate::cards::{self, confetti};

fn original(picture: &RgbImage) -> Original {
    let copy = prepare(&cards::png(picture)).unwrap();
    Original { jpeg: copy.sharper.unwrap_or(copy.jpeg), width: copy.width, height: copy.height }
}

fn mean_difference(a: &RgbImage, b: &RgbImage) -> usize {
    assert_eq!(a.dimensions(), b.dimensions());
    a.iter().zip(b.iter()).map(|(a, b)| usize::from(a.abs_diff(*b))).sum::<usize>() / a.len()
}

#[test]
fn the_square_is_what_the_crop_screen_showed_at_every_turn() {
    let original = original(&RgbImage::from_fn(800, 560, confetti));
    let mut shown = cards::pixels(&original.jpeg);
    for quarter_turns in 0..=4 {
        let square = crop(&original, Some(Crop { x: 13, y: 41, size: 500, quarter_turns })).unwrap();
        let expected = imageops::crop_imm(&shown, 13, 41, 500, 500).to_image();
        assert!(mean_difference(&cards::pixels(&square.jpeg), &expected) < 8, "{quarter_turns} turns");
        shown = imageops::rotate90(&shown);
    }
}

#[test]
fn without_a_crop_the_centre_is_taken() {
    let original = original(&RgbImage::from_fn(900, 500, confetti));
    let centre = Crop { x: 200, y: 0, size: 500, quarter_turns: 0 };
    assert!(crop(&original, None).unwrap().jpeg == crop(&original, Some(centre)).unwrap().jpeg);
}

#[test]
fn a_crop_must_lie_inside_the_turned_picture() {
    let original = original(&cards::card(80, 50));
    for (x, y, size) in [(31, 0, 50), (0, 1, 50), (0, 0, 51), (0, 0, 0), (u32::MAX, 0, 2), (2, 0, u32::MAX)] {
        let result = crop(&original, Some(Crop { x, y, size, quarter_turns: 0 }));
        assert_eq!(result.err(), Some(Error::BadCrop { width: 80, height: 50 }));
    }
    let turned = |x, y| crop(&original, Some(Crop { x, y, size: 50, quarter_turns: 1 })).err();
    assert_eq!((turned(0, 30), turned(30, 0)), (None, Some(Error::BadCrop { width: 50, height: 80 })));
}

#[test]
fn any_shape_gives_a_square_of_a_playable_size() {
    for (width, height, side) in
        [(1, 1, 480), (16, 16, 480), (1, 5000, 480), (9000, 3, 480), (2000, 1500, 1200)]
    {
        let square = crop(&original(&cards::card(width, height)), None).unwrap();
        assert_eq!(cards::pixels(&square.jpeg).dimensions(), (side, side));
        assert_eq!(cards::pixels(&square.thumbnail).dimensions(), (256, 256));
    }
}

#[test]
fn a_panorama_is_cut_from_more_pixels_than_its_working_copy_has() {
    let panorama = RgbImage::from_fn(8192, 600, confetti);
    let original = original(&panorama);
    assert_eq!((original.width, original.height), (2048, 150));
    let square = crop(&original, Some(Crop { x: 1898, y: 0, size: 150, quarter_turns: 0 })).unwrap();
    let expected = imageops::crop_imm(&panorama, 7592, 0, 600, 600).to_image();
    assert!(mean_difference(&cards::pixels(&square.jpeg), &expected) < 12);
}

#[test]
fn the_suggested_crop_is_where_the_detail_is() {
    let suggest = |width, height, detailed: fn(u32, u32) -> bool| {
        let paint = |x, y| if detailed(x, y) { confetti(x, y) } else { Rgb([120, 170, 230]) };
        let Crop { x, y, size, .. } =
            prepare(&cards::png(&RgbImage::from_fn(width, height, paint))).unwrap().suggested_crop;
        (x, y, size)
    };
    assert!(matches!(suggest(1200, 400, |x, _| x >= 800), (790..=800, 0, 400)));
    assert!(matches!(suggest(400, 1200, |_, y| (100..500).contains(&y)), (0, 90..=110, 400)));
    assert!(matches!(suggest(1200, 400, |_, _| false), (400, 0, 400)));
    assert_eq!(suggest(400, 400, |x, _| x > 300), (0, 0, 400));
}

#[test]
fn an_area_is_what_the_crop_screen_showed_at_every_turn() {
    let original = original(&RgbImage::from_fn(900, 800, confetti));
    let mut shown = cards::pixels(&original.jpeg);
    for quarter_turns in 0..4 {
        let cropped =
            crop_area(&original, Some(Area { x: 13, y: 41, width: 750, height: 500, quarter_turns }))
                .unwrap();
        let expected = imageops::crop_imm(&shown, 13, 41, 750, 500).to_image();
        assert!(mean_difference(&cards::pixels(&cropped.jpeg), &expected) < 8, "{quarter_turns} turns");
        assert_eq!(
            (cropped.shape.sides(), cards::pixels(&cropped.thumbnail).dimensions()),
            ([3, 2], (384, 256))
        );
        shown = imageops::rotate90(&shown);
    }
}

#[test]
fn a_picture_keeps_its_shape_within_the_smallest_and_largest_sizes() {
    let original = original(&cards::card(2048, 2048));
    for (asked, kept) in [((2048, 1536), (1600, 1200)), ((1024, 2048), (800, 1600)), ((2, 1), (960, 480))] {
        let area = Area { x: 0, y: 0, width: asked.0, height: asked.1, quarter_turns: 0 };
        assert_eq!(cards::pixels(&crop_area(&original, Some(area)).unwrap().jpeg).dimensions(), kept);
    }
}
