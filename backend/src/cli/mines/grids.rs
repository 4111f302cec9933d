//! Reads grids of characters that have blank lines between them.

use shared::mines::Grid;

use crate::cli::input::{Failure, Line};

const MAX_CELLS: usize = 1_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Alphabet {
    Layout,
    Position,
}

impl Alphabet {
    fn read(self, symbol: char) -> Result<u8, &'static str> {
        match (self, symbol) {
            (Self::Layout, '*' | '.') | (Self::Position, '?' | '0'..='8') => Ok(symbol as u8),
            (Self::Layout, _) => Err("a layout has * for a mine and . for a safe cell"),
            (Self::Position, _) => Err("a position has ? for a covered cell and 0 to 8 for a revealed one"),
        }
    }
}

pub struct Block {
    pub grid: Grid,
    pub cells: Vec<u8>,
    /// The line number of each row.
    pub lines: Vec<usize>,
}

/// The next grid, or `None` at the end. Cells may stand apart, as a spreadsheet saves them. Comments
/// after `#` are skipped, and so is a `width height mines` heading above a layout, once it is checked.
pub fn next(
    lines: &mut impl Iterator<Item = Result<Line, Failure>>,
    alphabet: Alphabet,
) -> Result<Option<Block>, Failure> {
    let mut block = Block { grid: Grid::new(0, 0), cells: Vec::new(), lines: Vec::new() };
    let mut heading = None;
    for line in lines {
        let line = line?;
        if is_comment(&line.text) {
            continue;
        }
        if alphabet == Alphabet::Layout
            && block.lines.is_empty()
            && heading.is_none()
            && let Some(grid) = read_heading(&line.text)
        {
            heading = Some((grid, line));
            continue;
        }
        let row = read_row(&line, alphabet)?;
        match (row.len(), block.grid.columns) {
            (0, 0) => continue,
            (0, _) => break,
            (found, expected) if expected != 0 && found != expected => {
                return Err(
                    line.refuse(format!("this row has {found} cells, but the rows above have {expected}"))
                );
            }
            (found, _) if block.cells.len() + found > MAX_CELLS => {
                return Err(line.refuse("this board is too large: the limit is a million cells"));
            }
            (found, _) => block.grid = Grid::new(found, block.grid.rows + 1),
        }
        block.cells.extend(row);
        block.lines.push(line.number);
    }
    match heading {
        Some((grid, line)) if grid != block.grid => Err(line.refuse(format!(
            "this heading says {}x{}, but the layout under it is {}x{}",
            grid.columns, grid.rows, block.grid.columns, block.grid.rows
        ))),
        _ => Ok((!block.lines.is_empty()).then_some(block)),
    }
}

/// Other programs draw cells with `#`, and such a row must be refused rather than skipped.
fn is_comment(text: &str) -> bool {
    text.starts_with('#') && (text == "#" || text.chars().any(char::is_alphabetic))
}

fn read_heading(text: &str) -> Option<Grid> {
    let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().ok()).collect::<Option<_>>()?;
    matches!(numbers.len(), 2..=4).then(|| Grid::new(numbers[0], numbers[1]))
}

fn read_row(line: &Line, alphabet: Alphabet) -> Result<Vec<u8>, Failure> {
    let symbols =
        line.text.chars().filter(|&symbol| !symbol.is_whitespace() && !matches!(symbol, ',' | ';' | '"'));
    let read = |(column, symbol): (usize, char)| {
        alphabet
            .read(symbol)
            .map_err(|rule| line.refuse(format!("column {} is {symbol:?}, but {rule}", column + 1)))
    };
    symbols.enumerate().map(read).collect()
}
