//! The mouse, as speed players know it: a flag goes down with the button, a reveal waits for the
//! release, and the middle button or both together chord. On a zoomed board a drag only pans.
//!
//! It is heard through pointer events, since the mouse events that iOS sends after a touch cannot be
//! told from real ones. Those have one `pointerdown` for the first button and one `pointerup` for the
//! last. A button that changes in between comes as a `pointermove`.

use leptos::prelude::*;
use shared::mines::{Cell, Face, Move};
use web_sys::{Element, Event, EventTarget, MouseEvent, PointerEvent};

use super::{Field, cell_of};
use crate::{games::mines::mode::Tool, platform::events::listen};

/// What letting go of a button will do.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Held {
    Nothing,
    Tool(Tool),
    Chord,
}

// Values of `button`.
const MIDDLE: i16 = 1;
const RIGHT: i16 = 2;
/// Bits of `buttons`.
const LEFT_AND_RIGHT: u16 = 3;

#[derive(Clone, Copy)]
struct Mouse {
    field: Field,
    held: StoredValue<Held>,
    /// The `buttons` of the last event.
    buttons: StoredValue<u16>,
}

impl Mouse {
    /// The cell that letting go here would act on.
    fn target(self, event: &PointerEvent) -> Option<Cell> {
        let state = self.field.state;
        let cell = cell_of(event).filter(|_| !state.zoom.took_the_touch())?;
        match self.held.get_value() {
            Held::Nothing => None,
            Held::Tool(_) => Some(cell),
            Held::Chord => matches!(state.face(cell), Face::Number(_)).then_some(cell),
        }
    }

    fn press(self, event: &PointerEvent) {
        let state = self.field.state;
        self.buttons.set_value(event.buttons());
        let Some(cell) = cell_of(event).filter(|_| event.button() <= RIGHT) else { return };
        // On a Mac, Ctrl makes a click a right click.
        let other = event.button() == RIGHT || event.ctrl_key();
        let on_number = matches!(state.face(cell), Face::Number(_));
        self.held.set_value(match untrack(|| state.tool()).or_other(other) {
            _ if event.button() == MIDDLE || event.buttons() & LEFT_AND_RIGHT == LEFT_AND_RIGHT => {
                Held::Chord
            }
            Tool::Reveal => Held::Tool(Tool::Reveal),
            Tool::Flag if on_number && !other => Held::Chord,
            // The press may yet turn out to be a drag.
            Tool::Flag if !other && untrack(|| state.zoom.is_zoomed()) => Held::Tool(Tool::Flag),
            Tool::Flag => {
                state.play(Move::Flag(cell));
                Held::Nothing
            }
        });
        self.field.press(self.target(event), "");
    }

    fn release(self, event: &PointerEvent) {
        self.buttons.set_value(event.buttons());
        let (cell, held) = (self.target(event), self.held.get_value());
        self.let_go();
        if let Some(cell) = cell {
            self.field.state.touch(cell, if let Held::Tool(tool) = held { tool } else { Tool::Reveal });
        }
    }

    fn moved(self, event: &PointerEvent) {
        let (before, now) = (self.buttons.get_value(), event.buttons());
        self.buttons.set_value(now);
        match self.held.get_value() {
            // The last button was let go unheard, outside the window.
            _ if now == 0 => self.let_go(),
            _ if before != 0 && now & !before != 0 => self.press(event),
            _ if before & !now != 0 => self.release(event),
            Held::Nothing => {}
            _ => self.field.press(self.target(event), ""),
        }
    }

    fn let_go(self) {
        if self.held.get_value() != Held::Nothing {
            self.held.set_value(Held::Nothing);
            self.field.press(None, "");
        }
    }
}

pub(super) fn attach(field: Field, board: &Element) {
    let mouse = Mouse { field, held: StoredValue::new(Held::Nothing), buttons: StoredValue::new(0) };
    let hear = |target: &EventTarget, name, handle: fn(Mouse, &PointerEvent)| {
        listen(target, name, move |event: PointerEvent| {
            if event.pointer_type() == "mouse" {
                handle(mouse, &event);
            }
        });
    };
    // On the window, these come after the viewport has said whether it pans.
    hear(&window(), "pointerdown", Mouse::press);
    hear(&window(), "pointermove", Mouse::moved);
    hear(&window(), "pointerup", Mouse::release);
    for name in ["pointercancel", "blur"] {
        listen(&window(), name, move |_: Event| mouse.let_go());
    }
    // The middle button would otherwise start scrolling, which no pointer event can prevent.
    listen(board, "mousedown", |event: MouseEvent| {
        if event.button() == MIDDLE {
            event.prevent_default();
        }
    });
}
