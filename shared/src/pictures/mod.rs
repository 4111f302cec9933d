//! What the app and the server both know about pictures.

pub mod frame;
mod gallery;

use serde::{Deserialize, Serialize};

pub use gallery::{GalleryPicture, gallery, in_gallery};

/// The sides of the grids that pictures are cut into.
pub const SIDES: [u8; 8] = [3, 4, 5, 6, 7, 8, 10, 12];

/// Which pieces of a picture cannot be told from another piece, on each grid of [`SIDES`].
///
/// A bit a piece, grid after grid and row by row, four bits to a hexadecimal digit, lowest bit first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LookAlikes(pub String);

impl LookAlikes {
    pub fn new(mut looks_alike: impl FnMut(u8, usize) -> bool) -> Self {
        let pieces =
            SIDES.iter().flat_map(|&side| (0..usize::from(side).pow(2)).map(move |piece| (side, piece)));
        let bits: Vec<bool> = pieces.map(|(side, piece)| looks_alike(side, piece)).collect();
        let digit = |bits: &[bool]| bits.iter().rev().fold(0, |digit, &bit| digit * 2 + u32::from(bit));
        Self(bits.chunks(4).filter_map(|bits| char::from_digit(digit(bits), 16)).collect())
    }

    /// Where nothing is known, the answer is yes: a number too many does no harm.
    pub fn contains(&self, side: u8, piece: usize) -> bool {
        let before: usize =
            SIDES.iter().take_while(|&&other| other != side).map(|&other| usize::from(other).pow(2)).sum();
        let bit = before + piece;
        let digit = self.0.as_bytes().get(bit / 4).and_then(|&digit| char::from(digit).to_digit(16));
        !SIDES.contains(&side) || digit.is_none_or(|digit| digit >> (bit % 4) & 1 == 1)
    }
}
