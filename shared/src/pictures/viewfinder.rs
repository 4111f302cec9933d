//! The part of a photo that is being cropped, in pixels of the turned working copy.

use super::Shape;
use crate::api::{Area, Upload};

/// How far the smallest part is zoomed in from the largest of its shape.
pub const MAX_ZOOM: f64 = 6.0;

/// Each pair of numbers is across and down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewfinder {
    /// The working copy's size, as it is turned now.
    pub(super) bounds: [f64; 2],
    pub(super) corner: [f64; 2],
    pub(super) size: [f64; 2],
    pub(super) shape: Shape,
    pub(super) quarter_turns: u8,
}

impl Viewfinder {
    /// On the whole photo. Of one that is too long for that, it shows the stretch with the most detail.
    pub fn whole(upload: &Upload) -> Self {
        let square = upload.suggested_crop;
        let on_square = Self {
            bounds: [upload.width.into(), upload.height.into()],
            corner: [square.x.into(), square.y.into()],
            size: [square.size.into(); 2],
            shape: Shape::SQUARE,
            quarter_turns: 0,
        };
        on_square.with_shape(on_square.photos_shape())
    }

    pub fn bounds(self) -> [f64; 2] {
        self.bounds
    }

    pub fn shape(self) -> Shape {
        self.shape
    }

    /// The shape that holds the most of the photo as it is turned now: all of it, unless it is very long.
    pub fn photos_shape(self) -> Shape {
        Shape::nearest(self.bounds[0] as u32, self.bounds[1] as u32)
    }

    /// The largest part that has a shape, around the same middle.
    pub fn with_shape(self, shape: Shape) -> Self {
        let size = Self { shape, ..self }.largest();
        let corner = [0, 1].map(|axis| self.corner[axis] + (self.size[axis] - size[axis]) / 2.0);
        Self { corner, size, shape, ..self }.inside()
    }

    fn largest(self) -> [f64; 2] {
        let sides = self.shape.sides().map(f64::from);
        let scale = (self.bounds[0] / sides[0]).min(self.bounds[1] / sides[1]);
        sides.map(|side| side * scale)
    }

    fn inside(self) -> Self {
        let corner = [0, 1].map(|axis| self.corner[axis].min(self.bounds[axis] - self.size[axis]).max(0.0));
        Self { corner, ..self }
    }

    pub fn zoom(self) -> f64 {
        self.largest()[0] / self.size[0]
    }

    /// Moves the photo under the viewfinder and magnifies it about a point. Both `shift` and `centre`
    /// are in widths of the viewfinder, and `centre` is measured from its middle.
    pub fn moved(self, shift: [f64; 2], factor: f64, centre: [f64; 2]) -> Self {
        let largest = self.largest();
        // No side gets shorter than a pixel.
        let zoom = (self.zoom() * factor).min(MAX_ZOOM).min(largest[0].min(largest[1])).max(1.0);
        let size = largest.map(|side| side / zoom);
        let corner = [0, 1].map(|axis| {
            let held =
                self.corner[axis] + self.size[axis] / 2.0 + (centre[axis] - shift[axis]) * self.size[0];
            held - size[axis] / 2.0 - centre[axis] * size[0]
        });
        Self { corner, size, ..self }.inside()
    }

    /// A quarter clockwise, with the same part of the photo in sight.
    pub fn turned(self) -> Self {
        let ([width, height], [x, y]) = (self.bounds, self.corner);
        Self {
            bounds: [height, width],
            corner: [height - y - self.size[1], x],
            size: [self.size[1], self.size[0]],
            shape: self.shape.turned(),
            quarter_turns: (self.quarter_turns + 1) % 4,
        }
    }

    /// In whole pixels: what the screen draws and the server cuts.
    pub fn area(self) -> Area {
        let [width, height] = self.size.map(|side| side.round().max(1.0));
        // Rounding must not take the shape beyond its limits.
        let size = [width.min(2.0 * height), height.min(2.0 * width)];
        let [x, y] = [0, 1].map(|axis| self.corner[axis].round().min(self.bounds[axis] - size[axis]) as u32);
        Area { x, y, width: size[0] as u32, height: size[1] as u32, quarter_turns: self.quarter_turns }
    }
}
