//! What a board's tiles show: parts of a picture, and numbers where those would not be enough.

use markup::prelude::*;
use shared::{
    api::ShapedPicture,
    pictures::{Cut, Shape},
};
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

/// A game's picture.
#[derive(Clone, Copy)]
pub struct Face {
    found: Memo<Option<ShapedPicture>>,
    /// Whether it is failing to load.
    missing: RwSignal<bool>,
    /// Whether it has loaded after a failure.
    recovered: RwSignal<bool>,
    /// That of the board if there is no such picture, or it is somebody else's.
    plain_shape: Shape,
}

impl Face {
    pub fn new(id: Option<String>, plain_shape: Shape) -> Self {
        let found = Memo::new(move |_| super::find(id.as_deref()?));
        let url = Memo::new(move |_| found.get().map(|picture| picture.url));
        let (missing, recovered) = (RwSignal::new(false), RwSignal::new(false));
        watch(move || _ = url.get().map(|url| spawn(fetch(url, missing, recovered))));
        Self { found, missing, recovered, plain_shape }
    }

    /// While it can be shown. Tracked.
    pub fn picture(self) -> Option<ShapedPicture> {
        self.found.get().filter(|_| !self.missing.get())
    }

    /// For each piece, row by row, whether it has to show its number. Tracked.
    pub fn needs_numbers(self, cut: Cut) -> Vec<bool> {
        match self.picture() {
            Some(picture) => picture.more_look_alikes.on_grid(cut, &picture.look_alikes),
            None => vec![true; cut.pieces()],
        }
    }

    /// The width divided by the height, for styles.
    pub(super) fn ratio(shape: Shape) -> String {
        let [width, height] = shape.sides();
        format!("calc({width} / {height})")
    }

    /// Gives an element the `--picture` that each `.picture-part` in it shows a part of, and its `--ratio`. Tracked.
    pub fn dress(self, element: &Element) {
        let image =
            self.picture().map_or("var(--no-picture)".into(), |picture| format!("url({})", picture.url));
        platform::set_style(element, "--picture", &image);
        // No style reads this. With all as it was before the failure, Chromium would reuse the styles that have the broken image.
        platform::set_style(element, "--recovered", &self.recovered.get().to_string());
        let shape = self.found.read().as_ref().map_or(self.plain_shape, |picture| picture.shape);
        platform::set_style(element, "--ratio", &Self::ratio(shape));
    }

    pub fn whole(self, class: &'static str) -> View {
        let whole = NodeRef::<leptos::html::Div>::new();
        watch(move || _ = whole.get().map(|whole| self.dress(&whole)));
        let name = ui::live(move || match self.picture() {
            None => t!("picture-no-picture").into(),
            Some(picture) if picture.name.is_empty() => t!("picture-sent").into(),
            Some(picture) => picture.name,
        });
        view! { <div class=format!("picture-whole {class}") role="img" aria-label=name node_ref=whole></div> }
    }
}

/// Keeps `missing` true for as long as the picture cannot be had, and tells the player why.
async fn fetch(url: String, missing: RwSignal<bool>, recovered: RwSignal<bool>) {
    let image = match load(&url).await {
        Ok(image) => image,
        Err(_) => {
            missing.set(true);
            match recover(&url, || ui::notify(t!("picture-not-loaded"))).await {
                Ok(image) => {
                    recovered.set(true);
                    image
                }
                Err(Gone) => return ui::notify(t!("picture-gone")),
            }
        }
    };
    missing.set(false);
    // While the image is held, the browser draws Peek from it, and does not ask again.
    on_leave(move || drop(image));
}
