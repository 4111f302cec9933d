//! Makes the second tap of a double tap land on nothing, if the first has put something else under it.
//!
//! A button that is still there takes both taps, as Undo must, and so does a board.

use leptos::prelude::*;
use web_sys::{Element, MouseEvent, PointerEvent};

use crate::platform::{self, events::intercept};

/// The longest wait between the end of one tap and the start of the next that makes them a double tap.
const GAP_MILLIS: f64 = 400.0;
/// How far apart the two may be, in CSS pixels.
const FINGER_REACH: i32 = 24;
const MOUSE_REACH: i32 = 5;

struct Tap {
    control: Element,
    point: [i32; 2],
    at: f64,
}

impl Tap {
    /// `None` for play on a board.
    fn of(click: &MouseEvent) -> Option<Self> {
        let on_board =
            platform::closest(click, ".game-board").is_some() && platform::closest(click, ".peek").is_none();
        let control =
            platform::closest(click, "a, button, label").or_else(|| platform::closest(click, "*"))?;
        let point = [click.client_x(), click.client_y()];
        (!on_board).then(|| Self { control, point, at: click.time_stamp() })
    }

    fn is_repeated_on_something_else(&self, press: &PointerEvent) -> bool {
        let reach = if press.pointer_type() == "mouse" { MOUSE_REACH } else { FINGER_REACH };
        let distances = [press.client_x() - self.point[0], press.client_y() - self.point[1]];
        // Asked last, since it has the browser lay out the page.
        let under_first = || document().element_from_point(self.point[0] as f32, self.point[1] as f32);
        press.time_stamp() - self.at < GAP_MILLIS
            && distances.iter().all(|distance| distance.abs() <= reach)
            && !self.control.contains(under_first().as_deref())
    }
}

pub(super) fn start() {
    let (last, is_second) = (StoredValue::new_local(None::<Tap>), StoredValue::new(false));
    let swallow_if_second = move |event: &MouseEvent| {
        if is_second.get_value() {
            event.prevent_default();
            event.stop_immediate_propagation();
        }
    };
    intercept("pointerdown", move |press: PointerEvent| {
        let repeats = last.read_value().as_ref().is_some_and(|tap| tap.is_repeated_on_something_else(&press));
        is_second.set_value(repeats);
        swallow_if_second(&press);
    });
    for name in ["pointerup", "mousedown", "mouseup"] {
        intercept(name, move |event: MouseEvent| swallow_if_second(&event));
    }
    intercept("click", move |click: MouseEvent| match click.detail() {
        // A key's click has no count.
        0 => {}
        _ if is_second.get_value() => {
            swallow_if_second(&click);
            is_second.set_value(false);
        }
        _ => last.set_value(Tap::of(&click)),
    });
}
