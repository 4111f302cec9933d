//! Fingers and pens: a tap uses the chosen tool, a long press the other.
//!
//! Nothing is revealed until the finger lifts, even by a long press, so a touch that ends in any
//! other way is harmless.

use leptos::prelude::*;
use shared::mines::{Cell, Face};
use web_sys::{Element, Event, PointerEvent};

use super::{Field, cell_of};
use crate::{
    games::mines::mode::Tool,
    platform::{
        self,
        events::{after, listen},
    },
    ui::pinch::SLOP,
};

const LONG_PRESS_MILLIS: u32 = 350;

#[derive(Clone, Copy, PartialEq)]
struct Touch {
    began: f64,
    cell: Cell,
    at: [i32; 2],
    /// What lifting the finger will use.
    tool: Tool,
}

pub(super) fn attach(field: Field, board: &Element) {
    let state = field.state;
    let current = StoredValue::new(None::<Touch>);
    let end = move || {
        let touch = current.write_value().take()?;
        field.press(None, "");
        Some(touch)
    };
    let held_long = move |touch: Touch| {
        if current.get_value() != Some(touch) || matches!(state.face(touch.cell), Face::Number(_)) {
            return;
        }
        buzz();
        if touch.tool == Tool::Reveal {
            end();
            state.touch(touch.cell, Tool::Flag);
        } else {
            current.set_value(Some(Touch { tool: Tool::Reveal, ..touch }));
            field.press(Some(touch.cell), "long");
        }
    };
    listen(board, "pointerdown", move |event: PointerEvent| {
        if event.pointer_type() == "mouse" {
            return;
        }
        let Some(cell) = cell_of(&event).filter(|_| event.is_primary()) else { return };
        let tool = untrack(|| state.tool()).or_other(event.button() == 2);
        let touch = Touch { began: event.time_stamp(), cell, at: [event.client_x(), event.client_y()], tool };
        current.set_value(Some(touch));
        field.press(Some(cell), "");
        after(LONG_PRESS_MILLIS, move || held_long(touch));
    });
    listen(&window(), "pointerdown", move |event: PointerEvent| _ = (!event.is_primary()).then(end));
    listen(&window(), "pointermove", move |event: PointerEvent| {
        let strayed = |Touch { at: [x, y], .. }| {
            f64::from((event.client_x() - x).abs().max((event.client_y() - y).abs())) > SLOP
        };
        _ = current.get_value().is_some_and(strayed).then(end);
    });
    listen(&window(), "pointerup", move |_: Event| {
        if let Some(touch) = end().filter(|_| !state.zoom.took_the_touch()) {
            state.touch(touch.cell, touch.tool);
        }
    });
    for name in ["pointercancel", "blur", "pagehide", "resize"] {
        listen(&window(), name, move |_: Event| _ = end());
    }
    listen(&document(), "visibilitychange", move |_: Event| _ = end());
}

/// Safari has no `vibrate`, and Chrome complains of one before the first tap.
fn buzz() {
    let navigator = window().navigator();
    if platform::was_pressed() && js_sys::Reflect::has(&navigator, &"vibrate".into()).unwrap_or(false) {
        navigator.vibrate_with_duration(12);
    }
}
