//! What a board's tiles show: parts of a picture, and numbers where those would not be enough.

use leptos::prelude::*;
use shared::api::Picture;
use web_sys::{Element, Event, HtmlImageElement};

use crate::platform::{
    self,
    events::{listen, watch},
};

/// A game's picture, for as long as it exists and loads.
#[derive(Clone, Copy)]
pub struct Face(Memo<Option<Picture>>);

impl Face {
    pub fn new(id: Option<String>) -> Self {
        let found = Memo::new(move |_| super::find(id.as_deref()?));
        let broken = RwSignal::new(false);
        watch(move || {
            if let (Some(picture), Ok(image)) = (found.get(), HtmlImageElement::new()) {
                listen(&image, "error", move |_: Event| broken.set(true));
                image.set_src(&picture.url);
            }
        });
        Self(Memo::new(move |_| found.get().filter(|_| !broken.get())))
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
        let name = crate::ui::live(move || {
            self.picture().map_or(super::text::NO_PICTURE.into(), |picture| picture.name)
        });
        view! { <div class=format!("picture-whole {class}") role="img" aria-label=name node_ref=square></div> }.into_any()
    }
}
