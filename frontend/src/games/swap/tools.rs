//! What every mode's screen has around the board: Peek, Zoom and the enlarged piece.

use leptos::html;
use markup::prelude::*;

use super::hand::{Hand, place_part};
use crate::{
    platform::events::{on_keys, watch},
    text::t,
    ui::{Button, Look, flag, grid, icons, when},
};

/// From so many on, pieces are small enough on a phone to want zooming and the enlarged piece.
const MANY_PIECES: usize = 35;

/// `own` are the mode's buttons, which come first.
pub(super) fn tools(hand: Hand, own: View) -> View {
    on_keys(move |key, _| {
        match key {
            "v" | "V" if !hand.game.is_gift() => hand.peek.toggle(),
            "z" | "Z" => hand.toggle_zoom(),
            _ => return false,
        }
        true
    });
    let large = flag(move || hand.with(|puzzle| puzzle.cut().pieces() >= MANY_PIECES));
    let zoom = move || {
        let pressed = flag(move || hand.zoom.is_zoomed());
        view! { <Button label=t!("zoom") icon=icons::ZOOM_IN look=Look::Tool on_press=move || hand.toggle_zoom() pressed /> }
    };
    let peek = || {
        view! { <Button label=t!("peek") icon=icons::EYE look=Look::Tool on_press=move || hand.peek.toggle() pressed=hand.peek.showing() /> }
    };
    view! {
        {when(move || large.get(), move || loupe(hand))}
        {own}
        {hand.game.unless_gift(peek)}
        {when(move || large.get(), zoom)}
    }
}

/// The chosen piece, enlarged.
fn loupe(hand: Hand) -> View {
    let loupe = NodeRef::<html::Div>::new();
    watch(move || {
        let Some(loupe) = loupe.get() else { return };
        let (cut, stop) = hand
            .with(|puzzle| (puzzle.cut(), hand.chosen.get().and_then(|place| puzzle.order().stop(place))));
        _ = loupe.toggle_attribute_with_force("data-empty", stop.is_none());
        grid::set_lines(&loupe, [cut.columns(), cut.rows()]);
        if let Some(stop) = stop {
            place_part(&loupe, stop.piece, cut);
        }
    });
    view! { <div class="swap-loupe picture-part" aria-hidden="true" node_ref=loupe></div> }
}
