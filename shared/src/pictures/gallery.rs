//! The pictures that ship with the app.

/// A line of `gallery.tsv`. Its files are `gallery/{id}.webp` and `gallery/{id}-small.webp`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GalleryPicture {
    pub id: &'static str,
    pub name: &'static str,
    pub author: &'static str,
    pub licence: &'static str,
    /// The text of its [`super::LookAlikes`].
    pub look_alikes: &'static str,
}

const LIST: &str = include_str!("gallery.tsv");

impl GalleryPicture {
    /// The text of its [`super::MoreLookAlikes`], which ends its line.
    pub fn more_look_alikes(&self) -> &'static str {
        let line = LIST.lines().find(|line| line.split('\t').next() == Some(self.id));
        line.and_then(|line| line.split('\t').nth(5)).unwrap_or_default()
    }
}

pub fn gallery() -> impl Iterator<Item = GalleryPicture> + Clone {
    LIST.lines().filter_map(|line| {
        let mut fields = line.split('\t');
        Some(GalleryPicture {
            id: fields.next()?,
            name: fields.next()?,
            author: fields.next()?,
            licence: fields.next()?,
            look_alikes: fields.next()?,
        })
    })
}

/// Whether a record's picture is one that anybody may see.
pub fn in_gallery(id: &str) -> bool {
    gallery().any(|picture| picture.id == id)
}
