//! The CCITT codings of black-and-white TIFFs, which scanners and fax programs write.

use hayro_ccitt::{DecodeSettings, EncodingMode};

use super::{Format::Tiff, Rows};
use crate::Error;

/// How the strips of a page are coded.
pub struct Coding {
    /// TIFF's `Compression`: 2, 3 or 4.
    pub compression: u16,
    pub two_dimensional: bool,
    pub low_bit_first: bool,
    /// The grey of the runs that the standard calls white.
    pub paper: u8,
}

impl Coding {
    pub fn decode(&self, strip: &[u8], width: u32, height: u32, rows: &mut Rows) -> Result<(), Error> {
        let settings = DecodeSettings {
            columns: width,
            rows: height,
            end_of_block: self.compression != 2,
            end_of_line: self.compression == 3,
            rows_are_byte_aligned: self.compression == 2,
            encoding: match self.compression {
                4 => EncodingMode::Group4,
                3 if self.two_dimensional => EncodingMode::Group3_2D,
                _ => EncodingMode::Group3_1D,
            },
            strict: false,
            cancel: None,
        };
        let strip: Vec<u8> =
            strip.iter().map(|&byte| if self.low_bit_first { byte.reverse_bits() } else { byte }).collect();
        let mut page = Page { rows, row: vec![0; width as usize], paper: self.paper, missing: height };
        // A fault after the last row, in the end marker, does not matter.
        let _ = hayro_ccitt::decode(&strip, &mut page, &settings);
        if page.missing == 0 { Ok(()) } else { Err(Error::Damaged(Tiff)) }
    }
}

struct Page<'a> {
    rows: &'a mut Rows,
    row: Vec<u8>,
    paper: u8,
    missing: u32,
}

impl hayro_ccitt::Decoder for Page<'_> {
    fn push_row(&mut self, changes: &[u32]) {
        self.row.fill(self.paper);
        let width = self.row.len();
        for ink in changes.chunks(2) {
            let end = ink.get(1).map_or(width, |&end| width.min(end as usize));
            self.row.get_mut(ink[0] as usize..end).unwrap_or_default().fill(!self.paper);
        }
        if self.missing > 0 && self.rows.push(&self.row).is_ok() {
            self.missing -= 1;
        }
    }
}
