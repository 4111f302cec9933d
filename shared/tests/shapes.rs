//! Pictures of any shape: the part that is cropped, the grids, and their look-alikes.

use std::convert::Infallible;

use shared::{
    api::{Area, Crop, Upload},
    pictures::{Cut, LookAlikes, MoreLookAlikes, RELAXED_SIZES, Shape, Viewfinder},
    random::{Random, Seed},
    record::Id,
};

/// Its suggested square is at the far end.
fn photo(width: u32, height: u32) -> Viewfinder {
    let size = width.min(height);
    let suggested_crop = Crop { x: width - size, y: height - size, size, quarter_turns: 0 };
    let (id, url) = (Id::from_bytes([1; 16]), String::new());
    Viewfinder::whole(&Upload { id, width, height, url, suggested_crop, warning: None })
}

fn area(x: u32, y: u32, width: u32, height: u32) -> Area {
    Area { x, y, width, height, quarter_turns: 0 }
}

#[test]
fn a_shape_is_in_lowest_terms_from_one_to_two_up_to_two_to_one() {
    let text = |width, height| Shape::new(width, height).map(|shape| shape.to_string());
    assert_eq!(
        [text(2048, 1536), text(500, 1000), text(7, 7)],
        ["4:3", "1:2", "1:1"].map(|text| Some(text.into()))
    );
    assert_eq!([text(1001, 500), text(500, 1001), text(0, 0), text(u32::MAX, 1)], [None, None, None, None]);
}

#[test]
fn the_crop_screen_starts_with_the_whole_photo() {
    for (width, height) in [(2048, 1536), (1365, 2048), (2048, 1024), (2047, 1153), (1, 1), (2, 1)] {
        assert_eq!(photo(width, height).area(), area(0, 0, width, height));
    }
}

#[test]
fn a_panorama_keeps_twice_its_height_around_its_detail() {
    assert_eq!(photo(2048, 400).area(), area(1248, 0, 800, 400));
    assert_eq!(photo(300, 2048).area(), area(0, 1448, 300, 600));
}

#[test]
fn another_shape_is_the_largest_around_the_same_middle_and_a_turn_keeps_the_part() {
    let wide = photo(1600, 1200).with_shape(Shape::new(16, 9).unwrap());
    assert_eq!(wide.area(), area(0, 150, 1600, 900));
    assert_eq!(wide.turned().area(), Area { quarter_turns: 1, ..area(150, 0, 900, 1600) });
}

#[test]
fn whatever_is_done_on_the_crop_screen_the_server_takes_the_result() {
    let mut random = Random::new(Seed(1), 0);
    for _ in 0..2_000 {
        let longest = [3, 40, 2048][random.below(3) as usize];
        let mut finder = photo(1 + random.below(longest), 1 + random.below(longest));
        for _ in 0..8 {
            let [x, y, zoom] = [(); 3].map(|()| f64::from(random.below(400)) / 100.0);
            finder = match random.below(5) {
                0 => finder.turned(),
                1 => finder.with_shape(Shape::COMMON[random.below(4) as usize]),
                2 => finder.with_shape(finder.photos_shape()),
                _ => finder.moved([x - 2.0, y - 2.0], zoom, [0.2, -0.3]),
            };
            let (Area { x, y, width, height, .. }, bounds) = (finder.area(), finder.bounds());
            let fits = f64::from(x + width) <= bounds[0] && f64::from(y + height) <= bounds[1];
            assert!(fits && Shape::new(width, height).is_some(), "{finder:?}");
        }
    }
}

#[test]
fn relaxed_pieces_are_nearly_square_and_about_as_many_as_asked_for() {
    for width in 500..=2000 {
        let shape = Shape::new(width, 1000).unwrap();
        assert_eq!(shape.cut(6).pieces(), 6);
        for size in RELAXED_SIZES {
            let cut = shape.cut(size);
            let piece = f64::from(width) / 1000.0 * f64::from(cut.rows()) / f64::from(cut.columns());
            let oblong = piece.max(1.0 / piece);
            let most = match size {
                ..24 => 1.5,
                24 => 4.0 / 3.0,
                _ => 1.3,
            };
            assert!(oblong <= most, "{shape} in {cut}");
            assert!(cut.pieces().abs_diff(size as usize) * 4 <= size as usize, "{shape} in {cut}");
        }
    }
}

#[test]
fn of_grids_that_fit_equally_well_the_one_with_the_count_asked_for_is_cut() {
    // On these, 7x4 has squarer pieces by just as much as it has too many.
    for width in 1_950..=2_000 {
        assert_eq!(Shape::new(width, 1000).unwrap().cut(24).to_string(), "6x4", "{width}");
    }
}

#[test]
fn a_measured_grid_is_read_back_and_any_other_follows_the_square_grids() {
    let shape = Shape::new(3, 2).unwrap();
    let every_third = |cut: Cut| (0..cut.pieces()).map(|piece| piece % 3 == 0).collect::<Vec<_>>();
    let more = MoreLookAlikes::new(shape, |cut| Ok::<_, Infallible>(every_third(cut))).unwrap();
    let top_rows = LookAlikes::new(|side, piece| piece < usize::from(side));
    for cut in RELAXED_SIZES.map(|size| shape.cut(size)) {
        assert_eq!(more.on_grid(cut, &top_rows), every_third(cut));
    }
    let marked =
        |cut: Cut| more.on_grid(cut, &top_rows).iter().map(|&alike| u8::from(alike)).collect::<Vec<_>>();
    assert_eq!(marked(Cut::square(3)), [1, 1, 1, 0, 0, 0, 0, 0, 0]);
    assert_eq!(marked("2x3".parse().unwrap()), [1, 1, 0, 0, 0, 0]);
}
