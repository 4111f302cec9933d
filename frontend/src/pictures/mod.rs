//! The pictures that puzzles are cut from: the gallery's and the player's own.

mod adding;
mod batch;
mod changes;
mod chosen;
mod crop;
mod editing;
mod face;
mod loading;
mod naming;
mod picker;
mod redraw;
mod shapes;
mod steering;
mod upload;

pub use adding::AddPicture;
pub use chosen::{ChosenPicture, choose};
pub use face::Face;
pub use loading::image;
pub use picker::PicturePicker;
use shared::{
    api::ShapedPicture,
    pictures::{GalleryPicture, LookAlikes, MoreLookAlikes, Shape, gallery},
};

use crate::{
    platform::{self, assets},
    store::pictures::{are_welcome, offered, own},
};

pub fn title(picture: &GalleryPicture) -> &'static str {
    crate::text::plain(&["gallery-", picture.id].concat())
}

fn from_gallery() -> impl Iterator<Item = ShapedPicture> {
    gallery().map(|picture| ShapedPicture {
        id: picture.id.into(),
        name: title(&picture).into(),
        url: assets::url(&format!("gallery/{}.webp", picture.id)),
        thumbnail_url: assets::url(&format!("gallery/{}-small.webp", picture.id)),
        look_alikes: LookAlikes(picture.look_alikes.into()),
        shape: Shape::SQUARE,
        more_look_alikes: MoreLookAlikes(picture.more_look_alikes().into()),
    })
}

/// The picture that a record names, unless it was deleted or is somebody else's. Tracked.
pub fn find(id: &str) -> Option<ShapedPicture> {
    from_gallery()
        .chain(own())
        .find(|picture| picture.id == id)
        .or_else(|| crate::store::challenges::picture(id))
}

/// One of the gallery's, for a quick start.
pub fn any() -> Option<String> {
    gallery().cycle().nth(platform::random_bytes::<1>()[0].into()).map(|picture| picture.id.into())
}
