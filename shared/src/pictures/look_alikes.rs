//! Which pieces of a picture cannot be told from another piece.

use serde::{Deserialize, Serialize};

use super::{Cut, RELAXED_SIZES, Shape};

/// The sides of the grids with as many columns as rows that pictures are cut into.
pub const SIDES: [u8; 8] = [3, 4, 5, 6, 7, 8, 10, 12];

/// The look-alikes on each grid of [`SIDES`].
///
/// A bit a piece, grid after grid and row by row, four bits to a hexadecimal digit, lowest bit first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LookAlikes(pub String);

impl LookAlikes {
    pub fn new(mut looks_alike: impl FnMut(u8, usize) -> bool) -> Self {
        let pieces =
            SIDES.iter().flat_map(|&side| (0..usize::from(side).pow(2)).map(move |piece| (side, piece)));
        Self(digits(&pieces.map(|(side, piece)| looks_alike(side, piece)).collect::<Vec<_>>()))
    }

    /// Where nothing is known, the answer is yes: a number too many does no harm.
    pub fn contains(&self, side: u8, piece: usize) -> bool {
        let before: usize =
            SIDES.iter().take_while(|&&other| other != side).map(|&other| usize::from(other).pow(2)).sum();
        !SIDES.contains(&side) || bit(&self.0, before + piece)
    }
}

/// The look-alikes on a picture's other grids, those of the relaxed mode: `3x2:00 4x3:0c0`.
/// Each grid has its bits as in [`LookAlikes`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoreLookAlikes(pub String);

impl MoreLookAlikes {
    /// `on_grid` says of each piece of a grid whether it has a look-alike.
    pub fn new<E>(shape: Shape, mut on_grid: impl FnMut(Cut) -> Result<Vec<bool>, E>) -> Result<Self, E> {
        let cuts = RELAXED_SIZES.map(|pieces| shape.cut(pieces));
        let others = cuts.into_iter().filter(|&cut| !SIDES.iter().any(|&side| Cut::square(side) == cut));
        let entries = others.map(|cut| Ok(format!("{cut}:{}", digits(&on_grid(cut)?))));
        Ok(Self(entries.collect::<Result<Vec<_>, E>>()?.join(" ")))
    }

    /// For each piece of any grid, whether it has a look-alike.
    ///
    /// A grid may not have been measured, as when a friend's board is played on another picture. Each
    /// piece then counts as the piece under its middle does, on the next finer grid of [`SIDES`].
    pub fn on_grid(&self, cut: Cut, squares: &LookAlikes) -> Vec<bool> {
        let name = format!("{cut}:");
        let measured = self.0.split(' ').find_map(|entry| entry.strip_prefix(&name));
        let (columns, rows) = (usize::from(cut.columns()), usize::from(cut.rows()));
        let finest = SIDES[SIDES.len() - 1];
        let side = SIDES.into_iter().find(|&side| side >= cut.columns().max(cut.rows())).unwrap_or(finest);
        let under_middle = |line: usize, lines: usize| (2 * line + 1) * usize::from(side) / (2 * lines);
        let looks_alike = |piece: usize| match measured {
            Some(digits) => bit(digits, piece),
            None => {
                let (column, row) =
                    (under_middle(piece % columns, columns), under_middle(piece / columns, rows));
                squares.contains(side, row * usize::from(side) + column)
            }
        };
        (0..cut.pieces()).map(looks_alike).collect()
    }
}

fn digits(bits: &[bool]) -> String {
    let digit = |bits: &[bool]| bits.iter().rev().fold(0, |digit, &bit| digit * 2 + u32::from(bit));
    bits.chunks(4).filter_map(|bits| char::from_digit(digit(bits), 16)).collect()
}

/// True beyond the last digit.
fn bit(digits: &str, index: usize) -> bool {
    let digit = digits.as_bytes().get(index / 4).and_then(|&digit| char::from(digit).to_digit(16));
    digit.is_none_or(|digit| digit >> (index % 4) & 1 == 1)
}
