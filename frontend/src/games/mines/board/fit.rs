//! How large a board's cells can be on a screen, and whether it is better drawn turned.

use leptos::prelude::window;
use shared::mines::{Cell, Grid};
use wasm_bindgen::JsValue;

/// Cells are never larger than this many CSS pixels.
const LARGEST: usize = 60;
/// Cells smaller than this are hard to hit.
pub const SMALL: usize = 22;
/// The room around the cells, in pixels, for both sides together.
const RIM: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Fit {
    pub grid: Grid,
    /// A quarter turn clockwise.
    pub turned: bool,
    /// The side of a cell in whole pixels, which keeps every line crisp.
    pub side: usize,
}

impl Fit {
    pub fn new(grid: Grid, width: usize, height: usize) -> Self {
        let [upright, turned] = [false, true].map(|turned| Self::lying(grid, turned, width, height));
        if turned.side * 100 > upright.side * 115 { turned } else { upright }
    }

    /// The fit of a board that must lie one way.
    pub fn lying(grid: Grid, turned: bool, width: usize, height: usize) -> Self {
        let (columns, rows) = if turned { (grid.rows, grid.columns) } else { (grid.columns, grid.rows) };
        let side = (width.saturating_sub(RIM) / columns).min(height.saturating_sub(RIM) / rows);
        Self { grid, turned, side: side.clamp(3, LARGEST) }
    }

    /// The grid as it is drawn.
    pub fn drawn(self) -> Grid {
        if self.turned { Grid::new(self.grid.rows, self.grid.columns) } else { self.grid }
    }

    /// Where a cell is drawn, counted row by row.
    pub fn place_of(self, cell: Cell) -> usize {
        let (row, column) = self.grid.place(cell);
        if self.turned { self.drawn().cell(column, self.grid.rows - 1 - row) } else { cell }
    }

    pub fn cell_at(self, place: usize) -> Cell {
        let (row, column) = self.drawn().place(place);
        if self.turned { self.grid.cell(self.grid.rows - 1 - column, row) } else { place }
    }
}

/// The width and the height, in pixels.
pub fn window_size() -> (usize, usize) {
    let pixels = |length: Result<JsValue, JsValue>| {
        length.ok().and_then(|length| length.as_f64()).unwrap_or(0.0) as usize
    };
    (pixels(window().inner_width()), pixels(window().inner_height()))
}

/// The fit that a game would get, from the window's size less the bars of the game's screen.
pub fn on_this_screen(grid: Grid) -> Fit {
    let (width, height) = window_size();
    let bars = if 4 * width >= 5 * height && height <= 560 { (304, 16) } else { (16, 225) };
    Fit::new(grid, width.saturating_sub(bars.0), height.saturating_sub(bars.1))
}
