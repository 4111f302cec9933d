//! What a board's tiles show: parts of a picture, and numbers where those would not be enough.

use leptos::prelude::*;
use shared::api::Picture;
use web_sys::Element;

use super::loading::{Gone, load, recover};
use crate::{
    platform::{
        self,
        events::{on_leave, spawn, watch},
    },
    text::t,
    ui,
};

/// A game's picture, while it exists and is not failing to load.
#[derive(Clone, Copy)]
pub struct Face(Memo<Option<Picture>>);

impl Face {
    pub fn new(id: Option<String>) -> Self {
        let found = Memo::new(move |_| super::find(id.as_deref()?));
        let url = Memo::new(move |_| found.get().map(|picture| picture.url));
        let missing = RwSignal::new(false);
        watch(move || _ = url.get().map(|url| spawn(fetch(url, missing))));
        Self(Memo::new(move |_| found.get().filter(|_| !missing.get())))
    }

    /// Tracked.
    pub fn picture(self) -> Option<Picture> {
        self.0.get()
    }

    /// Whether a piece, counted row by row from 0, has to show its number. Tracked.
    pub fn needs_number(self, side: u8, piece: usize) -> bool {
        self.0.read().as_ref().is_none_or(|picture| picture.look_alikes.contains(side, piece))
    }

    /// Gives an element the `--picture` that each `.picture-part` in it shows a part of. Tracked.
    pub fn dress(self, element: &Element) {
        let image =
            self.picture().map_or("var(--no-picture)".into(), |picture| format!("url({})", picture.url));
        platform::set_style(element, "--picture", &image);
    }

    /// The whole picture as a square.
    pub fn whole(self, class: &'static str) -> AnyView {
        let square = NodeRef::<leptos::html::Div>::new();
        watch(move || _ = square.get().map(|square| self.dress(&square)));
        let name =
            ui::live(move || self.picture().map_or(t!("picture-no-picture").into(), |picture| picture.name));
        view! { <div class=format!("picture-whole {class}") role="img" aria-label=name node_ref=square></div> }.into_any()
    }
}

/// Keeps `missing` true for as long as the picture cannot be had, and tells the player why.
async fn fetch(url: String, missing: RwSignal<bool>) {
    let image = match load(&url).await {
        Ok(image) => image,
        Err(_) => {
            missing.set(true);
            match recover(&url, || ui::notify(t!("picture-not-loaded"))).await {
                Ok(image) => image,
                Err(Gone) => return ui::notify(t!("picture-gone")),
            }
        }
    };
    missing.set(false);
    // While the image is held, the browser draws Peek and the result from it, and does not ask again.
    on_leave(move || drop(image));
}
