//! The input of the crop area.

use leptos::prelude::*;
use shared::pictures::Viewfinder;
use web_sys::{Element, KeyboardEvent, PointerEvent, WheelEvent};

use crate::{
    platform::{events::listen, keys},
    ui::pinch::{Gesture, Pointers},
};

/// How far an arrow key moves the picture, in widths of the viewfinder.
const KEY_STEP: f64 = 0.05;
const KEY_ZOOM: f64 = 1.15;

/// Lets the pointers, the wheel and the keys on the crop area move the frame.
///
/// It hears pointer events alone: some browsers follow a touch with mouse events as well.
pub fn steer(area: Element, frame: RwSignal<Viewfinder>) {
    let pointers = StoredValue::new(Pointers::default());
    let surface = StoredValue::new_local(area.clone());
    let follow = move |gesture: Gesture| {
        let width = surface.get_value().first_element_child().map_or(1, |frame| frame.client_width().max(1));
        let in_widths = |pixels: [f64; 2]| pixels.map(|pixels| pixels / f64::from(width));
        frame.set(frame.get().moved(in_widths(gesture.shift), gesture.factor, in_widths(gesture.centre)));
    };
    listen(&area, "pointerdown", move |event: PointerEvent| {
        // Another button opens a menu, which would swallow the release.
        if event.button() == 0 {
            _ = surface.get_value().set_pointer_capture(event.pointer_id());
            pointers.write_value().down(&event, &surface.get_value());
        }
    });
    listen(&area, "pointermove", move |event: PointerEvent| {
        let gesture = pointers.write_value().moved(&event, &surface.get_value());
        _ = gesture.map(follow);
    });
    for end in ["pointerup", "pointercancel"] {
        listen(&area, end, move |event: PointerEvent| pointers.write_value().up(&event));
    }
    listen(&area, "wheel", move |event: WheelEvent| {
        event.prevent_default();
        follow(Gesture::of_wheel(&event, &surface.get_value()));
    });
    listen(&area, "keydown", move |event: KeyboardEvent| {
        let now = frame.get();
        let nudge = |shift, factor| now.moved(shift, factor, [0.0; 2]);
        frame.set(match keys::key(&event).as_str() {
            _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return,
            "ArrowLeft" => nudge([-KEY_STEP, 0.0], 1.0),
            "ArrowRight" => nudge([KEY_STEP, 0.0], 1.0),
            "ArrowUp" => nudge([0.0, -KEY_STEP], 1.0),
            "ArrowDown" => nudge([0.0, KEY_STEP], 1.0),
            "+" | "=" => nudge([0.0; 2], KEY_ZOOM),
            "-" => nudge([0.0; 2], 1.0 / KEY_ZOOM),
            "r" | "R" => now.turned(),
            // A layout without Latin letters, or an input method.
            key if (!key.is_ascii() || key == "Process") && event.code() == "KeyR" => now.turned(),
            _ => return,
        });
        event.prevent_default();
    });
}
