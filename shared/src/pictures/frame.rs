//! The square that is being cropped, in pixels of the turned working copy.

use crate::api::{Crop, Upload};

/// How far the smallest square is zoomed in from the largest.
pub const MAX_ZOOM: f64 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    /// The working copy's width and height, as it is turned now.
    pub bounds: [f64; 2],
    corner: [f64; 2],
    size: f64,
    quarter_turns: u8,
}

impl Frame {
    pub fn new(upload: &Upload) -> Self {
        let Crop { x, y, size, .. } = upload.suggested_crop;
        let bounds = [upload.width.into(), upload.height.into()];
        Self { bounds, corner: [x.into(), y.into()], size: size.into(), quarter_turns: 0 }
    }

    fn largest(self) -> f64 {
        self.bounds[0].min(self.bounds[1])
    }

    pub fn zoom(self) -> f64 {
        self.largest() / self.size
    }

    /// Moves the picture under the square and magnifies it about a point. Both `shift` and `centre`
    /// are in sides of the square, and `centre` is measured from its middle.
    pub fn moved(self, shift: [f64; 2], factor: f64, centre: [f64; 2]) -> Self {
        let size = (self.size / factor).max(self.largest() / MAX_ZOOM).max(1.0).min(self.largest());
        let corner = [0, 1].map(|axis| {
            let held = self.corner[axis] + (0.5 + centre[axis] - shift[axis]) * self.size;
            (held - (0.5 + centre[axis]) * size).min(self.bounds[axis] - size).max(0.0)
        });
        Self { corner, size, ..self }
    }

    /// A quarter clockwise, with the same part of the picture in the square.
    pub fn turned(self) -> Self {
        let ([width, height], [x, y]) = (self.bounds, self.corner);
        let corner = [height - y - self.size, x];
        Self { bounds: [height, width], corner, quarter_turns: (self.quarter_turns + 1) % 4, ..self }
    }

    /// In whole pixels: what the screen draws and the server cuts.
    pub fn crop(self) -> Crop {
        let size = self.size.round();
        let [x, y] = [0, 1].map(|axis| self.corner[axis].round().min(self.bounds[axis] - size) as u32);
        Crop { x, y, size: size as u32, quarter_turns: self.quarter_turns }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FRAME: Frame =
        Frame { bounds: [300.0, 200.0], corner: [10.0, 20.0], size: 100.0, quarter_turns: 0 };

    #[test]
    fn a_quarter_turn_keeps_the_same_part_in_the_square() {
        assert_eq!(FRAME.turned().crop(), Crop { x: 80, y: 10, size: 100, quarter_turns: 1 });
        assert_eq!(FRAME.turned().turned().turned().turned(), FRAME);
    }

    #[test]
    fn the_square_never_leaves_the_picture() {
        assert_eq!(
            FRAME.moved([-9.0, 9.0], 1.0, [0.0; 2]).crop(),
            Crop { x: 200, y: 0, size: 100, quarter_turns: 0 }
        );
        assert_eq!(
            FRAME.moved([0.0; 2], 0.01, [0.0; 2]).crop(),
            Crop { x: 0, y: 0, size: 200, quarter_turns: 0 }
        );
        let dot = Frame { bounds: [1.0, 1.0], corner: [0.0; 2], size: 1.0, quarter_turns: 0 };
        assert_eq!(dot.moved([0.3, 0.3], 5.0, [0.0; 2]), dot);
    }

    #[test]
    fn zooming_keeps_the_point_under_the_fingers() {
        assert_eq!(
            FRAME.moved([0.0; 2], 2.0, [0.5, -0.5]).crop(),
            Crop { x: 60, y: 20, size: 50, quarter_turns: 0 }
        );
    }
}
