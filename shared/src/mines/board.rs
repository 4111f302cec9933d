//! A game of Minesweeper in play: what each move does, and what the player sees.

use super::{Cell, Layout, Position, Rating, Settings};
use crate::{
    cause::Cause,
    game::{Game, Millis},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Nothing is revealed and no mine is laid.
    Fresh,
    /// The first cell is chosen and waits for the mines to be laid around it.
    Dealing,
    Playing,
    Won,
    Lost,
}

/// What a cell shows. While the game is on, it is one of the first three.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Covered,
    Flag,
    Number(u8),
    RightFlag,
    WrongFlag,
    MissedMine,
    Exploded,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mines {
    pub(super) settings: Settings,
    pub(super) phase: Phase,
    pub(super) start: Option<Cell>,
    layout: Layout,
    faces: Vec<Face>,
    uncovered: usize,
    pub(super) moves: u32,
    pub(super) last: Option<(super::Move, Millis)>,
}

impl Mines {
    pub(super) fn covered(settings: Settings) -> Self {
        Self {
            settings,
            phase: Phase::Fresh,
            start: settings.start(),
            layout: Layout::new(settings.grid(), |_| false),
            faces: vec![Face::Covered; settings.grid().cells()],
            uncovered: 0,
            moves: 0,
            last: None,
        }
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The first cell, once it is marked or chosen.
    pub fn start(&self) -> Option<Cell> {
        self.start
    }

    pub fn last_move(&self) -> Option<super::Move> {
        self.last.map(|(step, _)| step)
    }

    pub fn faces(&self) -> &[Face] {
        &self.faces
    }

    pub fn count(&self, face: Face) -> usize {
        self.faces.iter().filter(|&&shown| shown == face).count()
    }

    pub fn uncovered(&self) -> usize {
        self.uncovered
    }

    pub fn safe_cells(&self) -> usize {
        self.faces.len() - self.settings.mines()
    }

    /// Whether a game that is on has got beyond its first opening, by a flag or a further cell.
    pub fn is_past_opening(&self) -> bool {
        let Some(start) = self.start.filter(|_| self.phase == Phase::Playing) else { return false };
        let mut opening = Self::covered(self.settings);
        opening.lay(self.layout.clone(), start);
        opening.faces != self.faces
    }

    /// The mines less the flags, which is negative when there are too many flags.
    pub fn unflagged(&self) -> i32 {
        let flags = self.count(Face::Flag) + self.count(Face::RightFlag) + self.count(Face::WrongFlag);
        self.settings.mines() as i32 - flags as i32
    }

    /// The numbers that show. A losing move uncovers none, so after a loss this is what the player knew.
    pub fn position(&self) -> Position {
        let number = |face: &Face| if let Face::Number(number) = *face { Some(number) } else { None };
        Position { grid: self.settings.grid(), numbers: self.faces.iter().map(number).collect() }
    }

    pub fn rating(&self) -> Rating {
        self.layout.rating()
    }

    /// The 3BV of what is uncovered. It is less than the board's after a win by flags alone.
    pub fn cleared_bbbv(&self) -> usize {
        self.layout.rating_of(&|cell| matches!(self.faces[cell], Face::Number(_))).bbbv
    }

    /// 3BV a second, in hundredths, once the game is over.
    pub fn bbbv_rate(&self) -> Option<u32> {
        self.bbbv_for(100_000, self.outcome()?.millis)
    }

    /// 3BV for a hundred clicks, once the game is over.
    pub fn efficiency(&self) -> Option<u32> {
        self.bbbv_for(100, self.outcome()?.moves)
    }

    /// The 3BV that was cleared for each `unit` of what was `spent`, rounded.
    fn bbbv_for(&self, unit: u32, spent: u32) -> Option<u32> {
        (self.cleared_bbbv() as u32 * unit + spent / 2).checked_div(spent)
    }

    /// The covered cells that numbers leave no choice about, as far as each can tell alone.
    pub fn forced_flags(&self) -> Vec<Cell> {
        let full = self.position().clues().into_iter().filter(|clue| clue.mines == clue.cells.len());
        let mut is_forced = vec![false; self.faces.len()];
        full.flat_map(|clue| clue.cells).for_each(|cell| is_forced[cell] = true);
        (0..self.faces.len()).filter(|&cell| is_forced[cell] && self.faces[cell] == Face::Covered).collect()
    }

    pub(super) fn layout(&self) -> &Layout {
        &self.layout
    }

    fn face(&self, cell: Cell) -> Result<Face, Cause> {
        self.faces.get(cell).copied().ok_or(Cause::NoSuchCell)
    }

    pub(super) fn lay(&mut self, layout: Layout, start: Cell) {
        self.layout = layout;
        self.phase = Phase::Playing;
        self.uncover(&[start]);
    }

    pub(super) fn reveal(&mut self, cell: Cell) -> Result<(), Cause> {
        match self.face(cell)? {
            Face::Covered if self.phase == Phase::Playing => self.uncover(&[cell]),
            Face::Covered if self.settings.start().is_some_and(|start| start != cell) => {
                return Err(Cause::NotTheStart);
            }
            Face::Covered => (self.start, self.phase) = (Some(cell), Phase::Dealing),
            Face::Flag => return Err(Cause::Flagged),
            _ => return Err(Cause::AlreadyRevealed),
        }
        Ok(())
    }

    pub(super) fn flag(&mut self, cell: Cell) -> Result<(), Cause> {
        self.faces[cell] = match self.face(cell)? {
            Face::Covered if self.start == Some(cell) => return Err(Cause::StartIsSafe),
            Face::Covered => Face::Flag,
            Face::Flag => Face::Covered,
            _ => return Err(Cause::AlreadyRevealed),
        };
        Ok(())
    }

    pub(super) fn chord(&mut self, cell: Cell) -> Result<(), Cause> {
        let Face::Number(number) = self.face(cell)? else { return Err(Cause::NoNumber) };
        let around = |face| -> Vec<Cell> {
            self.settings.grid().around(cell).filter(|&near| self.faces[near] == face).collect()
        };
        let covered = around(Face::Covered);
        if covered.is_empty() {
            return Err(Cause::NothingAround);
        }
        if around(Face::Flag).len() != usize::from(number) {
            return Err(Cause::FlagsDoNotMatch);
        }
        self.uncover(&covered);
        Ok(())
    }

    pub(super) fn finish(&mut self) -> Result<(), Cause> {
        if self.phase != Phase::Playing {
            return Err(Cause::NothingRevealed);
        }
        let exact =
            (0..self.faces.len()).all(|cell| (self.faces[cell] == Face::Flag) == self.layout.is_mine(cell));
        self.end(if exact { Phase::Won } else { Phase::Lost });
        Ok(())
    }

    fn uncover(&mut self, cells: &[Cell]) {
        if cells.iter().any(|&cell| self.layout.is_mine(cell)) {
            for &cell in cells.iter().filter(|&&cell| self.layout.is_mine(cell)) {
                self.faces[cell] = Face::Exploded;
            }
            return self.end(Phase::Lost);
        }
        for &cell in cells {
            // A flag next to a blank is plainly wrong, so an opening sweeps it away.
            self.layout.flood(cell, &mut |cell| {
                let face = self.layout.number(cell).map_or(Face::Covered, Face::Number);
                let fresh = std::mem::replace(&mut self.faces[cell], face) != face;
                self.uncovered += usize::from(fresh);
                fresh
            });
        }
        if self.uncovered == self.safe_cells() {
            self.end(Phase::Won);
        }
    }

    fn end(&mut self, phase: Phase) {
        self.phase = phase;
        for (cell, face) in self.faces.iter_mut().enumerate() {
            *face = match (*face, self.layout.is_mine(cell)) {
                (Face::Covered, true) if phase == Phase::Lost => Face::MissedMine,
                (Face::Covered | Face::Flag, true) => Face::RightFlag,
                (Face::Flag, false) => Face::WrongFlag,
                (face, _) => face,
            };
        }
    }
}
