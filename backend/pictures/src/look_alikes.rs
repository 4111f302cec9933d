//! Finds the pieces that a person could not tell from another piece.
//!
//! A piece is reduced to the few cells that one takes in at a glance. Two pieces look alike when they
//! are twins, cell for cell (a repeated pattern), or when neither has a feature to go by and their
//! colours and grain are close (sky, a margin, a gradient, blur, grass).

use image::RgbImage;
use shared::pictures::{Cut, LookAlikes, MoreLookAlikes, SIDES, Shape};

use crate::{
    Error,
    resample::{Region, Size, averaged},
};

/// A piece is this many cells wide.
const CELLS: usize = 12;
/// A patch is this many cells wide. Grain averages out in it, and shapes do not.
const PATCH: usize = 3;

// Distances between colours, on a scale where black and white are 255 apart.
/// Twins differ by less than this on average, and by less than `STANDS_OUT` in every cell.
const TWINS: f32 = 8.0;
/// A cell this far from what is expected, and well beyond the grain, is a feature: a bird in the sky.
const STANDS_OUT: f32 = 30.0;
/// The patches of a featureless piece depart from an even slope of colour by less than this on average,
const SHAPELESS: f32 = 8.0;
/// and its cells by less than this.
const FINE_GRAIN: f32 = 19.0;
/// Featureless pieces this close cannot be placed, even if they can be told apart side by side.
const CLOSE: f32 = 17.0;

/// Brightness, and two differences of colour.
type Colour = [f32; 3];

pub fn look_alikes(picture: &RgbImage) -> Result<LookAlikes, Error> {
    let grids = SIDES.iter().map(|&side| on_grid(picture, Size::of(picture).into(), Cut::square(side)));
    let mut answers = grids.collect::<Result<Vec<_>, _>>()?.into_iter().flatten();
    Ok(LookAlikes::new(|_, _| answers.next().unwrap_or(true)))
}

/// On the grids that the relaxed mode has for a picture of this shape.
pub fn more_look_alikes(picture: &RgbImage, shape: Shape) -> Result<MoreLookAlikes, Error> {
    MoreLookAlikes::new(shape, |cut| on_grid(picture, Size::of(picture).into(), cut))
}

/// For each piece of a region, row by row, whether it has a look-alike.
pub fn on_grid(picture: &RgbImage, region: Region, cut: Cut) -> Result<Vec<bool>, Error> {
    let [across, down] = [cut.columns(), cut.rows()].map(|pieces| u32::from(pieces) * CELLS as u32);
    let (cells, columns) = (averaged(picture, region, Size::new(across, down))?, usize::from(cut.columns()));
    let pieces: Vec<Piece> =
        (0..cut.pieces()).map(|piece| Piece::new(&cells, piece % columns, piece / columns)).collect();
    let has_look_alike = |(index, piece): (usize, &Piece)| {
        pieces.iter().enumerate().any(|(other, candidate)| other != index && piece.looks_like(candidate))
    };
    Ok(pieces.iter().enumerate().map(has_look_alike).collect())
}

struct Piece {
    cells: Vec<Colour>,
    patches: Vec<Colour>,
    grain: f32,
    featureless: bool,
}

impl Piece {
    fn new(grid: &RgbImage, column: usize, row: usize) -> Self {
        let cell = |index: usize| {
            let (x, y) = (column * CELLS + index % CELLS, row * CELLS + index / CELLS);
            let [red, green, blue] = grid.get_pixel(x as u32, y as u32).0.map(f32::from);
            let brightness = 0.299 * red + 0.587 * green + 0.114 * blue;
            [brightness, 0.564 * (blue - brightness), 0.713 * (red - brightness)]
        };
        let cells: Vec<Colour> = (0..CELLS * CELLS).map(cell).collect();
        let (slope, own_patches) = (even_slope(&cells), patches(&cells));
        let (grain, largest) = distances(&cells, &slope);
        let (shape, _) = distances(&own_patches, &patches(&slope));
        let featureless = shape < SHAPELESS && grain < FINE_GRAIN && largest < STANDS_OUT.max(4.0 * grain);
        Self { cells, patches: own_patches, grain, featureless }
    }

    fn looks_like(&self, other: &Self) -> bool {
        let (apart, _) = distances(&self.patches, &other.patches);
        let twins = || {
            let (typical, largest) = distances(&self.cells, &other.cells);
            typical < TWINS && largest < STANDS_OUT
        };
        (self.featureless && other.featureless && apart + (self.grain - other.grain).abs() < CLOSE)
            || (apart < TWINS && twins())
    }
}

fn patches(cells: &[Colour]) -> Vec<Colour> {
    let mut patches = vec![[0.0; 3]; cells.len() / (PATCH * PATCH)];
    for (index, cell) in cells.iter().enumerate() {
        let patch = &mut patches[index / CELLS / PATCH * (CELLS / PATCH) + index % CELLS / PATCH];
        *patch = [0, 1, 2].map(|channel| patch[channel] + cell[channel] / (PATCH * PATCH) as f32);
    }
    patches
}

/// The plane that fits the cells best, by least squares.
fn even_slope(cells: &[Colour]) -> Vec<Colour> {
    let centre = (CELLS - 1) as f32 / 2.0;
    let terms = |index: usize| [1.0, (index % CELLS) as f32 - centre, (index / CELLS) as f32 - centre];
    let mut plane = vec![[0.0; 3]; cells.len()];
    // The three terms are orthogonal over the grid, so each is fitted alone.
    for term in 0..3 {
        let weights: Vec<f32> = (0..cells.len()).map(|index| terms(index)[term]).collect();
        let norm: f32 = weights.iter().map(|weight| weight * weight).sum();
        for channel in 0..3 {
            let factor =
                cells.iter().zip(&weights).map(|(cell, weight)| cell[channel] * weight).sum::<f32>() / norm;
            plane.iter_mut().zip(&weights).for_each(|(cell, weight)| cell[channel] += factor * weight);
        }
    }
    plane
}

/// The root mean square and the largest of the distances between matching cells.
fn distances(a: &[Colour], b: &[Colour]) -> (f32, f32) {
    let squares =
        a.iter().zip(b).map(|(a, b)| (0..3).map(|channel| (a[channel] - b[channel]).powi(2)).sum::<f32>());
    let (sum, largest) =
        squares.fold((0.0, 0.0f32), |(sum, largest), square| (sum + square, largest.max(square)));
    ((sum / a.len() as f32).sqrt(), largest.sqrt())
}
