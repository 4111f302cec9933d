//! The crop that a request asks for, and what can be wrong with it.

use pictures::Original;
use serde::Deserialize;
use shared::{api::Area, pictures::Shape};

use crate::error::{Error, Result};

/// A square has a `size`, and any shape a `width` and a `height`. The numbers may be negative here, so
/// that such a crop is told what is wrong with it.
#[derive(Clone, Copy, Deserialize)]
pub struct AskedCrop {
    x: i64,
    y: i64,
    #[serde(flatten)]
    extent: Extent,
    #[serde(default)]
    quarter_turns: u8,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(untagged, expecting = "a crop has a size, or a width and a height, in whole pixels")]
enum Extent {
    Square { size: i64 },
    Any { width: i64, height: i64 },
}

impl AskedCrop {
    /// A number that no picture can hold becomes the largest, which lies outside it too.
    pub fn area(self) -> Area {
        let (width, height) = match self.extent {
            Extent::Square { size } => (size, size),
            Extent::Any { width, height } => (width, height),
        };
        let [x, y] = [self.x, self.y].map(|start| u32::try_from(start).unwrap_or(u32::MAX));
        let [width, height] = [width, height].map(|side| u32::try_from(side.max(0)).unwrap_or(u32::MAX));
        Area { x, y, width, height, quarter_turns: self.quarter_turns }
    }

    /// A square is left to the cropping itself, whose one message covers all that can be wrong with it.
    pub fn check(self, photo: &Original) -> Result<()> {
        let Area { x, y, width, height, quarter_turns } = self.area();
        let (across, down) =
            if quarter_turns % 2 == 0 { (photo.width, photo.height) } else { (photo.height, photo.width) };
        let bad_crop = |message: String| Error::invalid("bad_crop", message);
        if matches!(self.extent, Extent::Square { .. }) {
            Ok(())
        } else if width == 0 || height == 0 {
            Err(bad_crop("The crop must be at least one pixel wide and high.".into())
                .with_reason("crop_empty"))
        } else if x.saturating_add(width) > across || y.saturating_add(height) > down {
            let message = format!("The crop must lie inside the picture, which is {across} × {down} pixels.");
            Err(bad_crop(message).with_reason("crop_outside"))
        } else if Shape::new(width, height).is_none() {
            let message =
                format!("The crop is {width} × {height} pixels. Its shape must be from 1:2 to 2:1.");
            Err(bad_crop(message).with_reason("crop_shape"))
        } else {
            Ok(())
        }
    }
}
