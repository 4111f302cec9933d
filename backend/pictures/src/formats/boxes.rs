//! The container of HEIC and AVIF: a row of boxes, each with its length and its kind.

use heifer::heifer_isobmff::{self, BoxIter, HeifFile};

/// The file without whatever trails its last box, or `None` if the description or the pixels are cut off.
pub fn picture(file: &[u8]) -> Option<&[u8]> {
    let (mut rest, mut described, mut has_pixels) = (file, false, false);
    while let Some((&[a, b, c, d, ref kind @ ..], after)) = rest.split_first_chunk::<8>() {
        let length = match u32::from_be_bytes([a, b, c, d]) {
            0 => rest.len(),
            1 => after.first_chunk().map_or(usize::MAX, |length| u64::from_be_bytes(*length) as usize),
            length => length as usize,
        };
        match rest.get(length..) {
            // Another file begins, such as a motion photo's video.
            _ if kind == b"ftyp" && described => break,
            Some(next) if length >= 8 => rest = next,
            _ if kind == b"mdat" => return None,
            _ => break,
        }
        described |= kind == b"meta";
        has_pixels |= kind == b"mdat";
    }
    (described && (has_pixels || rest.is_empty())).then(|| &file[..file.len() - rest.len()])
}

/// Whether a box is cut off, or the description points beyond the end of the file.
pub fn is_cut(file: &[u8]) -> bool {
    let Some(picture) = picture(file) else {
        // A sequence need not have a description, and a file of one box has no more to judge it by.
        return BoxIter::new(file).any(|found| ran_out(found.err()));
    };
    HeifFile::parse(picture).is_ok_and(|parsed| {
        let tiles = parsed.referenced_items(parsed.primary_id, b"dimg").last();
        [&parsed.primary_id].into_iter().chain(tiles).any(|&item| ran_out(parsed.item_data(item).err()))
    })
}

fn ran_out(error: Option<heifer_isobmff::Error>) -> bool {
    matches!(error, Some(heifer_isobmff::Error::UnexpectedEof))
}
