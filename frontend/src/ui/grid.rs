//! What all boards share: cells numbered row by row, reached by the arrow keys or by a pointer.

use leptos::prelude::*;
use web_sys::{Element, KeyboardEvent, MouseEvent, PointerEvent};

use crate::{
    platform::{
        self,
        events::{listen, on_keys},
        keys, motion,
    },
    text::t,
};

/// How long after a pointer has lifted its click may still arrive.
const LATEST_CLICK_MILLIS: f64 = 2_000.0;

/// In cells from a board's top left corner.
pub type Point = (f64, f64);

/// A board's columns and rows.
pub type Lines = [u8; 2];

/// Where a key takes the cursor. `None` for other keys.
pub fn step(key: &str, cell: usize, columns: usize, rows: usize) -> Option<usize> {
    let (row, column) = (cell / columns, cell % columns);
    let (row, column) = match key {
        "ArrowLeft" => (row, column.saturating_sub(1)),
        "ArrowRight" => (row, (column + 1).min(columns - 1)),
        "ArrowUp" => (row.saturating_sub(1), column),
        "ArrowDown" => ((row + 1).min(rows - 1), column),
        "Home" => (row, 0),
        "End" => (row, columns - 1),
        "PageUp" => (0, column),
        "PageDown" => (rows - 1, column),
        _ => return None,
    };
    Some(row * columns + column)
}

/// Has the arrow keys move the cursor, and with it the focus, over the children of a board.
/// Pressed elsewhere on the screen, they bring the focus to the cursor.
pub fn follow_arrows(
    board: &Element,
    [columns, rows]: Lines,
    cursor: RwSignal<u8>,
    arriving: impl Fn(&Element) + 'static,
) {
    let cells = board.children();
    listen(board, "keydown", move |event: KeyboardEvent| {
        let next = step(&keys::key(&event), cursor.get_untracked().into(), columns.into(), rows.into());
        if let Some((next, cell)) = next.and_then(|next| Some((next, cells.item(next as u32)?))) {
            event.prevent_default();
            cursor.set(next as u8);
            arriving(&cell);
            platform::focus(&cell);
        }
    });
    let cells = board.children();
    on_keys(move |key, _| {
        let cell = cells.item(cursor.get_untracked().into()).filter(|_| key.starts_with("Arrow"));
        cell.map(|cell| platform::focus(&cell)).is_some()
    });
}

/// Hears the presses that come without a pointer: from keys, screen readers and voice commands. Boards
/// take all others from pointer events alone, so the click that a browser sends after those is left out.
pub fn on_press_without_pointer(board: &Element, handler: impl Fn(&MouseEvent) + 'static) {
    let lifted_at = StoredValue::new(f64::MIN);
    listen(board, "pointerup", move |_: PointerEvent| lifted_at.set_value(platform::steady_millis()));
    listen(board, "click", move |click: MouseEvent| {
        // A key's click has no count. Some screen readers give theirs one.
        if click.detail() == 0 || platform::steady_millis() - lifted_at.get_value() > LATEST_CLICK_MILLIS {
            handler(&click);
        }
    });
}

/// Where a pointer is on a board.
pub fn point(event: &MouseEvent, board: &Element, [columns, rows]: Lines) -> Point {
    let frame = board.get_bounding_client_rect();
    let (x, y) = (f64::from(event.client_x()) - frame.left(), f64::from(event.client_y()) - frame.top());
    (x / frame.width() * f64::from(columns), y / frame.height() * f64::from(rows))
}

pub fn cell_at((x, y): Point, [columns, rows]: Lines) -> Option<u8> {
    let is_within = |along: f64, cells: u8| (0.0..f64::from(cells)).contains(&along);
    (is_within(x, columns) && is_within(y, rows)).then(|| y as u8 * columns + x as u8)
}

/// Gives an element's styles a board's `--columns` and `--rows`.
pub fn set_lines(element: &Element, [columns, rows]: Lines) {
    platform::set_style(element, "--columns", &columns.to_string());
    platform::set_style(element, "--rows", &rows.to_string());
}

/// Gives an element's styles the column and the row of a cell, under two names.
pub fn locate(element: &Element, [column, row]: [&str; 2], cell: usize, columns: usize) {
    platform::set_style(element, column, &(cell % columns).to_string());
    platform::set_style(element, row, &(cell / columns).to_string());
}

/// Moves an element in from another cell. Cells lie `pitch` percent of its size apart.
pub fn glide(element: &Element, [from, to]: [usize; 2], columns: usize, pitch: i32) {
    if from != to {
        let [x, y] = [(from % columns, to % columns), (from / columns, to / columns)]
            .map(|(from, to)| (from as i32 - to as i32) * pitch);
        motion::animate(element, &format!(r#"{{"translate":["{x}% {y}%","0 0"]}}"#), 220, 0);
    }
}

/// `Row 2, column 3`: how a cell's spoken name begins.
pub fn position(cell: usize, columns: usize) -> String {
    t!("board-position", row = cell / columns + 1, column = cell % columns + 1)
}
