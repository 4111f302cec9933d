//! Chooses tiles with a finger or the mouse: by tapping, or in Path by a stroke that letting go submits.

use leptos::prelude::*;
use shared::words::{Draft, Mode, SIDE};
use web_sys::{Element, Event, PointerEvent};

use super::hand::Hand;
use crate::{
    platform::{self, events::listen},
    ui::grid::{self, Point},
};

/// How near a tile's middle the pointer must come, in tiles. The corners are left out, so that a
/// diagonal stroke does not catch the tiles beside it.
const REACH: f64 = 0.4;
/// A quick stroke reports few points, so the line between two is tried at this many.
const SAMPLES: u8 = 16;

#[derive(Clone, Copy)]
struct Stroke {
    pointer: i32,
    first: u8,
    at: Point,
}

pub(super) fn attach(board: &Element, hand: Hand, cursor: RwSignal<u8>) {
    let dragged = StoredValue::new(false);
    if hand.mode == Mode::Path {
        follow_strokes(board, hand, dragged);
    }
    let place_of = |event: &Event| platform::number_around::<u8>(event, "data-place");
    let press = move |place| {
        cursor.set(place);
        hand.edit(&|draft| draft.press(hand.tile_at(place), hand.mode));
    };
    // Each pointer that is down, with the place where it landed. Two thumbs make two.
    let landed = StoredValue::new(Vec::<(i32, u8)>::new());
    listen(board, "pointerdown", move |event: PointerEvent| {
        let mut landed = landed.write_value();
        landed.retain(|_| !event.is_primary());
        landed.extend(
            place_of(&event).filter(|_| event.button() == 0).map(|place| (event.pointer_id(), place)),
        );
    });
    listen(board, "pointerup", move |event: PointerEvent| {
        let is_tap =
            |&place: &u8| landed.read_value().contains(&(event.pointer_id(), place)) && !dragged.get_value();
        place_of(&event).filter(is_tap).into_iter().for_each(press);
        landed.write_value().retain(|&(pointer, _)| pointer != event.pointer_id());
    });
    grid::on_press_without_pointer(board, move |event| place_of(event).into_iter().for_each(press));
}

/// `dragged` says whether the last press became a drag, which it does on reaching a second tile.
fn follow_strokes(board: &Element, hand: Hand, dragged: StoredValue<bool>) {
    let stroke = StoredValue::new(None::<Stroke>);
    let own_stroke =
        move |event: &PointerEvent| stroke.get_value().filter(|stroke| stroke.pointer == event.pointer_id());

    let element = board.clone();
    listen(board, "pointerdown", move |event: PointerEvent| {
        if event.is_primary() && event.button() == 0 {
            let at = grid::point(&event, &element, [SIDE; 2]);
            dragged.set_value(false);
            stroke.set_value(place_at(at, 1.0).map(|first| Stroke {
                pointer: event.pointer_id(),
                first,
                at,
            }));
        }
    });

    let element = board.clone();
    listen(&window(), "pointermove", move |event: PointerEvent| {
        let Some(so_far @ Stroke { first, at: from, .. }) = own_stroke(&event) else { return };
        let to = grid::point(&event, &element, [SIDE; 2]);
        stroke.set_value(Some(Stroke { at: to, ..so_far }));
        for share in (1..=SAMPLES).map(|sample| f64::from(sample) / f64::from(SAMPLES)) {
            let at = (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share);
            let Some(place) = place_at(at, REACH) else { continue };
            if !dragged.get_value() && place != first {
                dragged.set_value(true);
                hand.draft.set(Draft::default());
                hand.draft.write().drag(hand.tile_at(first));
            }
            if dragged.get_value() {
                hand.edit(&|draft| draft.drag(hand.tile_at(place)));
            }
        }
    });

    // Otherwise a quick stroke counts as a fling, and the browser spends the next tap on stopping it.
    listen(board, "touchmove", move |event: Event| {
        if dragged.get_value() && event.cancelable() {
            event.prevent_default();
        }
    });

    for ending in ["pointerup", "pointercancel"] {
        listen(&window(), ending, move |event: PointerEvent| {
            if own_stroke(&event).is_none() {
                return;
            }
            stroke.set_value(None);
            // Going back to the first tile is the way to call a stroke off.
            let meant = ending == "pointerup" && hand.draft.read_untracked().tiles().len() > 1;
            match (dragged.get_value(), meant) {
                (true, true) => hand.submit(),
                (true, false) => hand.clear(),
                (false, _) => {}
            }
        });
    }
}

fn place_at(at: Point, reach: f64) -> Option<u8> {
    let (across, down) = (at.0.fract() - 0.5, at.1.fract() - 0.5);
    grid::cell_at(at, [SIDE; 2]).filter(|_| across * across + down * down <= reach * reach)
}
