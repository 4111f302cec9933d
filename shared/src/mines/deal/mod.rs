//! Lays the mines around a first cell: at random, or so that the board never needs a guess.
//!
//! A no-guess board is first sought among plain random ones, which keeps every such board equally
//! likely. Where they are too rare for that, mines are moved at the places where reasoning gets
//! stuck, until one sweep clears the board from the start without help.

mod repair;
mod sweep;

use sweep::Sweep;

use super::{Cell, Grid, Layout};
use crate::{game::Refusal, random::Random};

/// Random boards that are tried as they are.
const DRAWS: usize = 100;
/// The work after which the search gives up, in cells looked at.
const EFFORT: usize = 150_000_000;
/// The boards after which it gives up, however small they are.
const ATTEMPTS: usize = 2_000;

#[derive(Clone, Copy, Debug)]
pub struct Request {
    pub grid: Grid,
    pub mines: usize,
    pub start: Cell,
    pub least_bbbv: usize,
}

impl Request {
    /// Any board on which the first cell is safe, and blank if there is room.
    pub fn random(&self, random: &mut Random) -> Result<Layout, Refusal> {
        let mut sites = self.sites()?;
        for _ in 0..DRAWS {
            let mut mines = vec![false; self.grid.cells()];
            draw(&mut sites, self.mines, random).iter().for_each(|&cell| mines[cell] = true);
            let layout = Layout::new(self.grid, |cell| mines[cell]);
            if self.is_work_enough(&layout) {
                return Ok(layout);
            }
        }
        Err("No board was found that takes enough clicks.".into())
    }

    /// A board that can be cleared by reasoning from one or two numbers at a time, and from the
    /// count of mines once all are found.
    pub fn no_guess(&self, random: &mut Random) -> Result<Layout, Refusal> {
        let mut sites = self.sites()?;
        let mut sweep = Sweep::new(self.grid, self.start, &sites);
        for attempt in 0..ATTEMPTS {
            sweep.lay(draw(&mut sites, self.mines, random));
            let cleared = if attempt < DRAWS { sweep.clears() } else { sweep.clears_once_repaired(random) };
            match cleared.then(|| sweep.layout()) {
                Some(layout) if self.is_work_enough(&layout) => return Ok(layout),
                _ if sweep.effort > EFFORT => break,
                _ => {}
            }
        }
        Err("No board was found that can be cleared from this cell without a guess.".into())
    }

    /// The cells that may hold a mine.
    fn sites(&self) -> Result<Vec<Cell>, Refusal> {
        if self.start >= self.grid.cells() {
            return Err("The start is not on the board.".into());
        }
        if self.mines >= self.grid.cells() {
            return Err("The mines leave no safe cell to start from.".into());
        }
        let mut free: Vec<Cell> = self.grid.around(self.start).collect();
        if self.mines + free.len() >= self.grid.cells() {
            free.clear();
        }
        Ok((0..self.grid.cells()).filter(|cell| *cell != self.start && !free.contains(cell)).collect())
    }

    fn is_work_enough(&self, layout: &Layout) -> bool {
        self.least_bbbv == 0 || layout.rating().bbbv >= self.least_bbbv
    }
}

/// Moves a uniform choice of `count` items, or all if there are fewer, to the front.
fn draw<'a>(items: &'a mut [usize], count: usize, random: &mut Random) -> &'a [usize] {
    let count = count.min(items.len());
    for next in 0..count {
        items.swap(next, next + random.below((items.len() - next) as u32) as usize);
    }
    &items[..count]
}
