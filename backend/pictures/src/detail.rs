//! Where a picture has the most to see, and whether that is enough for a puzzle.

use image::{Rgb, RgbImage};
use shared::api::Crop;

use crate::{
    Error,
    look_alikes::on_grid,
    resample::{Region, Size, averaged},
};

/// Below this many pixels, a piece of the first level is under 75 pixels wide.
const SMALL: u32 = 300;
const TOO_SMALL: &str =
    "This picture is small, so its pieces will look blurry. A larger one makes a better puzzle.";
const TOO_PLAIN: &str = "This picture is plain, so many pieces look alike and will show their number. One with more detail makes a better puzzle.";

/// The largest square, slid along the picture to where the detail is.
pub fn best_square(picture: &RgbImage) -> Result<Crop, Error> {
    let size = Size::of(picture);
    let wide = size.width > size.height;
    // At this scale shapes count, and grain does not.
    let sketch_size = size.within(size.long() * 96 / size.short());
    let sketch = averaged(picture, size.into(), sketch_size)?;

    let mut lines = vec![0.0; sketch_size.long() as usize];
    for (x, y, pixel) in sketch.enumerate_pixels() {
        let edges = contrast(pixel, sketch.get_pixel(x.saturating_sub(1), y))
            + contrast(pixel, sketch.get_pixel(x, y.saturating_sub(1)));
        // The root favours detail in every piece over a few hard edges.
        lines[if wide { x } else { y } as usize] += f64::from(edges.saturating_sub(6)).sqrt();
    }
    let slack = sketch_size.long() - sketch_size.short();
    let places = lines.windows(sketch_size.short() as usize).zip(0..).map(|(lines, start)| {
        let along = if slack == 0 { 0.5 } else { f64::from(start) / f64::from(slack) };
        // Subjects tend to be central, so the centre wins when it is close.
        ((lines.iter().sum::<f64>() + 1.0) * (1.0 - 0.2 * (along - 0.5).powi(2)), along)
    });
    let along = places.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(0.5, |(_, along)| along);
    let start = (along * f64::from(size.long() - size.short())).round() as u32;
    let (x, y) = if wide { (start, 0) } else { (0, start) };
    Ok(Crop { x, y, size: size.short(), quarter_turns: 0 })
}

fn contrast(a: &Rgb<u8>, b: &Rgb<u8>) -> u32 {
    a.0.iter().zip(b.0).map(|(a, b)| u32::from(a.abs_diff(b))).sum()
}

/// A [`warning`] as a code.
pub fn warning_code(warning: &str) -> &'static str {
    if warning == TOO_SMALL { "small" } else { "plain" }
}

/// `pixels` is the side that the square will have when it is cut.
pub fn warning(picture: &RgbImage, square: Crop, pixels: u32) -> Result<Option<&'static str>, Error> {
    if pixels < SMALL {
        return Ok(Some(TOO_SMALL));
    }
    let side = f64::from(square.size);
    let alike = on_grid(
        picture,
        Region { left: square.x.into(), top: square.y.into(), width: side, height: side },
        shared::pictures::Cut::square(4),
    )?;
    Ok((2 * alike.iter().filter(|&&alike| alike).count() >= alike.len()).then_some(TOO_PLAIN))
}
