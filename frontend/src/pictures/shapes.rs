//! The crop screen's choice of a shape.

use markup::prelude::*;
use shared::pictures::{Shape, Viewfinder};

use crate::{
    platform::{self, events::after},
    text::t,
    ui::{Button, Choice, Look, icons::Icon, keyed},
};

const UPRIGHT: Icon = "M6.5 3h11v18h-11zM12 8v8M10 9.5l2-2 2 2M10 14.5l2 2 2-2";
/// The names of the last three of [`Shape::COMMON`], lying down and upright.
const NAMES: [[&str; 3]; 2] = [["4:3", "3:2", "16:9"], ["3:4", "2:3", "9:16"]];

pub fn shapes(frame: RwSignal<Viewfinder>) -> View {
    // A square has no direction, and leaves the last one as it is.
    let upright = Memo::new(move |before: Option<&bool>| match frame.get().shape() {
        Shape::SQUARE => before.is_some_and(|&upright| upright),
        shape => shape.is_upright(),
    });
    let offered = move || {
        let common = Shape::COMMON.map(|shape| if upright.get() { shape.turned() } else { shape });
        [frame.get().photos_shape()].into_iter().chain(common)
    };
    // The whole photo may have one of the common shapes. Then the option that was pressed stays chosen.
    let pressed = RwSignal::new(0);
    let chosen = Signal::derive(move || {
        let has = |shape: Shape| shape == frame.get().shape();
        let pressed = Some(pressed.get()).filter(|&index| offered().nth(index).is_some_and(has));
        pressed.or_else(|| offered().position(has)).unwrap_or(0)
    });
    let take = move |shape| frame.set(frame.get_untracked().with_shape(shape));
    let choose = move |index: usize| {
        pressed.set(index);
        _ = untrack(|| offered().nth(index)).map(take);
        // The options are built anew if the direction has changed with that.
        after(0, || _ = platform::find(".crop-shapes :checked").map(|option| platform::focus(&option)));
    };
    // The whole photo and the square have no other direction, so they turn into 4:3 or 3:4.
    let flip = move || {
        let index = chosen.get_untracked().max(2);
        pressed.set(index);
        _ = untrack(|| offered().nth(index)).map(Shape::turned).map(take);
    };
    let choice = move |upright: u32| {
        let options = [t!("picture-whole"), t!("picture-square")].into_iter().chain(NAMES[upright as usize]);
        view! { <Choice label=t!("picture-shape") options=options.collect() chosen on_choose=choose /> }
    };
    view! {
        <div class="crop-shapes">
            {keyed(move || Some(upright.get().into()), choice)}
            <Button label=t!("picture-upright") icon=UPRIGHT look=Look::Icon on_press=flip pressed=upright />
        </div>
    }
}
