//! Prints the look-alikes of a square picture, as the last two columns of the gallery's list.

use std::error::Error;

use shared::pictures::Shape;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("usage: look_alikes PICTURE")?;
    let picture = image::open(path)?.into_rgb8();
    let more = pictures::more_look_alikes(&picture, Shape::SQUARE)?;
    println!("{}\t{}", pictures::look_alikes(&picture)?.0, more.0);
    Ok(())
}
