//! The keyboard on a board: one tab stop, with the arrow keys inside.

/// Where a key takes the cursor on a grid whose cells are numbered row by row. `None` for other keys.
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

/// `Row 2, column 3`: how a cell's spoken name begins.
pub fn position(cell: usize, columns: usize) -> String {
    format!("Row {}, column {}", cell / columns + 1, cell % columns + 1)
}
