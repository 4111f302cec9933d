//! A picture's shape, and the grids that it is cut into.

use std::{fmt, str::FromStr};

use crate::{
    game::Refusal,
    notation::{number, serde_as_text},
};

/// About how many pieces each size of the relaxed mode has.
pub const RELAXED_SIZES: [u32; 6] = [6, 12, 24, 48, 100, 200];
/// A piece's number is a byte.
const MOST_PIECES: usize = 255;
const LONGEST_LINE: u8 = 24;

/// Width to height in lowest terms, from 1:2 to 2:1. It is written `4:3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape([u32; 2]);

impl Shape {
    pub const SQUARE: Self = Self([1, 1]);
    /// Those that the crop screen offers besides the whole photo, lying down.
    pub const COMMON: [Self; 4] = [Self::SQUARE, Self([4, 3]), Self([3, 2]), Self([16, 9])];

    /// `None` beyond the limits.
    pub fn new(width: u32, height: u32) -> Option<Self> {
        let (short, long) = (width.min(height), width.max(height));
        if short == 0 || long - short > short {
            return None;
        }
        // Euclid's algorithm.
        let (mut divisor, mut rest) = (long, short);
        while rest > 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        Some(Self([width / divisor, height / divisor]))
    }

    /// The nearest shape within the limits.
    pub fn nearest(width: u32, height: u32) -> Self {
        Self::new(width.min(height.saturating_mul(2)), height.min(width.saturating_mul(2)))
            .unwrap_or_default()
    }

    /// The width and the height.
    pub fn sides(self) -> [u32; 2] {
        self.0
    }

    pub fn is_upright(self) -> bool {
        self.0[1] > self.0[0]
    }

    /// By a quarter.
    pub fn turned(self) -> Self {
        Self([self.0[1], self.0[0]])
    }

    /// The grid that has about so many pieces, each as near to a square as that allows. Six are always six.
    pub fn cut(self, pieces: u32) -> Cut {
        if self.is_upright() {
            let Cut { columns, rows } = self.turned().cut(pieces);
            return Cut { columns: rows, rows: columns };
        }
        let sorted = |one: u64, other: u64| (one.min(other), one.max(other));
        // How oblong a piece is, times how far the count is out. There is one division, so that grids which
        // fit equally well are not told apart by rounding: of those, the nearest count wins.
        let misfit = |cut: &Cut| {
            let [width, height] = self.0.map(u64::from);
            let (short, long) = sorted(width * u64::from(cut.rows), height * u64::from(cut.columns));
            let (fewer, more) = sorted(cut.pieces() as u64, pieces.clamp(1, MOST_PIECES as u32).into());
            (10_000 * long * more / (short * fewer), more - fewer)
        };
        let cuts =
            (2..=LONGEST_LINE).flat_map(|columns| (2..=columns).map(move |rows| Cut { columns, rows }));
        cuts.filter(|cut| cut.is_playable()).min_by_key(misfit).unwrap_or_default()
    }
}

impl Default for Shape {
    fn default() -> Self {
        Self::SQUARE
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.0[0], self.0[1])
    }
}

impl FromStr for Shape {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let (width, height) = text.split_once(':').unwrap_or_default();
        Self::new(number(width)?, number(height)?).ok_or_else(|| "A shape is from 1:2 to 2:1.".into())
    }
}

serde_as_text!(Shape);

/// The columns and rows of pieces that a picture is cut into. It is written `7x5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cut {
    columns: u8,
    rows: u8,
}

impl Cut {
    /// As many columns as rows, from 3 to 15.
    pub fn square(side: u8) -> Self {
        let side = side.clamp(3, 15);
        Self { columns: side, rows: side }
    }

    pub fn columns(self) -> u8 {
        self.columns
    }

    pub fn rows(self) -> u8 {
        self.rows
    }

    pub fn pieces(self) -> usize {
        usize::from(self.columns) * usize::from(self.rows)
    }

    /// The shape in which its pieces are square.
    pub fn shape(self) -> Shape {
        Shape::nearest(self.columns.into(), self.rows.into())
    }

    fn is_playable(self) -> bool {
        let lines_fit = [self.columns, self.rows].iter().all(|lines| (2..=LONGEST_LINE).contains(lines));
        lines_fit && (6..=MOST_PIECES).contains(&self.pieces())
    }
}

impl Default for Cut {
    fn default() -> Self {
        Self { columns: 3, rows: 2 }
    }
}

impl fmt::Display for Cut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.columns, self.rows)
    }
}

impl FromStr for Cut {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let (columns, rows) = text.split_once('x').unwrap_or_default();
        let cut =
            Some(Self { columns: number(columns)?, rows: number(rows)? }).filter(|cut| cut.is_playable());
        cut.ok_or_else(|| "A grid has 2 to 24 columns and rows, and 6 to 255 pieces.".into())
    }
}
