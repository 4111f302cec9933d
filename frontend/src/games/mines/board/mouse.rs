//! The mouse, as speed players know it: a flag goes down with the button, a reveal waits for the
//! release, and the middle button or both together chord.
//!
//! These are mouse events, since pointer events do not announce a second button.

use leptos::prelude::*;
use shared::mines::{Face, Move};
use web_sys::{Element, Event, MouseEvent};

use super::{Field, cell_of};
use crate::{games::mines::state::Tool, platform::events::listen};

/// What letting go of a button will do.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Held {
    Nothing,
    Reveal,
    Chord,
}

const LEFT_AND_RIGHT: u16 = 3;

pub(super) fn attach(field: Field, board: &Element) {
    let state = field.state;
    let held = StoredValue::new(Held::Nothing);
    let target = move |event: &MouseEvent| match held.get_value() {
        Held::Nothing => None,
        Held::Reveal => cell_of(event),
        Held::Chord => cell_of(event).filter(|&cell| matches!(state.face(cell), Face::Number(_))),
    };
    let let_go = move || {
        held.set_value(Held::Nothing);
        field.press(None, "");
    };
    listen(board, "mousedown", move |event: MouseEvent| {
        let Some(cell) = cell_of(&event).filter(|_| event.button() <= 2) else { return };
        // On a Mac, Ctrl makes a click a right click.
        let other = event.button() == 2 || event.ctrl_key();
        let on_number = matches!(state.face(cell), Face::Number(_));
        held.set_value(match untrack(|| state.tool()).or_other(other) {
            _ if event.button() == 1 || event.buttons() & LEFT_AND_RIGHT == LEFT_AND_RIGHT => {
                // The middle button would otherwise start scrolling.
                event.prevent_default();
                Held::Chord
            }
            Tool::Reveal => Held::Reveal,
            Tool::Flag if on_number && !other => Held::Chord,
            Tool::Flag => {
                state.play(Move::Flag(cell));
                Held::Nothing
            }
        });
        field.press(target(&event), "");
    });
    listen(&window(), "mouseover", move |event: MouseEvent| match held.get_value() {
        Held::Nothing => {}
        _ if event.buttons() == 0 => let_go(),
        _ => field.press(target(&event), ""),
    });
    listen(&window(), "mouseup", move |event: MouseEvent| {
        let cell = target(&event);
        let_go();
        if let Some(cell) = cell {
            state.touch(cell, Tool::Reveal);
        }
    });
    listen(&window(), "blur", move |_: Event| let_go());
}
