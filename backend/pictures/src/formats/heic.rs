//! HEIC. Phones store a grid of tiles, which is decoded a row of tiles at a time.
//!
//! The container's own rotation is the only one that counts: its EXIF data repeats it.

use heifer::{
    color::{ColorParams, frame_to_rgba_into},
    heifer_hevc_dec::decoder::{DecodeOptions, decode_picture},
    heifer_isobmff::{
        self, HeifFile, ItemId,
        boxes::{ColorInfo, Property},
    },
};
use image::metadata::Orientation;

use super::{Decoded, Format::Heic, Rows, allowed, boxes};
use crate::{
    Error,
    colour::{Model, Space},
    resample::Size,
};

/// Bytes a pixel: the codec's 16-bit planes, their copy for filtering, and its notes on each block.
const CODEC_BYTES: usize = 12;

struct Picture<'a> {
    bytes: &'a [u8],
    file: HeifFile<'a>,
    size: Size,
    tiles: Vec<ItemId>,
    tile_size: Size,
    columns: usize,
    /// It has an alpha plane or is cropped, so the library assembles all of it.
    intricate: bool,
}

impl<'a> Picture<'a> {
    fn open(bytes: &'a [u8]) -> Result<Self, Error> {
        let bytes = boxes::picture(bytes).ok_or(Error::CutShort(Heic))?;
        let file = HeifFile::parse(bytes).map_err(explain)?;
        let id = file.primary_id;
        let size_of = |id| {
            let (width, height) = file.image_size(id).map_err(explain)?.ok_or(Error::Damaged(Heic))?;
            allowed(Heic, width, height)
        };
        let (size, tiles, columns) = match &file.item(id).map_err(explain)?.item_type.0 {
            b"grid" => {
                let grid = file.grid(id).map_err(explain)?;
                let size = allowed(Heic, grid.output_width, grid.output_height)?;
                (size, file.referenced_items(id, b"dimg").to_vec(), usize::from(grid.columns))
            }
            b"av01" => return Err(Error::NeedsBrowser(super::Format::Avif)),
            _ => (size_of(id)?, vec![id], 1),
        };
        if !tiles.iter().all(|&tile| file.item(tile).is_ok_and(|item| &item.item_type.0 == b"hvc1")) {
            return Err(Error::Unsupported(Heic));
        }
        let tile_size = size_of(*tiles.first().ok_or(Error::Damaged(Heic))?)?;
        let rows = size.height.div_ceil(tile_size.height) as usize;
        if columns < size.width.div_ceil(tile_size.width) as usize || tiles.len() < rows * columns {
            return Err(Error::Damaged(Heic));
        }
        let has =
            |id, test: fn(&Property) -> bool| file.item_properties(id).is_ok_and(|mut all| all.any(test));
        let intricate = has(id, |property| matches!(property, Property::CleanAperture { .. }))
            || file.referencing_items(id, b"auxl").into_iter().any(|plane| has(plane, is_alpha));
        Ok(Self { bytes, file, size, tiles, tile_size, columns, intricate })
    }

    /// The properties of the picture, then those of its first tile.
    fn properties(&self) -> impl Iterator<Item = &Property> {
        [self.file.primary_id, self.tiles[0]]
            .into_iter()
            .flat_map(|id| self.file.item_properties(id))
            .flatten()
    }

    fn space(&self) -> Space {
        let profile = self.properties().find_map(|property| match property {
            Property::Color(ColorInfo::Icc(profile)) if !profile.is_empty() => {
                Some(Space::Icc(profile.clone()))
            }
            _ => None,
        });
        let coded = self.properties().find_map(|property| match *property {
            Property::Color(ColorInfo::Nclx { primaries, transfer, .. }) => Some(Space::Coded {
                primaries: primaries.try_into().ok()?,
                transfer: transfer.try_into().ok()?,
            }),
            _ => None,
        });
        profile.or(coded).unwrap_or_default()
    }

    fn turns(&self) -> Vec<Orientation> {
        let properties = self.file.item_properties(self.file.primary_id).into_iter().flatten();
        let turn = |property: &Property| match property {
            Property::Rotation(1) => Some(Orientation::Rotate270),
            Property::Rotation(2) => Some(Orientation::Rotate180),
            Property::Rotation(3) => Some(Orientation::Rotate90),
            Property::Mirror(true) => Some(Orientation::FlipVertical),
            Property::Mirror(false) => Some(Orientation::FlipHorizontal),
            _ => None,
        };
        properties.filter_map(turn).collect()
    }

    fn by_tiles(&self, to: Size) -> Result<Decoded, Error> {
        let (tile_width, tile_height) = (self.tile_size.width as usize, self.tile_size.height as usize);
        let (stride, height) = (self.size.width as usize * 4, self.size.height as usize);
        let signalled = self.properties().find_map(|property| match *property {
            Property::Color(ColorInfo::Nclx { matrix, full_range, .. }) => {
                Some(ColorParams { matrix, full_range })
            }
            _ => None,
        });
        let options = DecodeOptions { max_pixels: padded(self.tile_size) as u64, ..Default::default() };
        let mut rows = Rows::new(self.size, to, Model::Rgb, true);
        let mut band = Vec::new();
        for (top, tiles) in (0..height).step_by(tile_height).zip(self.tiles.chunks(self.columns)) {
            let band_height = tile_height.min(height - top);
            band.resize(stride * band_height, 0u8);
            for (left, &tile) in (0..stride).step_by(tile_width * 4).zip(tiles) {
                let stream = self.file.hevc_bitstream(tile).map_err(explain)?;
                let frame = decode_picture(&stream, options).map_err(|error| explain_codec(error.into()))?;
                let width = tile_width.min((stride - left) / 4);
                if (frame.widths[0] as usize) < width || (frame.heights[0] as usize) < band_height {
                    return Err(Error::Damaged(Heic));
                }
                let mut target: Vec<_> =
                    band.chunks_mut(stride).map(|row| &mut row[left..][..width * 4]).collect();
                let colours = signalled.unwrap_or_else(|| ColorParams::from_frame(&frame));
                frame_to_rgba_into(&frame, colours, &mut target, width, band_height);
            }
            rows.push(&band)?;
        }
        rows.finish(self.space(), self.turns())
    }
}

pub fn inspect(file: &[u8]) -> Result<(Size, usize), Error> {
    let Picture { size, tile_size, intricate, .. } = Picture::open(file)?;
    let assembled =
        if intricate { 8 * size.area() } else { 4 * size.width as usize * tile_size.height as usize };
    Ok((size, assembled + CODEC_BYTES * padded(tile_size) + file.len()))
}

pub fn decode(file: &[u8], to: Size) -> Result<Decoded, Error> {
    let picture = Picture::open(file)?;
    if !picture.intricate {
        return picture.by_tiles(to);
    }
    let max_pixels = padded(picture.size).max(padded(picture.tile_size)) as u64;
    let image = heifer::decode_rgba8(picture.bytes, &heifer::Options { max_threads: 1, max_pixels })
        .map_err(explain_codec)?;
    // The library has turned and cropped it already.
    let size = allowed(Heic, image.width, image.height)?;
    let mut rows = Rows::new(size, size.within(to.long()), Model::Rgb, true);
    rows.push(&image.data)?;
    rows.finish(picture.space(), Vec::new())
}

/// The codec works in blocks of up to 64 pixels.
fn padded(size: Size) -> usize {
    Size::new(size.width + 64, size.height + 64).area()
}

fn is_alpha(property: &Property) -> bool {
    matches!(property, Property::AuxiliaryType(kind) if kind.ends_with(":auxid:1") || kind.ends_with(":alpha"))
}

fn explain(error: heifer_isobmff::Error) -> Error {
    match error {
        heifer_isobmff::Error::UnexpectedEof => Error::CutShort(Heic),
        _ => Error::Damaged(Heic),
    }
}

fn explain_codec(error: heifer::Error) -> Error {
    match error {
        heifer::Error::Container(error) => explain(error),
        heifer::Error::Unsupported(_) => Error::Unsupported(Heic),
        _ => Error::Damaged(Heic),
    }
}
