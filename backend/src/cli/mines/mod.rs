//! `puzzlebox mines`: deals no-guess boards, rates layouts, works out odds and gives hints.

mod grids;
mod hint;

use std::io::{self, BufWriter, Write};

use grids::{Alphabet, Block};
use shared::{
    mines::{
        Grid, Layout, Position, Preset,
        deal::Request,
        odds::{Uncounted, odds},
    },
    random::{Random, Seed},
};

use super::input::{self, Failure};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print layouts of `*` and `.` that can be cleared from the start without a guess
    Deal(Deal),
    /// Read layouts of `*` and `.`, and print the 3BV and the openings of each
    Rate,
    /// Read positions of `?` and digits, and print the chance of a mine in each covered cell
    Odds {
        /// How many mines the whole board has
        #[arg(long)]
        mines: usize,
    },
    /// Read positions of `?` and digits, and print for each the first hint that shows a safe cell
    Hint {
        /// How many mines the whole board has
        #[arg(long)]
        mines: usize,
    },
}

#[derive(clap::Args)]
pub struct Deal {
    /// Columns
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=100))]
    width: u8,
    /// Rows
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=100))]
    height: u8,
    /// How many mines to lay
    #[arg(long)]
    mines: usize,
    /// The first cell, counted from 0
    #[arg(long, value_name = "ROW,COL", value_parser = place)]
    start: (usize, usize),
    /// How many layouts to print
    #[arg(long, default_value_t = 1)]
    count: u32,
    /// A number or any other text; the same seed deals the same layouts [default: random]
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<String>,
}

fn place(text: &str) -> Result<(usize, usize), &'static str> {
    let read = |(row, column): (&str, &str)| Some((row.trim().parse().ok()?, column.trim().parse().ok()?));
    text.split_once(',').and_then(read).ok_or("write a row and a column, counted from 0, such as 4,7")
}

pub fn run(command: Command) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    match command {
        Command::Deal(wanted) => deal(&wanted, &mut out),
        Command::Rate => rate(&mut out),
        Command::Odds { mines } => print_odds(mines, &mut out),
        Command::Hint { mines } => print_hints(mines, &mut out),
    }?;
    Ok(out.flush()?)
}

fn deal(wanted: &Deal, out: &mut impl Write) -> Result<(), Failure> {
    let grid = Grid::new(wanted.width.into(), wanted.height.into());
    let (row, column) = wanted.start;
    if row >= grid.rows || column >= grid.columns {
        return Err(Failure::Other(format!(
            "the start {row},{column} is not on the board: rows go from 0 to {}, columns from 0 to {}",
            grid.rows - 1,
            grid.columns - 1
        )));
    }
    let preset = Preset::ALL.into_iter().find(|preset| (preset.grid, preset.mines) == (grid, wanted.mines));
    let least_bbbv = preset.map_or(0, |preset| preset.least_bbbv);
    let request = Request { grid, mines: wanted.mines, start: grid.cell(row, column), least_bbbv };
    let seed = seed(wanted.seed.as_deref());
    for index in 0..wanted.count {
        let layout = request
            .no_guess(&mut Random::new(seed, index))
            .map_err(|refusal| Failure::Other(refusal.to_string()))?;
        write!(out, "{}{layout}", if index == 0 { "" } else { "\n" })?;
    }
    Ok(())
}

fn seed(text: Option<&str>) -> Seed {
    let Some(text) = text else {
        return Seed(u64::from_le_bytes(crate::random::bytes()));
    };
    // FNV-1a, which unlike the standard library's hasher is the same in every release.
    let hash = || {
        text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        })
    };
    Seed(text.parse().unwrap_or_else(|_| hash()))
}

fn rate(out: &mut impl Write) -> Result<(), Failure> {
    let mut lines = input::lines(io::stdin())?;
    while let Some(block) = grids::next(&mut lines, Alphabet::Layout)? {
        let rating = Layout::new(block.grid, |cell| block.cells[cell] == b'*').rating();
        writeln!(out, r#"{{"bbbv": {}, "openings": {}}}"#, rating.bbbv, rating.openings)?;
        out.flush()?;
    }
    Ok(())
}

fn print_odds(mines: usize, out: &mut impl Write) -> Result<(), Failure> {
    let mut lines = input::lines(io::stdin())?;
    while let Some(block) = grids::next(&mut lines, Alphabet::Position)? {
        let odds = odds(&position(&block), mines).map_err(|cause| refusal(&block, cause))?;
        writeln!(out, r#"{{"odds": [[{}]]}}"#, rows(&odds, block.grid.columns))?;
        out.flush()?;
    }
    Ok(())
}

fn print_hints(mines: usize, out: &mut impl Write) -> Result<(), Failure> {
    let mut lines = input::lines(io::stdin())?;
    while let Some(block) = grids::next(&mut lines, Alphabet::Position)? {
        let hint = hint::first_safe(&position(&block), mines).map_err(|cause| refusal(&block, cause))?;
        writeln!(out, "{}", serde_json::to_string(&hint).map_err(io::Error::from)?)?;
        out.flush()?;
    }
    Ok(())
}

fn position(block: &Block) -> Position {
    let numbers = block.cells.iter().map(|&cell| (cell != b'?').then(|| cell - b'0')).collect();
    Position { grid: block.grid, numbers }
}

fn refusal(block: &Block, cause: Uncounted) -> Failure {
    match cause {
        Uncounted::Number(cell) => {
            let (row, column) = block.grid.place(cell);
            Failure::Line { line: block.lines[row], cause: format!("column {}: {cause}", column + 1) }
        }
        _ => Failure::Line { line: block.lines[0], cause: cause.to_string() },
    }
}

/// The inside of a JSON array of rows. Most cells repeat the chance before them, which is formatted once.
fn rows(odds: &[Option<f64>], columns: usize) -> String {
    let mut text = String::with_capacity(12 * odds.len());
    let mut last = (f64::NAN, String::new());
    for (cell, &chance) in odds.iter().enumerate() {
        if cell > 0 {
            text.push_str(if cell % columns == 0 { "], [" } else { ", " });
        }
        text.push_str(match chance {
            None => "null",
            Some(0.0) => "0.0",
            Some(1.0) => "1.0",
            Some(chance) => {
                if chance != last.0 {
                    last = (chance, format!("{chance:?}"));
                }
                &last.1
            }
        });
    }
    text
}
