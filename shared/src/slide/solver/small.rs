//! Shortest solutions up to 3x3, where IDA* needs no more than the Manhattan distance.

use crate::slide::{Board, Direction, Place, board::steps_between};

/// The places that the gap goes through.
pub fn solve(board: &Board) -> Vec<Place> {
    let (mut board, mut path) = (board.clone(), Vec::new());
    let distance = board.distance();
    let mut detours = 0;
    while !descend(&mut board, Place::MAX, distance, detours, &mut path) {
        detours += 1;
    }
    path.reverse();
    path
}

/// Whether the board can be solved with at most `detours` moves that take a tile away from home.
/// If so, the way is added to `path`, last move first.
fn descend(board: &mut Board, before: Place, distance: u32, detours: u32, path: &mut Vec<Place>) -> bool {
    let (gap, side) = (board.gap(), board.side());
    let mut places =
        Direction::ALL.into_iter().filter_map(|way| way.step(gap, side)).filter(|&to| to != before);
    distance == 0
        || places.any(|place| {
            let home = board.home(board.tiles()[place]);
            let closer = steps_between(gap, home, side) < steps_between(place, home, side);
            let (distance, detours) = match (closer, detours) {
                (true, _) => (distance - 1, detours),
                (false, 0) => return false,
                (false, _) => (distance + 1, detours - 1),
            };
            board.move_gap(place);
            let solved = descend(board, gap, distance, detours, path);
            board.move_gap(gap);
            path.extend(solved.then_some(place));
            solved
        })
}
