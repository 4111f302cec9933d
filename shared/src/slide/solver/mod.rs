//! Solves a board: by a shortest way up to 4x4, and by a short one above that.
//!
//! A large board loses its top row and left column to a beam search, again and again, until what is
//! left is small enough for an exact search. The work is bounded by counts, so a board always gets
//! the same solution unless the caller cuts the search short.

mod beam;
mod fifteen;
mod patterns;
mod small;

pub use patterns::Tables;

use super::{Board, GAP, Place, Tile};

/// How many boards the search of a large board's last 4x4 may visit.
const CORNER_VISITS: u64 = 2_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The tiles to slide, one step each.
    pub tiles: Vec<Tile>,
    /// Whether it is proved that no solution is shorter.
    pub shortest: bool,
}

/// The best solution found before `should_stop`, which is asked about once a millisecond, says so.
/// From then on the rest is hurried. Without the tables, only boards up to 3x3 get a shortest one.
pub fn solve(board: &Board, tables: Option<&Tables>, should_stop: &mut dyn FnMut() -> bool) -> Solution {
    let visits = if board.side() == 4 { u64::MAX } else { CORNER_VISITS };
    let width = beam::width(board.side());
    let mut walk = Walk { board: board.clone(), tiles: Vec::new() };
    let mut shortest = true;
    for ring in 0..board.side() {
        let corner = walk.corner(ring);
        let exact = match (corner.side(), tables) {
            (..=3, _) => Some((small::solve(&corner), true)),
            (4, Some(tables)) => fifteen::solve(&corner, tables, visits, should_stop),
            _ => None,
        };
        if let Some((path, proved)) = exact {
            walk.follow(&path, ring);
            shortest &= proved;
            break;
        }
        walk.follow(&beam::solve_ring(&corner, width, should_stop), ring);
        shortest = false;
    }
    // Each move takes one tile one step, so nothing beats the Manhattan distance.
    Solution { shortest: shortest || walk.tiles.len() == board.distance() as usize, tiles: walk.tiles }
}

/// A board on its way to being solved, with the tiles slid so far.
struct Walk {
    board: Board,
    tiles: Vec<Tile>,
}

impl Walk {
    /// What is left inside some finished rows and columns, numbered as a board of its own.
    fn corner(&self, rings: usize) -> Board {
        let (whole, side) = (self.board.side(), self.board.side() - rings);
        let tiles = (0..side * side).map(|place| match self.board.tiles()[self.outer(place, rings)] {
            GAP => GAP,
            tile => {
                let home = self.board.home(tile);
                ((home / whole - rings) * side + home % whole - rings + 1) as Tile
            }
        });
        Board::unchecked(side, tiles.collect())
    }

    /// Where a place of the corner is on the whole board.
    fn outer(&self, place: Place, rings: usize) -> Place {
        let side = self.board.side() - rings;
        (place / side + rings) * self.board.side() + place % side + rings
    }

    /// Takes the gap along places of the corner.
    fn follow(&mut self, path: &[Place], rings: usize) {
        for &place in path {
            let place = self.outer(place, rings);
            let tile = self.board.tiles()[place];
            self.board.move_gap(place);
            // One search may begin by taking back the last move of the one before.
            if self.tiles.pop_if(|last| *last == tile).is_none() {
                self.tiles.push(tile);
            }
        }
    }
}
