//! The picture that was played or added last, which a puzzle's own page shows.

use leptos::html;
use markup::prelude::*;
use shared::pictures::{Cut, Shape, gallery, in_gallery};

use super::{Face, are_welcome, find, image, offered};
use crate::{
    platform::{self, events::watch, settings::Setting},
    text::t,
    ui::{Button, Look, dynamic, grid, icons, live, nothing},
};

const CHOSEN: Setting = Setting::new("picture", "");

pub fn choose(id: &str) {
    CHOSEN.set(id);
}

/// Until one is chosen, or once it is gone, the player's latest or the gallery's first. Tracked.
fn chosen() -> String {
    let picture = find(&CHOSEN.get()).filter(|picture| in_gallery(&picture.id) || are_welcome());
    let picture = picture.or_else(|| offered().into_iter().next());
    picture.map(|picture| picture.id).or_else(|| Some(gallery().next()?.id.into())).unwrap_or_default()
}

/// The whole picture with the lines that it will be cut along, and the button that starts it.
#[component]
pub fn ChosenPicture(
    /// Tracked.
    cut: fn(Shape) -> Cut,
    #[prop(into)] on_play: Callback<(String,)>,
) -> View {
    let id = live(chosen);
    let picture = Memo::new(move |_| find(&id.get()));
    let grid = move || cut(picture.get().map(|picture| picture.shape).unwrap_or_default());
    let frame = NodeRef::<html::Div>::new();
    watch(move || {
        if let (Some(frame), Some(picture)) = (frame.get(), picture.get()) {
            grid::set_lines(&frame, [grid().columns(), grid().rows()]);
            platform::set_style(&frame, "--ratio", &Face::ratio(picture.shape));
        }
    });
    let name = live(move || picture.get().map(|picture| picture.name).unwrap_or_default());
    view! {
        <div class="chosen-picture">
            <div class="cut-lines" role="img" aria-label=live(move || t!("picture-chosen", name = name.get())) node_ref=frame>
                {dynamic(move || picture.get().map_or_else(nothing, |picture| image(picture.thumbnail_url, "")))}
            </div>
            <div class="stack">
                <div class="row-text">
                    <strong dir="auto">{name}</strong>
                    <small>{live(move || t!("picture-pieces", pieces = grid().pieces()))}</small>
                </div>
                <Button label=t!("home-play") icon=icons::PLAY look=Look::Primary on_press=move || on_play.run((id.get_untracked(),)) />
            </div>
        </div>
    }
}
