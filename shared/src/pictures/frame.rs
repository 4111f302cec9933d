//! A [`Viewfinder`] that is always square.

pub use super::MAX_ZOOM;
use super::{Shape, Viewfinder};
use crate::api::{Area, Crop, Upload};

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

    fn viewfinder(self) -> Viewfinder {
        let Self { bounds, corner, size, quarter_turns } = self;
        Viewfinder { bounds, corner, size: [size; 2], shape: Shape::SQUARE, quarter_turns }
    }

    fn of(Viewfinder { bounds, corner, size, quarter_turns, .. }: Viewfinder) -> Self {
        Self { bounds, corner, size: size[0], quarter_turns }
    }

    pub fn zoom(self) -> f64 {
        self.viewfinder().zoom()
    }

    /// As [`Viewfinder::moved`].
    pub fn moved(self, shift: [f64; 2], factor: f64, centre: [f64; 2]) -> Self {
        Self::of(self.viewfinder().moved(shift, factor, centre))
    }

    /// As [`Viewfinder::turned`].
    pub fn turned(self) -> Self {
        Self::of(self.viewfinder().turned())
    }

    /// In whole pixels.
    pub fn crop(self) -> Crop {
        let Area { x, y, width: size, quarter_turns, .. } = self.viewfinder().area();
        Crop { x, y, size, quarter_turns }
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
