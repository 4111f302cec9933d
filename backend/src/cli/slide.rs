//! `puzzlebox slide`: solves boards with the engine that gives the hints.

use std::io::{self, Write};

use shared::slide::{
    Board, rows,
    solver::{self, Tables},
};

use super::input::{self, Failure, Line};
use crate::assets;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Solve the boards on standard input: by a shortest way up to 4x4, by a short one up to 16x16
    ///
    /// Each line is a square board: its tiles row by row, split by spaces or commas, with 0 for the
    /// gap. The goal is 1..n, then the gap. Each answer is the number of moves, then the tiles to move.
    Solve {
        /// Go row by row, as the coach teaches it
        #[arg(long)]
        rows: bool,
    },
}

pub fn run(Command::Solve { rows: by_rows }: Command) -> Result<(), Failure> {
    let file = assets::named(Tables::ASSET).map_or(&[][..], |asset| asset.plain);
    let tables = Tables::read(file).map_err(|refusal| Failure::Other(refusal.to_string()))?;
    let mut out = io::stdout().lock();
    for line in input::lines(io::stdin())? {
        let line = line?;
        if fields(&line.text).next().is_none() || line.text.starts_with("# ") {
            continue;
        }
        let board = read_board(&line)?;
        let tiles = if by_rows {
            rows::solve(&board).tiles()
        } else {
            solver::solve(&board, Some(&tables), &mut || false).tiles
        };
        let moves: String = tiles.iter().map(|tile| format!(" {tile}")).collect();
        writeln!(out, "{}{moves}", tiles.len())?;
    }
    Ok(())
}

/// Besides spaces and commas, this takes what spreadsheets and programs put around numbers and rows.
fn fields(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ",;/|\"[]()".contains(c)).filter(|field| !field.is_empty())
}

fn read_board(line: &Line) -> Result<Board, Failure> {
    let is_square = |text: &str| {
        let count = fields(text).count();
        count > 1 && count.isqrt().pow(2) == count
    };
    // Lists of boards often have a second column, with a name or the known length.
    let text = match line.text.split_once('\t') {
        Some((first, _))
            if is_square(first) && !is_square(&line.text) && line.text.matches('\t').count() == 1 =>
        {
            first
        }
        _ => &line.text,
    };
    let tile = |field: &str| {
        // Data frames write whole numbers with a point.
        field.strip_suffix(".0").unwrap_or(field).parse().map_err(|_| {
            let start: String = field.chars().take(20).collect();
            line.refuse(format!("The board is malformed: {start:?} is not a tile's number."))
        })
    };
    Board::new(&fields(text).map(tile).collect::<Result<Vec<u32>, _>>()?)
        .map_err(|refusal| line.refuse(refusal))
}
