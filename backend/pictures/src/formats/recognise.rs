//! Tells a file's format from its first bytes, whatever its name or content type says.

use std::fmt;

use super::svg;
use crate::{Error, error::kind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Jpeg,
    Png,
    Gif,
    WebP,
    Bmp,
    Ico,
    Tiff,
    Heic,
    Avif,
    Svg,
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Jpeg => "JPEG",
            Self::Png => "PNG",
            Self::Gif => "GIF",
            Self::WebP => "WebP",
            Self::Bmp => "BMP",
            Self::Ico => "ICO",
            Self::Tiff => "TIFF",
            Self::Heic => "HEIC",
            Self::Avif => "AVIF",
            Self::Svg => "SVG",
        })
    }
}

/// Drops the byte order mark and blank lines that a careless script sends ahead of a picture.
pub fn without_lead(file: &[u8]) -> &[u8] {
    let rest = file.strip_prefix(b"\xef\xbb\xbf").unwrap_or(file).trim_ascii_start();
    let starts: [&[u8]; 4] = [b"\xff\xd8\xff", b"\x89PNG", b"GIF8", b"RIFF"];
    if starts.iter().any(|start| rest.starts_with(start)) { rest } else { file }
}

pub fn recognise(file: &[u8]) -> Result<Format, Error> {
    let file = without_lead(file);
    let at = |offset: usize, magic: &[u8]| file.get(offset..).is_some_and(|rest| rest.starts_with(magic));
    match file {
        [] => Err(Error::Empty),
        [0xff, 0xd8, 0xff, ..] => Ok(Format::Jpeg),
        [0x89, b'P', b'N', b'G', ..] => Ok(Format::Png),
        _ if at(0, b"GIF87a") || at(0, b"GIF89a") => Ok(Format::Gif),
        _ if at(0, b"RIFF") && at(8, b"WEBP") => Ok(Format::WebP),
        // Text can start with "BM" too, but has no zeros where the header's length ends.
        _ if at(0, b"BM") && at(15, &[0; 3]) => Ok(Format::Bmp),
        _ if at(0, b"II*\0") && at(8, b"CR") => Err(Error::OtherKind(kind::RAW)),
        [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..] => Ok(Format::Tiff),
        _ if at(4, b"ftyp") => by_brand(file),
        [0, 0, 1, 0, 1..=255, 0, ..] => Ok(Format::Ico),
        _ if at(0, b"%PDF") => Err(Error::OtherKind(kind::PDF)),
        _ if at(0, b"8BPS") => Err(Error::OtherKind(kind::PHOTOSHOP)),
        _ if at(0, b"PK\x03\x04") => Err(Error::OtherKind(kind::ZIP)),
        _ if at(0, b"\xff\x0a") || at(4, b"JXL ") => Err(Error::JPEG_XL),
        _ if at(4, b"jP  ") => Err(Error::OtherKind(kind::JPEG_2000)),
        _ if at(0, b"\x1a\x45\xdf\xa3") || at(8, b"AVI ") => Err(Error::OtherKind(kind::VIDEO)),
        _ if svg::is_svg(file) => Ok(Format::Svg),
        _ => Err(Error::NotAPicture),
    }
}

/// HEIC, AVIF and videos share a container, whose first box lists the standards that the file meets.
fn by_brand(file: &[u8]) -> Result<Format, Error> {
    let length = file.first_chunk().map_or(0, |length| u32::from_be_bytes(*length) as usize);
    let brands = file.get(8..length.min(file.len()).min(256)).unwrap_or_default().as_chunks::<4>().0;
    let has = |wanted: &[&[u8; 4]]| brands.iter().any(|brand| wanted.contains(&brand));
    if has(&[b"avif", b"avis"]) {
        Ok(Format::Avif)
    } else if has(&[b"heic", b"heix", b"heim", b"heis", b"hevc", b"mif1", b"mif2", b"msf1"]) {
        Ok(Format::Heic)
    } else if has(&[b"crx "]) {
        Err(Error::OtherKind(kind::RAW))
    } else {
        Err(Error::OtherKind(kind::VIDEO))
    }
}
