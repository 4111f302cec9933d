use std::path::Path;

use image::{Rgb, RgbImage};
use pictures::{look_alikes, more_look_alikes};
use shared::pictures::{Cut, SIDES, Shape, gallery};

use crate::cards::confetti;

fn marked(side: u8, paint: impl Fn(u32, u32) -> Rgb<u8>) -> Vec<usize> {
    let found = look_alikes(&RgbImage::from_fn(480, 480, paint)).unwrap();
    (0..usize::from(side).pow(2)).filter(|&piece| found.contains(side, piece)).collect()
}

#[test]
fn detailed_pieces_are_not_marked_on_any_grid() {
    for side in SIDES {
        assert_eq!(marked(side, confetti), [0; 0]);
    }
}

#[test]
fn a_white_margin_is_marked() {
    let margin = |x, y| if y < 120 { Rgb([255; 3]) } else { confetti(x, y) };
    assert_eq!(marked(4, margin), [0, 1, 2, 3]);
    assert_eq!(marked(12, margin), Vec::from_iter(0..36));
}

#[test]
fn a_smooth_gradient_is_marked_though_no_two_pieces_are_equal() {
    assert_eq!(marked(4, |x, y| Rgb([90 + (x / 12) as u8, 140 + (y / 10) as u8, 230])).len(), 16);
}

#[test]
fn a_repeated_pattern_is_marked() {
    assert_eq!(marked(4, |x, y| confetti(if y >= 360 { x % 240 } else { x }, y)), [12, 13, 14, 15]);
}

#[test]
fn a_plain_piece_with_no_match_is_not_marked_nor_is_sky_with_a_bird_in_it() {
    assert_eq!(marked(4, |x, y| if x.max(y) < 120 { Rgb([255; 3]) } else { confetti(x, y) }), [0; 0]);
    let bird = |x, y| (170..186).contains(&x) && (50..60).contains(&y);
    let sky = |x, y| Rgb(if bird(x, y) { [20; 3] } else { [120, 170, 230] });
    assert_eq!(marked(4, |x, y| if y < 120 { sky(x, y) } else { confetti(x, y) }), [0, 2, 3]);
}

#[test]
fn the_gallery_list_is_up_to_date() {
    assert_eq!(gallery().count(), 12);
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../frontend/assets/gallery");
    for picture in gallery() {
        let square = image::open(folder.join(format!("{}.webp", picture.id))).unwrap().into_rgb8();
        assert_eq!(
            look_alikes(&square).unwrap().0,
            picture.look_alikes,
            "{}: run scripts/build-gallery",
            picture.id
        );
    }
}

#[test]
fn the_gallery_list_has_the_relaxed_grids_too() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../frontend/assets/gallery");
    for picture in gallery() {
        let square = image::open(folder.join(format!("{}.webp", picture.id))).unwrap().into_rgb8();
        assert_eq!(
            more_look_alikes(&square, Shape::SQUARE).unwrap().0,
            picture.more_look_alikes(),
            "{}",
            picture.id
        );
    }
}

#[test]
fn the_sky_of_a_wide_photo_is_marked_on_square_and_relaxed_grids() {
    let photo =
        RgbImage::from_fn(960, 640, |x, y| if y < 160 { Rgb([120, 170, 230]) } else { confetti(x, y) });
    let (shape, squares) = (Shape::new(3, 2).unwrap(), look_alikes(&photo).unwrap());
    let more = more_look_alikes(&photo, shape).unwrap();
    for (cut, sky) in [(Cut::square(4), 4), (shape.cut(24), 6)] {
        assert_eq!(more.on_grid(cut, &squares), Vec::from_iter((0..cut.pieces()).map(|piece| piece < sky)));
    }
}
