//! Turns presses and drags on the board into choices and swaps.

use leptos::prelude::*;
use web_sys::{Element, MouseEvent, PointerEvent};

use super::hand::Hand;
use crate::{
    platform::{self, events::listen},
    ui::grid,
};

/// How far a pointer moves, in CSS pixels, before a press becomes a drag.
const DRAG_FROM: i32 = 8;

#[derive(Clone)]
struct Grip {
    button: Element,
    place: u8,
    start: [i32; 2],
    dragging: bool,
}

fn piece_of(event: &MouseEvent) -> Option<(Element, u8)> {
    platform::closest(event, ".swap-piece").zip(platform::number_around(event, "data-place"))
}

pub(super) fn attach(board: &Element, hand: Hand, lines: grid::Lines, cursor: RwSignal<u8>) {
    let grip = StoredValue::new_local(None::<Grip>);
    let let_go = move || {
        let held = grip.write_value().take()?;
        if held.dragging {
            _ = held.button.class_list().remove_1("dragged");
            platform::set_style(&held.button, "translate", "");
        }
        Some(held)
    };
    let press = move |place, button: &Element| {
        cursor.set(place);
        hand.press(place, button);
    };

    listen(board, "pointerdown", move |event: PointerEvent| {
        let_go();
        let piece = piece_of(&event).filter(|_| event.is_primary() && event.button() == 0);
        // Now, before the press moves the focus: a new tab stop under the focus has the page laid out at once.
        if let Some((_, place)) = piece {
            cursor.set(place);
        }
        let start = [event.client_x(), event.client_y()];
        grip.set_value(piece.map(|(button, place)| Grip { button, place, start, dragging: false }));
    });
    listen(board, "pointermove", move |event: PointerEvent| {
        // On a zoomed board a finger pans.
        let drags = event.buttons() == 1 && (event.pointer_type() == "mouse" || !hand.zoom.is_zoomed());
        let is_loose = |held: &Grip| hand.with(|puzzle| puzzle.why_not_choose(held.place).is_none());
        let Some(held) = grip.get_value().filter(|held| drags && is_loose(held)) else { return };
        let moved = [event.client_x() - held.start[0], event.client_y() - held.start[1]];
        if held.dragging || moved.iter().any(|distance| distance.abs() > DRAG_FROM) {
            _ = held.button.set_pointer_capture(event.pointer_id());
            _ = held.button.class_list().add_1("dragged");
            let [x, y] = moved.map(|distance| (f64::from(distance) / hand.zoom.scale()) as i32);
            platform::set_style(&held.button, "translate", &format!("{x}px {y}px"));
            grip.set_value(Some(Grip { dragging: true, ..held }));
        }
    });
    let surface = board.clone();
    listen(board, "pointerup", move |event: PointerEvent| {
        let Some(held) = let_go().filter(|_| !hand.zoom.took_the_touch()) else { return };
        let dropped_on = || grid::cell_at(grid::point(&event, &surface, lines), lines);
        match if held.dragging { dropped_on() } else { Some(held.place) } {
            Some(place) if place == held.place => press(place, &held.button),
            Some(place) => hand.swap(held.place, place),
            None => {}
        }
    });
    listen(board, "pointercancel", move |_: PointerEvent| _ = let_go());
    grid::on_press_without_pointer(board, move |event| {
        if let Some((button, place)) = piece_of(event) {
            press(place, &button);
        }
    });
}
