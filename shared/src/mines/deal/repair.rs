//! Moves mines at the places where a sweep is stuck.
//!
//! A move changes numbers that earlier steps relied on, so a repaired board proves nothing until it
//! has been swept again from the start.

use super::{
    EFFORT, draw,
    sweep::{State, Sweep},
};
use crate::random::Random;

/// Sweeps with repairs before a board is given up for a new one.
const ROUNDS: usize = 60;
/// The effort from which mines are only pushed ahead of the sweep, never drawn towards it. That
/// heaps them up at the far end, but it is what works on the densest boards.
const PUSH_FROM: usize = EFFORT / 3;

impl Sweep {
    pub fn clears_once_repaired(&mut self, random: &mut Random) -> bool {
        for _ in 0..ROUNDS {
            if self.clears() {
                return true;
            }
            self.repair(random);
        }
        false
    }

    /// Helps a stuck sweep to the end of the board.
    fn repair(&mut self, random: &mut Random) {
        for _ in 0..self.sites.len() {
            self.effort += 3 * self.squares.len();
            if self.effort > EFFORT || !self.unstick(self.effort > PUSH_FROM, random) || self.advance() {
                break;
            }
        }
        self.mines = self.sites.iter().copied().filter(|&site| self.squares[site].mine).collect();
    }

    /// Makes the covered neighbours of one number all mines or all safe, or breaks through a wall of mines.
    fn unstick(&mut self, push: bool, random: &mut Random) -> bool {
        // Filling when the rest of the board is denser than the whole keeps the mines evenly spread.
        let (left, all) = ((self.mines_left + self.safe_left) as u64, self.sites.len() as u64);
        let fill = !push && self.mines_left as u64 * all > self.mines.len() as u64 * left;
        let (changed, fill) = match self.cheapest_number(fill, random) {
            Some(number) => {
                let differs = |&near: &usize| {
                    self.squares[near].state == State::Covered && self.squares[near].mine != fill
                };
                (self.around(number).into_iter().filter(differs).collect(), fill)
            }
            None => (self.breach(random), false),
        };
        let mut partners = self.partners(&changed, fill);
        if changed.is_empty() || partners.len() < changed.len() {
            return false;
        }
        for &square in changed.iter().chain(draw(&mut partners, changed.len(), random)) {
            self.toggle(square);
        }
        true
    }

    /// One of the undecided numbers that the fewest changes decide.
    fn cheapest_number(&self, fill: bool, random: &mut Random) -> Option<usize> {
        let (mut least, mut cheapest) = (u32::MAX, Vec::new());
        for (index, square) in self.squares.iter().enumerate() {
            if square.state == State::Open && square.covered != 0 {
                let hidden = u32::from(square.hidden);
                let cost = if fill { square.covered.count_ones() - hidden } else { hidden };
                if cost < least {
                    least = cost;
                    cheapest.clear();
                }
                if cost == least {
                    cheapest.push(index);
                }
            }
        }
        draw(&mut cheapest, 1, random).first().copied()
    }

    /// A flagged mine that shuts covered squares off.
    fn breach(&self, random: &mut Random) -> Vec<usize> {
        let in_wall =
            |&site: &usize| self.squares[site].state == State::Flagged && self.squares[site].covered != 0;
        let mut wall: Vec<usize> = self.sites.iter().copied().filter(in_wall).collect();
        draw(&mut wall, 1, random).to_vec()
    }

    /// The squares that could give or take the mines. Those that no number touches yet come first,
    /// since changing them undoes no reasoning.
    fn partners(&self, changed: &[usize], mine: bool) -> Vec<usize> {
        let fitting = || self.sites.iter().copied().filter(|&site| self.squares[site].mine == mine);
        let unseen = |&site: &usize| {
            self.squares[site].state == State::Covered
                && self.around(site).iter().all(|&near| self.squares[near].state != State::Open)
        };
        let ahead: Vec<usize> = fitting().filter(unseen).collect();
        if ahead.len() >= changed.len() { ahead } else { fitting().collect() }
    }

    fn toggle(&mut self, square: usize) {
        let mine = !self.squares[square].mine;
        self.squares[square].mine = mine;
        if self.squares[square].state != State::Covered {
            self.squares[square].state = if mine { State::Flagged } else { State::Open };
            return self.queue(0, square);
        }
        let change = if mine { 1 } else { -1 };
        self.mines_left = self.mines_left.wrapping_add_signed(change);
        self.safe_left = self.safe_left.wrapping_add_signed(-change);
        for near in self.around(square) {
            self.squares[near].hidden = self.squares[near].hidden.wrapping_add_signed(change as i8);
            self.queue(0, near);
        }
    }
}
