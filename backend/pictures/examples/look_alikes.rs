//! Prints the look-alikes of a square picture, for the gallery's list.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("usage: look_alikes PICTURE")?;
    println!("{}", pictures::look_alikes(&image::open(path)?.into_rgb8())?.0);
    Ok(())
}
