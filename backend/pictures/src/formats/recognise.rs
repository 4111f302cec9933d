//! Tells a file's format from its first bytes, whatever its name or content type says.

use std::fmt;

use crate::Error;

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

pub fn recognise(file: &[u8]) -> Result<Format, Error> {
    let at = |offset: usize, magic: &[u8]| file.get(offset..).is_some_and(|rest| rest.starts_with(magic));
    match file {
        [] => Err(Error::Empty),
        [0xff, 0xd8, 0xff, ..] => Ok(Format::Jpeg),
        [0x89, b'P', b'N', b'G', ..] => Ok(Format::Png),
        _ if at(0, b"GIF87a") || at(0, b"GIF89a") => Ok(Format::Gif),
        _ if at(0, b"RIFF") && at(8, b"WEBP") => Ok(Format::WebP),
        // Text can start with "BM" too, but has no zeros where the header's length ends.
        _ if at(0, b"BM") && at(15, &[0; 3]) => Ok(Format::Bmp),
        _ if at(0, b"II*\0") && at(8, b"CR") => Err(Error::OtherKind(RAW)),
        [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..] => Ok(Format::Tiff),
        _ if at(4, b"ftyp") => by_brand(file),
        [0, 0, 1, 0, 1..=255, 0, ..] => Ok(Format::Ico),
        _ if at(0, b"%PDF") => Err(Error::OtherKind("a PDF document")),
        _ if at(0, b"8BPS") => Err(Error::OtherKind("a Photoshop document")),
        _ if at(0, b"PK\x03\x04") => Err(Error::OtherKind("a ZIP archive or an office document")),
        _ if at(0, b"\xff\x0a") || at(4, b"JXL ") => Err(Error::OtherKind("a JPEG XL file")),
        _ if at(4, b"jP  ") => Err(Error::OtherKind("a JPEG 2000 file")),
        _ if at(0, b"\x1a\x45\xdf\xa3") || at(8, b"AVI ") => Err(Error::OtherKind(VIDEO)),
        _ if is_svg(file) => Ok(Format::Svg),
        _ => Err(Error::NotAPicture),
    }
}

pub const RAW: &str = "a camera's raw file";
const VIDEO: &str = "a video";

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
        Err(Error::OtherKind(RAW))
    } else {
        Err(Error::OtherKind(VIDEO))
    }
}

/// Whether the first element is `svg`. A web page with an icon drawn in it is not one.
fn is_svg(file: &[u8]) -> bool {
    let start = &file[..file.len().min(64 * 1024)];
    // Dropping the zeros turns UTF-16's markup into ASCII.
    let ascii: String =
        start.iter().filter(|byte| (1..128).contains(*byte)).map(|&byte| char::from(byte)).collect();
    let mut rest = ascii.trim_start();
    while let Some(tag) = rest.strip_prefix('<') {
        let after = if tag.starts_with("!--") {
            tag.split_once("-->").map(|(_, after)| after)
        } else if tag.starts_with(['?', '!']) {
            Some(tag)
        } else {
            let name = tag.split(|c: char| c.is_whitespace() || c == '>' || c == '/').next();
            return name.is_some_and(|name| name == "svg" || name.ends_with(":svg"));
        };
        rest = after.and_then(|after| after.get(after.find('<')?..)).unwrap_or_default();
    }
    false
}
