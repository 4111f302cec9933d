//! Turns the pointers on a surface into dragging and pinching.

use web_sys::{Element, MouseEvent, PointerEvent, WheelEvent};

/// How far a finger may wander, in CSS pixels, and still be tapping.
pub const SLOP: f64 = 10.0;

/// One step of a gesture, in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gesture {
    pub shift: [f64; 2],
    /// By how much the fingers spread.
    pub factor: f64,
    /// Between the fingers, measured from the middle of the surface.
    pub centre: [f64; 2],
}

impl Gesture {
    pub fn of_wheel(event: &WheelEvent, surface: &Element) -> Self {
        // A notch is about 100 pixels, or 3 lines. A touchpad's pinch comes as small steps with Ctrl held.
        let per_unit = if event.delta_mode() > 0 {
            0.06
        } else if event.ctrl_key() {
            0.01
        } else {
            0.002
        };
        let step = (event.delta_y().abs() * per_unit).min(0.3) + 1.0;
        let factor = if event.delta_y() < 0.0 { step } else { 1.0 / step };
        Self { shift: [0.0; 2], factor, centre: position(event, surface) }
    }
}

fn position(event: &MouseEvent, surface: &Element) -> [f64; 2] {
    let bounds = surface.get_bounding_client_rect();
    [
        f64::from(event.client_x()) - bounds.left() - bounds.width() / 2.0,
        f64::from(event.client_y()) - bounds.top() - bounds.height() / 2.0,
    ]
}

#[derive(Clone, Debug, Default)]
pub struct Pointers(Vec<(i32, [f64; 2])>);

impl Pointers {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn down(&mut self, event: &PointerEvent, surface: &Element) {
        // The first finger of a touch: any that are still listed were lifted unseen.
        if event.is_primary() {
            self.0.clear();
        }
        self.0.push((event.pointer_id(), position(event, surface)));
    }

    pub fn up(&mut self, event: &PointerEvent) {
        self.0.retain(|(id, _)| *id != event.pointer_id());
    }

    /// `None` for a pointer that is not down.
    pub fn moved(&mut self, event: &PointerEvent, surface: &Element) -> Option<Gesture> {
        let (before, spread_before) = self.span()?;
        self.0.iter_mut().find(|(id, _)| *id == event.pointer_id())?.1 = position(event, surface);
        let (centre, spread) = self.span()?;
        Some(Gesture {
            shift: [centre[0] - before[0], centre[1] - before[1]],
            factor: spread / spread_before,
            centre,
        })
    }

    /// The middle of the first and the last pointer, and their distance, which is never 0.
    fn span(&self) -> Option<([f64; 2], f64)> {
        let ([x1, y1], [x2, y2]) = (self.0.first()?.1, self.0.last()?.1);
        Some((
            [(x1 + x2) / 2.0, (y1 + y2) / 2.0],
            ((x1 - x2) * (x1 - x2) + (y1 - y2) * (y1 - y2)).sqrt().max(1.0),
        ))
    }
}
