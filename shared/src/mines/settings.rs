//! What a player chooses before a game, and how a record writes it: `expert no-guess`, `20x12/36 random start 57`.

use std::{fmt, str::FromStr};

use super::{Cell, Grid};
use crate::{
    cause::Cause,
    game::Refusal,
    notation::{number, serde_as_text},
};

/// The most columns, and the most rows, of a custom board.
pub const MAX_SIDE: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preset {
    pub id: &'static str,
    pub name: &'static str,
    pub grid: Grid,
    pub mines: usize,
    /// No board with a lower 3BV is dealt, so that luck alone sets no record.
    pub least_bbbv: usize,
}

impl Preset {
    pub const EASY: Self = Self::new("easy", "Easy", Grid::new(6, 10), 7, 5);
    pub const MEDIUM: Self = Self::new("medium", "Medium", Grid::new(10, 16), 24, 5);
    pub const DIFFICULT: Self = Self::new("difficult", "Difficult", Grid::new(12, 19), 46, 5);
    pub const BEGINNER: Self = Self::new("beginner", "Beginner", Grid::new(9, 9), 10, 5);
    pub const INTERMEDIATE: Self = Self::new("intermediate", "Intermediate", Grid::new(16, 16), 40, 30);
    pub const EXPERT: Self = Self::new("expert", "Expert", Grid::new(30, 16), 99, 100);
    pub const ALL: [Self; 6] =
        [Self::EASY, Self::MEDIUM, Self::DIFFICULT, Self::BEGINNER, Self::INTERMEDIATE, Self::EXPERT];

    const fn new(id: &'static str, name: &'static str, grid: Grid, mines: usize, least_bbbv: usize) -> Self {
        Self { id, name, grid, mines, least_bbbv }
    }
}

/// A custom board's share of mines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Medium,
    Difficult,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Difficult];

    pub fn percent(self) -> usize {
        match self {
            Self::Easy => 12,
            Self::Medium => 15,
            Self::Difficult => 20,
        }
    }

    /// The share of a board's cells, rounded to nearest. The board must be large enough for the
    /// share to be one whole mine.
    pub fn mines(self, grid: Grid) -> Result<usize, Refusal> {
        Ok(self.mines_or_cause(grid)?)
    }

    /// [`Self::mines`] for the app, which words the cause itself.
    pub fn mines_or_cause(self, grid: Grid) -> Result<usize, Cause> {
        check_sides(grid)?;
        let least = 100_usize.div_ceil(self.percent());
        if grid.cells() < least {
            return Err(Cause::TooSmallForDifficulty { least });
        }
        Ok((grid.cells() * self.percent() + 50) / 100)
    }
}

fn check_sides(grid: Grid) -> Result<(), Cause> {
    match (grid.columns, grid.rows) {
        (1..=MAX_SIDE, 1..=MAX_SIDE) => Ok(()),
        (1..=MAX_SIDE, _) => Err(Cause::Rows),
        _ => Err(Cause::Columns),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    preset: Option<Preset>,
    grid: Grid,
    mines: usize,
    no_guess: bool,
    start: Option<Cell>,
}

impl Settings {
    pub fn of(preset: Preset, no_guess: bool) -> Self {
        Self { preset: Some(preset), grid: preset.grid, mines: preset.mines, no_guess, start: None }
    }

    pub fn custom(grid: Grid, mines: usize, no_guess: bool) -> Result<Self, Refusal> {
        Ok(Self::custom_or_cause(grid, mines, no_guess)?)
    }

    /// [`Self::custom`] for the app, which words the cause itself.
    pub fn custom_or_cause(grid: Grid, mines: usize, no_guess: bool) -> Result<Self, Cause> {
        check_sides(grid)?;
        match grid.cells() - 1 {
            0 => Err(Cause::OneCell),
            _ if mines == 0 => Err(Cause::NoMines),
            most if mines > most => Err(Cause::TooManyMines { most }),
            _ => Ok(Self { preset: None, grid, mines, no_guess, start: None }),
        }
    }

    /// With the first cell marked, or left to the player. A seed deals one board for each first cell.
    pub fn starting_at(self, start: Option<Cell>) -> Result<Self, Refusal> {
        match start {
            Some(cell) if cell >= self.grid.cells() => Err("The start is not on the board.".into()),
            _ => Ok(Self { start, ..self }),
        }
    }

    pub fn with_no_guess(self, no_guess: bool) -> Self {
        Self { no_guess, ..self }
    }

    /// `None` for a custom board.
    pub fn preset(&self) -> Option<Preset> {
        self.preset
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn mines(&self) -> usize {
        self.mines
    }

    pub fn no_guess(&self) -> bool {
        self.no_guess
    }

    pub fn start(&self) -> Option<Cell> {
        self.start
    }
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.preset {
            Some(preset) => f.write_str(preset.id)?,
            None => write!(f, "{}x{}/{}", self.grid.columns, self.grid.rows, self.mines)?,
        }
        f.write_str(if self.no_guess { " no-guess" } else { " random" })?;
        self.start.map_or(Ok(()), |cell| write!(f, " start {cell}"))
    }
}

impl FromStr for Settings {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        const SHAPE: &str = "Settings are a preset or COLUMNSxROWS/MINES, then no-guess or random.";
        let (board, rest) = text.split_once(' ').ok_or(SHAPE)?;
        let (kind, start) = match rest.split_once(' ') {
            Some((kind, start)) => (kind, Some(number(start.strip_prefix("start ").ok_or(SHAPE)?)?)),
            None => (rest, None),
        };
        let no_guess = match kind {
            "no-guess" => true,
            "random" => false,
            _ => return Err(SHAPE.into()),
        };
        let settings = match Preset::ALL.iter().find(|preset| preset.id == board) {
            Some(&preset) => Self::of(preset, no_guess),
            None => {
                let (columns, rest) = board.split_once('x').ok_or(SHAPE)?;
                let (rows, mines) = rest.split_once('/').ok_or(SHAPE)?;
                Self::custom(Grid::new(number(columns)?, number(rows)?), number(mines)?, no_guess)?
            }
        };
        settings.starting_at(start)
    }
}

serde_as_text!(Settings);
