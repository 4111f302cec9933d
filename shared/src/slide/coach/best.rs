//! A short way through one stage: a row, or the last two rows. The rows above stay as they are.
//!
//! It is a beam search in which only the stage's tiles and the gap have places. It is not proved shortest.

use std::collections::HashSet;

use crate::slide::{Board, Direction, Place, Tile, board::steps_between, rows};

/// How many arrangements are followed side by side.
const WIDTH: usize = 1_000;
/// The gap's place, and those of up to two rows of the largest board.
type Arrangement = [u8; 16];

#[derive(Clone, Copy)]
struct Node {
    places: Arrangement,
    /// Its index in the layer before.
    parent: usize,
    outlook: u32,
}

/// The tiles to slide. The rows above `row` are finished.
pub fn way(board: &Board, row: usize) -> Vec<Tile> {
    let side = board.side();
    let taught = rows::walk(board, (row + 1) * (side - 1)).tiles();
    let homes: Vec<Place> =
        (row * side..if row + 2 == side { side * side - 1 } else { (row + 1) * side }).collect();
    let Some(gaps) = search(board, &homes, taught.len()) else { return taught };
    let mut board = board.clone();
    let slide = |gap: Place| {
        let tile = board.tiles()[gap];
        board.move_gap(gap);
        tile
    };
    gaps.into_iter().map(slide).collect()
}

/// The places that the gap goes through, if there is a way in fewer moves than `limit`.
fn search(board: &Board, homes: &[Place], limit: usize) -> Option<Vec<Place>> {
    let side = board.side();
    let mut start: Arrangement = [0; 16];
    start[0] = board.gap() as u8;
    for (place, &home) in start[1..].iter_mut().zip(homes) {
        *place = board.place_of(home as Tile + 1)? as u8;
    }
    let mut seen = HashSet::from([start]);
    let mut layers = vec![vec![Node { places: start, parent: 0, outlook: 0 }]];
    while layers.len() < limit {
        let mut next = Vec::new();
        for (parent, node) in layers.last()?.iter().enumerate() {
            let gap = node.places[0];
            let steps = Direction::ALL.into_iter().filter_map(|way| way.step(gap.into(), side));
            for to in steps.filter(|&to| to >= homes[0]).map(|to| to as u8) {
                let mut places = node.places;
                places[1..=homes.len()]
                    .iter_mut()
                    .filter(|place| **place == to)
                    .for_each(|place| *place = gap);
                places[0] = to;
                if seen.insert(places) {
                    next.push(Node { places, parent, outlook: outlook(&places, homes, side) });
                }
            }
        }
        next.sort_by_key(|node| node.outlook);
        next.truncate(WIDTH);
        let is_done = next.first()?.outlook == 0;
        layers.push(next);
        if is_done {
            return Some(trace_back(&layers));
        }
    }
    None
}

/// About the moves that are left, and 0 once there are none.
fn outlook(places: &Arrangement, homes: &[Place], side: usize) -> u32 {
    let away =
        places[1..].iter().map(|&place| Place::from(place)).zip(homes).filter(|(place, home)| place != *home);
    let steps: u32 = away.clone().map(|(place, &home)| steps_between(place, home, side)).sum();
    3 * steps + away.map(|(place, _)| steps_between(place, places[0].into(), side)).min().unwrap_or(0)
}

fn trace_back(layers: &[Vec<Node>]) -> Vec<Place> {
    let mut index = 0;
    let step_back = |layer: &Vec<Node>| {
        let node = layer[index];
        index = node.parent;
        Place::from(node.places[0])
    };
    let mut gaps: Vec<Place> = layers[1..].iter().rev().map(step_back).collect();
    gaps.reverse();
    gaps
}
