//! The two things in EXIF data that change how a picture looks. The rest is never read.

use image::metadata::Orientation;

use crate::colour::Space;

const ORIENTATION: u16 = 0x0112;
const EXIF_DIRECTORY: u16 = 0x8769;
const INTEROPERABILITY_DIRECTORY: u16 = 0xa005;
const INTEROPERABILITY_INDEX: u16 = 1;

#[derive(Clone, Copy, Default)]
pub struct Exif<'a>(&'a [u8]);

impl<'a> Exif<'a> {
    pub fn new(data: Option<&'a [u8]>) -> Self {
        let data = data.unwrap_or_default();
        Self(data.strip_prefix(b"Exif\0\0").unwrap_or(data))
    }

    pub fn turns(self) -> Vec<Orientation> {
        let value = self.number(4, 4).and_then(|first| self.value(first, ORIENTATION));
        value.and_then(|value| Orientation::from_exif(value.try_into().ok()?)).into_iter().collect()
    }

    /// Cameras set to Adobe RGB embed no profile: they mark the file "R03".
    pub fn space(self, profile: Option<Vec<u8>>) -> Space {
        let index = || {
            let exif = self.value(self.number(4, 4)?, EXIF_DIRECTORY)?;
            let entry = self.entry(self.value(exif, INTEROPERABILITY_DIRECTORY)?, INTEROPERABILITY_INDEX)?;
            self.0.get(entry + 8..entry + 11)
        };
        match profile {
            Some(profile) => Space::Icc(profile),
            None if index() == Some(b"R03") => Space::AdobeRgb,
            None => Space::Srgb,
        }
    }

    /// Where a directory's entry for `tag` starts.
    pub fn entry(self, directory: usize, tag: u16) -> Option<usize> {
        (0..self.number(directory, 2)?)
            .map(|index| directory + 2 + 12 * index)
            .find(|&entry| self.number(entry, 2) == Some(tag.into()))
    }

    pub fn value(self, directory: usize, tag: u16) -> Option<usize> {
        const SHORT: usize = 3;
        let entry = self.entry(directory, tag)?;
        self.number(entry + 8, if self.number(entry + 2, 2)? == SHORT { 2 } else { 4 })
    }

    pub fn number(self, offset: usize, length: usize) -> Option<usize> {
        let bytes = self.0.get(offset..)?.get(..length)?.iter();
        let append = |number: usize, &byte: &u8| number << 8 | usize::from(byte);
        Some(if self.0.starts_with(b"II") { bytes.rev().fold(0, append) } else { bytes.fold(0, append) })
    }
}
