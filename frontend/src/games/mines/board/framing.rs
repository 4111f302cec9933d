//! Pans and zooms the board so that the cells which a hint or a review speaks of can be seen.

use leptos::prelude::*;
use shared::mines::{Cell, Face, Phase, explanation::Mark};

use super::Field;
use crate::platform::events::{next_frame, sleep, spawn, watch};

// Sides of a cell on screen, in pixels.
/// Below this, marks cannot be told apart.
const LEGIBLE: f64 = 18.0;
/// Below this, a hint zooms in. Percentages need this much.
const CLEAR: f64 = 24.0;
/// What it zooms in to.
const LARGE: f64 = 34.0;

pub(super) fn attach(field: Field) {
    watch(move || {
        field.state.side.track();
        if field.state.advice.read().is_some() || !field.state.circled.read().is_empty() {
            spawn(async move {
                // The message takes its room first, and the board is fitted to what is left.
                next_frame().await;
                sleep(0).await;
                frame(field);
            });
        }
    });
}

fn frame(field: Field) {
    let state = field.state;
    let Some(explanation) = state.explanation.get() else { return };
    let marks = explanation.marks();
    let marked = |wanted: fn(Mark) -> bool| -> Vec<Cell> {
        (0..marks.len()).filter(|&cell| marks[cell].is_some_and(wanted)).collect()
    };
    let fitted = state.side.get() as f64;
    let now = fitted * state.zoom.scale();
    let show = |cells: &[Cell], smallest: f64, wanted: f64| {
        let elements = field.with(|board| cells.iter().map(|&cell| board.element(cell)).collect::<Vec<_>>());
        state.zoom.frame(&elements.unwrap_or_default(), smallest / fitted, wanted / fitted)
    };
    if state.phase() == Phase::Lost {
        let mut cells = marked(|_| true);
        cells.extend(
            (0..marks.len()).filter(|&cell| matches!(state.face(cell), Face::Exploded | Face::WrongFlag)),
        );
        show(&cells, 0.0, now);
        return;
    }
    // Marks that count the mines may lie all over a large board. Then as much is shown as stays legible.
    let wanted = if now < CLEAR { LARGE } else { now };
    let conclusions = marked(|mark| matches!(mark, Mark::Ticked | Mark::Red | Mark::LowestOdds(_)));
    let smallest =
        if marked(|mark| matches!(mark, Mark::LowestOdds(_))).is_empty() { LEGIBLE } else { CLEAR };
    let choices = [
        marked(|_| true).into_iter().chain(state.played.get_value()).collect(),
        marked(|mark| !matches!(mark, Mark::Dotted | Mark::Questioned | Mark::Odds(_))),
        conclusions.first().copied().into_iter().collect(),
    ];
    _ = choices.iter().any(|cells| show(cells, smallest, wanted));
}
