//! The way that people solve the puzzle: row by row, one goal at a time, leaving what is finished alone.
//!
//! Each goal is reached in one or a few legs, and each leg by a shortest way for its tiles. Of the many
//! shortest ways, those are preferred that happen to carry the other tiles towards their homes.

mod course;
mod goal;
mod leg;

pub use course::{Course, Teaching};
pub(super) use goal::{Goal, Kind};
use leg::{Leg, Walk};

use super::{Board, Tile};

/// The steps of a goal that a learner is told about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
enum Part {
    /// Straight home.
    Bring,
    /// Of a pair, the first tile goes to the second one's home.
    Park,
    /// The second cannot reach its waiting place while the first stays parked, so both are moved.
    Free,
    /// The second goes to wait beside the first.
    LineUp,
    /// Both slide home, one behind the other.
    TurnIn,
}

/// Solves a board of any size.
pub fn solve(board: &Board) -> Course {
    walk(board, usize::MAX)
}

/// The first goal that a board has not reached, and the tiles to slide for it.
pub(super) fn next_goal(board: &Board) -> Option<(Goal, Vec<Tile>)> {
    let reached = Goal::reached(board);
    Some((*Goal::all(board.side()).get(reached)?, walk(board, reached + 1).tiles()))
}

/// Up to the end of so many goals.
pub(super) fn walk(board: &Board, goals: usize) -> Course {
    let side = board.side();
    let mut locked = vec![false; side * side];
    let mut walks = vec![Walk::from(board.clone())];
    for (index, goal) in Goal::all(side).into_iter().enumerate().take(goals) {
        walks = reach(goal, index, &locked, walks);
        goal.tiles().into_iter().for_each(|tile| locked[board.home(tile)] = true);
    }
    let best = walks.into_iter().min_by_key(|walk| walk.slides.len());
    Course::new(board.clone(), best.map(|walk| walk.slides).unwrap_or_default())
}

fn reach(goal: Goal, index: usize, locked: &[bool], walks: Vec<Walk>) -> Vec<Walk> {
    let leg = |part, tiles: &[(Tile, usize)]| Leg::new((index, part), goal.tiles(), locked, tiles);
    let home = |tile: Tile| (tile, usize::from(tile) - 1);
    let Some(wait) = goal.waiting_place() else {
        return leg(Part::Bring, &goal.tiles().into_iter().map(home).collect::<Vec<_>>()).walk(walks);
    };
    let (first, second) = (home(goal.first), home(goal.second));
    let (parked, waiting) = ((goal.first, second.1), (goal.second, wait));
    let split = |walks: Vec<Walk>, holds: &dyn Fn(&Board) -> bool| -> (Vec<_>, Vec<_>) {
        walks.into_iter().partition(|walk| holds(&walk.board))
    };
    let lies = |board: &Board, (tile, place): (Tile, usize)| board.tiles()[place] == tile;

    let (mut turning, walks) = split(walks, &|board| {
        lies(board, first) && (lies(board, second) || (lies(board, waiting) && board.gap() == second.1))
    });
    // While a tile stays in the second one's home, the first one's is a dead end, which has one way in.
    let mouth = wait + first.1 - second.1;
    let (one_slide_away, walks) = split(walks, &|board| {
        lies(board, second) && board.gap() == first.1 && lies(board, (goal.first, mouth))
    });
    turning.extend(leg(Part::Bring, &[first]).leaving(&[second.1]).walk(one_slide_away));
    let walks = leg(Part::Park, &[parked]).walk(walks);
    // The second tile cannot get out of that dead end, if it is in it or has to enter it next.
    let (caught, walks) = split(walks, &|board| {
        lies(board, (goal.second, first.1)) || (board.gap() == first.1 && lies(board, (goal.second, mouth)))
    });
    let caught = leg(Part::Free, &[]).leaving(&[first.1, second.1]).until_gap_is_near(second.1).walk(caught);
    let mut walks = leg(Part::LineUp, &[waiting]).leaving(&[second.1]).walk(walks);
    walks.extend(leg(Part::Free, &[parked, waiting]).staying_near(second.1).walk(caught));
    turning.extend(leg(Part::TurnIn, &[first]).leaving(&[wait]).walk(walks));
    leg(Part::TurnIn, &[second]).leaving(&[first.1]).walk(turning)
}
