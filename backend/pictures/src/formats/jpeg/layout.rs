//! Picks out the parts of a JPEG file that make its picture.
//!
//! The decoder is strict, so that it never paints over missing pixels. That also makes it refuse harmless
//! flaws around them, so it is handed the file without those.

use std::borrow::Cow;

use super::frame::{Frame, Scan, number};
use crate::{Error, formats::Format::Jpeg};

const START: u8 = 0xd8;
const END: u8 = 0xd9;
const SCAN: u8 = 0xda;
const NUMBER_OF_LINES: u8 = 0xdc;
const RESTART_INTERVAL: u8 = 0xdd;
const XMP: u8 = 0xe1;
const ADOBE: u8 = 0xee;
const COMMENT: u8 = 0xfe;

pub const END_MARKER: &[u8] = &[0xff, END];
/// A real file has a few hundred at most.
const MAX_PIECES: usize = 50_000;
/// A run of zeros this long at the end is the unwritten part of a download.
const BLANK_RUN: usize = 32;

pub enum Ending {
    /// Every scan is there, and the end marker follows.
    Marked,
    /// Every scan is there, but nothing says that the last one is whole.
    Unmarked,
    /// Scans, or parts of the last one, are missing.
    Early,
}

pub struct Layout<'a> {
    file: &'a [u8],
    /// What is kept, in order, without the end marker.
    pieces: Vec<&'a [u8]>,
    /// How many of the pieces come before the first pixels.
    header_pieces: usize,
    /// Which piece holds the picture's height.
    height_piece: usize,
    pub ending: Ending,
}

impl<'a> Layout<'a> {
    pub fn of(file: &'a [u8]) -> Result<Self, Error> {
        let mut layout = Self {
            file,
            pieces: vec![&[0xff, START]],
            header_pieces: 0,
            height_piece: 0,
            ending: Ending::Early,
        };
        let (mut rest, mut frame, mut restart_interval) = (file, None::<Frame>, 0);
        while let Some(segment) = next_segment(&mut rest) {
            match (segment.marker, segment.body(), &mut frame) {
                _ if layout.pieces.len() > MAX_PIECES => return Err(Error::Damaged(Jpeg)),
                (END, _, Some(frame)) if frame.is_sharp() => {
                    return Ok(Self { ending: Ending::Marked, ..layout });
                }
                (END, ..) if layout.header_pieces == 0 => return Err(Error::Damaged(Jpeg)),
                (END, ..) => break,
                (SCAN, _, Some(frame)) => {
                    rest = layout.take_scan(&segment, rest, frame, restart_interval)?;
                    if frame.is_complete() {
                        break;
                    }
                }
                (SCAN, _, None) => return Err(Error::Damaged(Jpeg)),
                (marker, body, None) if begins_frame(marker) => {
                    frame = Some(Frame::parse(marker, body).ok_or(Error::Damaged(Jpeg))?);
                    layout.height_piece = layout.pieces.len() + 1;
                    layout.pieces.extend([&segment.bytes[..5], &segment.bytes[5..7], &segment.bytes[7..]]);
                }
                (RESTART_INTERVAL, &[high, low], _) => {
                    restart_interval = number(high, low);
                    layout.pieces.push(segment.bytes);
                }
                _ if segment.only_confuses() => {}
                _ => layout.pieces.push(segment.bytes),
            }
        }
        if layout.header_pieces == 0 { Err(Error::CutShort(Jpeg)) } else { Ok(layout) }
    }

    /// Keeps the scan that `segment` heads and `rest` starts with. Gives what follows it.
    fn take_scan(
        &mut self,
        segment: &Segment<'a>,
        rest: &'a [u8],
        frame: &mut Frame,
        restart_interval: usize,
    ) -> Result<&'a [u8], Error> {
        let scan = Scan::parse(segment.body()).ok_or(Error::Damaged(Jpeg))?;
        let (data, rest) = split_scan(rest);
        self.pieces.push(segment.bytes);
        if self.header_pieces == 0 {
            self.header_pieces = self.pieces.len();
            self.settle_height(frame, rest)?;
        }
        let restarts = frame.units_in(&scan).saturating_sub(1).checked_div(restart_interval).unwrap_or(0);
        // What follows one restart too many is surplus rows.
        self.pieces.push(&data[..restarts_in(data).nth(restarts).unwrap_or(data.len())]);
        frame.add(&scan);
        if frame.is_complete() && leads_to_end(rest) {
            self.ending = Ending::Marked;
        } else if frame.is_complete() && restarts_in(data).count() >= restarts {
            self.ending = Ending::Unmarked;
        }
        Ok(rest)
    }

    /// A scanner writes the header before it knows the page's length, and gives that after the first scan.
    fn settle_height(&mut self, frame: &mut Frame, after_scan: &'a [u8]) -> Result<(), Error> {
        match *after_scan {
            [0xff, NUMBER_OF_LINES, 0, 4, high, low, ..] if number(high, low) > 0 => {
                frame.height = number(high, low);
                self.pieces[self.height_piece] = &after_scan[4..6];
            }
            [] if matches!(frame.height, 0 | 0xffff) => return Err(Error::CutShort(Jpeg)),
            _ => {}
        }
        Ok(())
    }

    /// Everything before the first pixels.
    pub fn header(&self) -> Cow<'a, [u8]> {
        self.join(&self.pieces[..self.header_pieces])
    }

    /// The picture, with `tail` after its last scan.
    pub fn with_tail(&self, tail: &[u8]) -> Cow<'a, [u8]> {
        self.join(&[&self.pieces[..], &[tail]].concat())
    }

    /// Whether the file is sound as it is, so that decoding needs no copy of it.
    pub fn is_unchanged(&self) -> bool {
        self.after(&self.pieces).is_some_and(|rest| rest.starts_with(END_MARKER))
    }

    fn join(&self, pieces: &[&[u8]]) -> Cow<'a, [u8]> {
        match self.after(pieces) {
            Some(rest) => Cow::Borrowed(&self.file[..self.file.len() - rest.len()]),
            None => Cow::Owned(pieces.concat()),
        }
    }

    /// The rest of the file, if it starts with these pieces.
    fn after(&self, pieces: &[&[u8]]) -> Option<&'a [u8]> {
        pieces.iter().try_fold(self.file, |rest, piece| rest.strip_prefix(*piece))
    }
}

struct Segment<'a> {
    marker: u8,
    /// With the marker and the length.
    bytes: &'a [u8],
}

impl<'a> Segment<'a> {
    fn body(&self) -> &'a [u8] {
        self.bytes.get(4..).unwrap_or_default()
    }

    /// Whether it adds nothing to the picture, and may make the decoder fail.
    fn only_confuses(&self) -> bool {
        let body = self.body();
        match self.marker {
            ADOBE => body.len() < 12,
            XMP if body.starts_with(b"http://ns.adobe.com/xmp/extension/") => true,
            NUMBER_OF_LINES => true,
            _ => body.is_empty(),
        }
    }
}

/// There is one such marker for each way of coding.
fn begins_frame(marker: u8) -> bool {
    matches!(marker, 0xc0..=0xc3 | 0xc5..=0xc7 | 0xc9..=0xcb | 0xcd..=0xcf)
}

/// Skips stray bytes, and markers that begin no segment. `None` where the file ends first.
fn next_segment<'a>(rest: &mut &'a [u8]) -> Option<Segment<'a>> {
    let start = rest.windows(2).position(|pair| matches!(pair, [0xff, 2..=0xcf | END..=COMMENT]))?;
    let length = match rest[start + 1..] {
        [END, ..] => 0,
        // The length counts its own two bytes, though some writers give an empty segment none.
        [_, high, low, ..] => number(high, low).max(2),
        _ => return None,
    };
    let bytes;
    (bytes, *rest) = rest[start..].split_at_checked(2 + length)?;
    Some(Segment { marker: bytes[1], bytes })
}

/// A scan's coded pixels, and the rest of the file from the next marker that is not a restart.
fn split_scan(rest: &[u8]) -> (&[u8], &[u8]) {
    let marker = rest.windows(2).position(|pair| matches!(pair, [0xff, 1..=0xcf | START..=COMMENT]));
    let (data, after) = rest.split_at(marker.unwrap_or(rest.len()));
    // Zeros decode as pixels. Two may be real: the one that follows each 0xff, and a last, flat block.
    let zeros = data.iter().rev().take_while(|&&byte| byte == 0).count();
    if zeros >= BLANK_RUN && after.is_empty() {
        (&data[..data.len() - zeros + 2], after)
    } else {
        (data, after)
    }
}

/// Where a scan's restart markers are.
fn restarts_in(data: &[u8]) -> impl Iterator<Item = usize> {
    data.windows(2)
        .enumerate()
        .filter_map(|(place, pair)| matches!(pair, [0xff, 0xd0..=0xd7]).then_some(place))
}

/// Whether the end marker comes next, or after nothing but notes.
fn leads_to_end(mut rest: &[u8]) -> bool {
    loop {
        let length = match *rest {
            [0xff, 0xff, ..] => 1,
            [0xff, START, ..] => 2,
            [0xff, NUMBER_OF_LINES | 0xe0..=0xef | COMMENT, high, low, ..] => 2 + number(high, low).max(2),
            _ => return rest.starts_with(END_MARKER),
        };
        rest = rest.get(length..).unwrap_or_default();
    }
}
