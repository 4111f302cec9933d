//! The pictures that puzzles are cut from: the gallery's and the player's own.

mod adding;
mod crop;
mod editing;
mod face;
mod peek;
mod picker;
mod redraw;
mod text;
mod upload;

use std::sync::LazyLock;

pub use face::Face;
use leptos::prelude::*;
pub use peek::Peek;
pub use picker::PicturePicker;
use shared::{
    api::{Picture, PictureList},
    pictures::{LookAlikes, gallery},
};

use crate::browser::{
    self, assets,
    http::{self, Failure},
    json, storage,
};

const KEY: &str = "pictures";

static CHANGED: LazyLock<ArcTrigger> = LazyLock::new(ArcTrigger::new);

fn from_gallery() -> impl Iterator<Item = Picture> {
    gallery().map(|picture| Picture {
        id: picture.id.into(),
        name: picture.name.into(),
        url: assets::url(&format!("gallery/{}.webp", picture.id)),
        thumbnail_url: assets::url(&format!("gallery/{}-small.webp", picture.id)),
        look_alikes: LookAlikes(picture.look_alikes.into()),
    })
}

/// The player's own, as the server last listed them. Tracked.
fn own() -> Vec<Picture> {
    CHANGED.track();
    storage::get(KEY)
        .and_then(|text| json::parse::<PictureList>(&text))
        .map(|list| list.pictures)
        .unwrap_or_default()
}

fn change_own(change: impl FnOnce(&mut Vec<Picture>)) {
    let mut pictures = untrack(own);
    change(&mut pictures);
    storage::set(KEY, &json::text(&PictureList { pictures }));
    CHANGED.notify();
}

pub async fn refresh() -> Result<(), Failure> {
    let before = untrack(own);
    let PictureList { pictures } = http::get("/api/pictures").await?;
    // A change made while the list was on its way is newer than the list.
    if before != pictures && before == untrack(own) {
        change_own(|own| *own = pictures);
    }
    Ok(())
}

/// The picture that a record names, unless it was deleted or is somebody else's. Tracked.
pub fn find(id: &str) -> Option<Picture> {
    from_gallery().chain(own()).find(|picture| picture.id == id).or_else(|| crate::challenge::picture(id))
}

/// One of the gallery's, for a quick start.
pub fn any() -> Option<String> {
    gallery().cycle().nth(browser::random_bytes::<1>()[0].into()).map(|picture| picture.id.into())
}
