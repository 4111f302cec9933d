//! Writes the working copies of files into a folder, without a server: for profiling and for looking.

use std::{error::Error, fs, path::PathBuf, time::Instant};

fn main() -> Result<(), Box<dyn Error>> {
    let mut paths = std::env::args_os().skip(1).map(PathBuf::from);
    let folder = paths.next().ok_or("usage: prepare FOLDER FILE...")?;
    for path in paths {
        let (file, name) = (fs::read(&path)?, path.file_name().unwrap_or_default().display().to_string());
        let start = Instant::now();
        match pictures::prepare(&file) {
            Ok(copy) => {
                let (time, warning) = (start.elapsed(), copy.warning.unwrap_or_default());
                println!(
                    "{name}\t{}x{}\t{time:.0?}\t{:?}\t{warning}",
                    copy.width, copy.height, copy.suggested_crop
                );
                fs::write(folder.join(format!("{name}.jpg")), copy.jpeg)?;
            }
            Err(error) => println!("{name}\t{error}"),
        }
    }
    Ok(())
}
