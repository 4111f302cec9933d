//! A picture in shuffled pieces, which shows that there is a puzzle and not what it is of.

use image::{RgbImage, imageops};
use shared::{pictures::Shape, random::Random};

use crate::{
    Error, formats,
    resample::{Size, scaled},
    working_copy::encode,
};

/// However few pieces the puzzle has: with fewer, a face would be whole.
const PIECES: u32 = 100;
/// In pixels. Chat apps show a picture large from 600 on.
const LONG_SIDE: u32 = 720;
const GAP: u32 = 3;
const BACKGROUND: [u8; 3] = [0xf8, 0xf2, 0xe9];

/// Takes a picture's file, and gives a JPEG.
pub(crate) fn scramble(file: &[u8], random: &mut Random) -> Result<Vec<u8>, Error> {
    let header = formats::inspect(file)?;
    let picture = formats::decode(file, header, header.size)?;
    let size = Size::of(&picture);
    let cut = Shape::nearest(size.width, size.height).cut(PIECES);
    let [columns, rows] = [cut.columns(), cut.rows()].map(u32::from);
    let [width, height] = [(size.width, columns), (size.height, rows)]
        .map(|(side, pieces)| side * LONG_SIDE / size.long() / pieces);
    let picture = scaled(&picture, size.into(), Size::new(columns * width, rows * height))?;

    let mut order: Vec<u32> = (0..columns * rows).collect();
    random.shuffle(&mut order);
    let mut board = RgbImage::from_pixel(picture.width() + GAP, picture.height() + GAP, BACKGROUND.into());
    let corner = |place: u32| [place % columns * width, place / columns * height];
    for (place, piece) in (0..).zip(order) {
        let ([left, top], [x, y]) = (corner(piece), corner(place));
        let piece = imageops::crop_imm(&picture, left, top, width - GAP, height - GAP);
        imageops::replace(&mut board, &*piece, (x + GAP).into(), (y + GAP).into());
    }
    encode(&board)
}
