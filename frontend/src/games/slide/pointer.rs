//! Turns clicks, taps and swipes on the board into pushes.
//!
//! A press counts for the tile that the rules have at that spot, not for one that is still gliding
//! past it, so no input is lost to an animation.

use leptos::prelude::*;
use shared::slide::{Direction, GAP, Tile};
use web_sys::{Element, MouseEvent, PointerEvent};

use super::hand::Hand;
use crate::{
    platform::{self, events::listen},
    ui::grid,
};

/// How far a pointer moves, in CSS pixels, before a press becomes a swipe.
const SWIPE_FROM: i32 = 16;

/// A pointer that is down and has not moved a tile yet. Two thumbs make two.
#[derive(Clone, Copy)]
struct Touch {
    pointer: i32,
    start: [i32; 2],
    tile: Tile,
}

impl Touch {
    fn swipe(self, event: &MouseEvent) -> Option<Direction> {
        let [x, y] = [event.client_x() - self.start[0], event.client_y() - self.start[1]];
        (x.abs().max(y.abs()) > SWIPE_FROM).then_some(match (x.abs() > y.abs(), x > 0, y > 0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        })
    }
}

pub(super) fn attach(board: &Element, hand: Hand, side: usize) {
    let touches = StoredValue::new(Vec::<Touch>::new());
    let find = move |event: &PointerEvent| {
        touches.read_value().iter().find(|touch| touch.pointer == event.pointer_id()).copied()
    };
    let end =
        move |event: &PointerEvent| touches.write_value().retain(|touch| touch.pointer != event.pointer_id());

    let surface = board.clone();
    listen(board, "pointerdown", move |event: PointerEvent| {
        end(&event);
        if event.button() != 0 || !hand.can_play() {
            return;
        }
        // The board's styles give it a margin, where a press counts for the nearest tile.
        let (x, y) = grid::point(&event, &surface, [side as u8; 2]);
        let [column, row] = [x, y].map(|along| (along as usize).min(side - 1));
        let tile = hand.game.with(|game| game.board().tiles()[row * side + column]);
        // A mouse in a hurry is still moving as it clicks, which must not turn the click into a swipe.
        if event.pointer_type() == "mouse" && hand.direction_of(tile).is_some() {
            return hand.press(tile);
        }
        _ = surface.set_pointer_capture(event.pointer_id());
        touches.write_value().push(Touch {
            pointer: event.pointer_id(),
            start: [event.client_x(), event.client_y()],
            tile,
        });
    });
    let follow = move |event: PointerEvent| {
        let Some(touch) = find(&event) else { return };
        match touch.swipe(&event) {
            Some(direction) if hand.direction_of(touch.tile) == Some(direction) => hand.press(touch.tile),
            Some(direction) => hand.slide(direction, false),
            None if event.type_() == "pointermove" => return,
            None if touch.tile != GAP => hand.press(touch.tile),
            None => {}
        }
        end(&event);
    };
    listen(board, "pointermove", follow);
    listen(board, "pointerup", follow);
    listen(board, "pointercancel", move |event: PointerEvent| end(&event));
    grid::on_press_without_pointer(board, move |event| {
        if let Some(tile) = platform::number_around(event, "data-tile") {
            hand.press(tile);
        }
    });
}
