//! A viewport in which a board pans and zooms under the fingers.

use leptos::html;
use markup::prelude::*;
use web_sys::{Element, PointerEvent, WheelEvent};

use super::pinch::{Gesture, Pointers, SLOP};
use crate::platform::{
    self,
    events::{listen, on_resize, watch},
};

#[derive(Clone, Default)]
struct Touch {
    pointers: Pointers,
    wandered: [f64; 2],
    taken: bool,
}

/// A rectangle on screen. Axis 0 runs across and axis 1 down.
#[derive(Clone, Copy, PartialEq)]
struct Bounds {
    from: [f64; 2],
    to: [f64; 2],
}

impl Bounds {
    fn of(element: &Element) -> Self {
        let rect = element.get_bounding_client_rect();
        Self { from: [rect.left(), rect.top()], to: [rect.right(), rect.bottom()] }
    }

    fn union(self, other: Self) -> Self {
        Self {
            from: [0, 1].map(|axis| self.from[axis].min(other.from[axis])),
            to: [0, 1].map(|axis| self.to[axis].max(other.to[axis])),
        }
    }

    fn size(self, axis: usize) -> f64 {
        self.to[axis] - self.from[axis]
    }

    fn middle(self, axis: usize) -> f64 {
        (self.from[axis] + self.to[axis]) / 2.0
    }
}

/// At scale 1 the board is as its styles make it, which should be fitted to the viewport.
#[derive(Clone, Copy)]
pub struct Zoom {
    viewport: NodeRef<html::Div>,
    scale: RwSignal<f64>,
    max_scale: f64,
    mouse_pans: bool,
    offset: StoredValue<[f64; 2]>,
    touch: StoredValue<Touch>,
}

impl Zoom {
    pub fn new(max_scale: f64) -> Self {
        let (offset, touch) = (StoredValue::default(), StoredValue::default());
        Self {
            viewport: NodeRef::new(),
            scale: RwSignal::new(1.0),
            max_scale,
            mouse_pans: false,
            offset,
            touch,
        }
    }

    /// For a board on which the mouse has nothing else to drag.
    pub fn panned_by_mouse(self) -> Self {
        Self { mouse_pans: true, ..self }
    }

    /// Tracked.
    pub fn scale(self) -> f64 {
        self.scale.get()
    }

    /// Tracked.
    pub fn is_zoomed(self) -> bool {
        self.scale() > 1.01
    }

    /// Whether the current touch, or the one that just ended, panned or pinched, and so is no tap.
    pub fn took_the_touch(self) -> bool {
        self.touch.with_value(|touch| touch.taken)
    }

    pub fn set_scale(self, scale: f64) {
        self.follow(Gesture {
            shift: [0.0; 2],
            factor: scale / self.scale.get_untracked(),
            centre: [0.0; 2],
        });
    }

    /// Pans just far enough to bring a cell into view.
    pub fn show(self, cell: &Element) {
        let Some(viewport) = self.viewport.get_untracked().filter(|_| untrack(|| self.is_zoomed())) else {
            return;
        };
        let (view, cell) = (viewport.get_bounding_client_rect(), cell.get_bounding_client_rect());
        let shift = |before: f64, beyond: f64| (before + SLOP).max(0.0) - (beyond + SLOP).max(0.0);
        let shift = [
            shift(view.left() - cell.left(), cell.right() - view.right()),
            shift(view.top() - cell.top(), cell.bottom() - view.bottom()),
        ];
        self.follow(Gesture { shift, factor: 1.0, centre: [0.0; 2] });
    }

    /// Brings some cells into view together, at the `wanted` scale or as near to it as they fit.
    /// If they do not fit at the `least` scale, nothing moves, and the answer is false.
    pub fn frame(self, cells: &[Element], least: f64, wanted: f64) -> bool {
        let (Some(viewport), Some(around)) =
            (self.viewport.get_untracked(), cells.iter().map(Bounds::of).reduce(Bounds::union))
        else {
            return false;
        };
        let (view, now) = (Bounds::of(&viewport), self.scale.get_untracked());
        let [across, down] = [0, 1].map(|axis| (view.size(axis) - 2.0 * SLOP) / around.size(axis));
        let largest = (now * across.min(down)).max(1.0);
        if largest < least {
            return false;
        }
        let scale = wanted.min(largest);
        if (scale - now).abs() > 0.01 || view.union(around) != view {
            let shift = [0, 1].map(|axis| view.middle(axis) - around.middle(axis));
            self.follow(Gesture { shift, factor: scale / now, centre: [0.0; 2] });
        }
        true
    }

    fn follow(self, gesture: Gesture) {
        let Some(viewport) = self.viewport.get_untracked() else { return };
        let Some(board) = viewport.first_element_child() else { return };
        let before = self.scale.get_untracked();
        let scale = (before * gesture.factor).max(1.0).min(self.max_scale);
        let sizes = [
            (board.client_width(), viewport.client_width()),
            (board.client_height(), viewport.client_height()),
        ];
        let offset = [0, 1].map(|axis| {
            let room = ((f64::from(sizes[axis].0) * scale - f64::from(sizes[axis].1)) / 2.0).max(0.0);
            // The point under the fingers stays under them.
            let (centre, moved) = (gesture.centre[axis], self.offset.get_value()[axis] + gesture.shift[axis]);
            (centre + (moved - centre) * scale / before).max(-room).min(room)
        });
        self.offset.set_value(offset);
        let [x, y, factor] = [offset[0], offset[1], scale].map(|number| platform::decimal(number, 3));
        platform::set_style(&board, "transform", &format!("translate({x}px,{y}px) scale({factor})"));
        if scale != before {
            self.scale.set(scale);
        }
    }

    fn pointer_moved(self, event: &PointerEvent, viewport: &Element) {
        let zoomed = untrack(|| self.is_zoomed());
        let is_mouse = event.pointer_type() == "mouse";
        let gesture = self.touch.try_update_value(|touch| {
            // Its button was let go outside the viewport.
            if is_mouse && event.buttons() == 0 {
                touch.pointers.up(event);
            }
            let gesture = touch.pointers.moved(event, viewport)?;
            touch.wandered = [0, 1].map(|axis| touch.wandered[axis] + gesture.shift[axis]);
            touch.taken |= zoomed && touch.wandered.iter().any(|distance| distance.abs() > SLOP);
            touch.taken.then_some(gesture)
        });
        if let Some(gesture) = gesture.flatten() {
            // Like a finger, the mouse goes on panning beyond the edge.
            if is_mouse {
                _ = viewport.set_pointer_capture(event.pointer_id());
            }
            self.follow(gesture);
        }
    }

    fn attach(self, viewport: Element) {
        let surface = viewport.clone();
        listen(&viewport, "pointerdown", move |event: PointerEvent| {
            self.touch.update_value(|touch| {
                if event.is_primary() {
                    *touch = Touch::default();
                }
                if self.mouse_pans || event.pointer_type() != "mouse" {
                    touch.pointers.down(&event, &surface);
                    touch.taken |= touch.pointers.count() > 1;
                }
            });
        });
        let surface = viewport.clone();
        listen(&viewport, "pointermove", move |event: PointerEvent| self.pointer_moved(&event, &surface));
        for name in ["pointerup", "pointercancel"] {
            listen(&viewport, name, move |event: PointerEvent| {
                self.touch.update_value(|touch| touch.pointers.up(&event))
            });
        }
        let surface = viewport.clone();
        listen(&viewport, "wheel", move |event: WheelEvent| {
            event.prevent_default();
            let pan = Gesture { shift: [-event.delta_x(), -event.delta_y()], factor: 1.0, centre: [0.0; 2] };
            self.follow(if event.ctrl_key() { Gesture::of_wheel(&event, &surface) } else { pan });
        });
        on_resize(&viewport, move |_, _| self.set_scale(self.scale.get_untracked()));
    }
}

/// Fills the stage and centres its one child, the board. The wheel pans, and zooms with Ctrl held.
#[component]
pub fn Zoomable(zoom: Zoom, children: View) -> View {
    watch(move || {
        if let Some(viewport) = zoom.viewport.get() {
            zoom.attach(viewport.into());
        }
    });
    view! { <div class="zoomable" node_ref=zoom.viewport>{children}</div> }
}
