use std::path::Path;

use image::{Rgb, RgbImage};
use pictures::look_alikes;
use shared::pictures::{SIDES, gallery};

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
