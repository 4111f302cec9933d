//! The keyboard on the board. The arrows and letters work wherever the focus is.

use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::{Field, cell_of};
use crate::{
    games::mines::mode::Tool,
    platform::{self, events::on_keys},
    ui::grid,
};

pub(super) fn attach(field: Field) {
    on_keys(move |key, event| untrack(|| press(field, key, event)).is_some());
}

fn press(field: Field, key: &str, event: &KeyboardEvent) -> Option<()> {
    let state = field.state;
    let on_board = cell_of(event).is_some();
    if state.game.is_paused() || !(on_board || state.game.live) {
        return None;
    }
    let (fit, mut cursor) = field.with(|cells| (cells.fit, cells.cursor()))?;
    let tool = match key {
        "Enter" | " " if on_board => Some(state.tool()),
        "Enter" if platform::find(".game-board:focus").is_some() => None,
        "f" | "F" => Some(Tool::Flag),
        "r" | "R" => Some(Tool::Reveal),
        _ => {
            let drawn = fit.drawn();
            cursor = fit.cell_at(grid::step(key, fit.place_of(cursor), drawn.columns, drawn.rows)?);
            None
        }
    };
    let element = field.with(|cells| cells.element(cursor))?;
    platform::focus(&element);
    state.zoom.show(&element);
    // A letter pressed elsewhere only brings the cursor into sight, so that no unseen cell is opened.
    if let Some(tool) = tool.filter(|_| on_board && !event.repeat()) {
        state.touch(cursor, tool);
    }
    Some(())
}
