//! Shortest solutions of the 4x4 board: IDA* on the pattern databases.
//!
//! The board mirrored in its main diagonal takes as many moves as the board itself, so the tables
//! are read for both and the higher bound counts. A first search that overrates the bound finds a
//! short solution quickly. That is the answer if time runs out, and it often spares the exact
//! search its last and longest round.

use super::patterns::{GROUPS, Placing, Tables};
use crate::slide::{Board, Direction, GAP, Place, board::steps_between};

/// A move costs this much, so that the bound can be weighted in whole numbers.
const MOVE: u32 = 8;
/// The weights of the bound, one search each. The last one is exact.
const WEIGHTS: [u32; 3] = [14, 10, MOVE];
const VISITS_BETWEEN_CHECKS: u64 = 1 << 15;
const NOWHERE: u8 = 16;

/// The places that the gap goes through, and whether they are proved to be the fewest.
/// `None` if the search was stopped before it had any solution.
pub fn solve(
    board: &Board,
    tables: &Tables,
    most_visits: u64,
    should_stop: &mut dyn FnMut() -> bool,
) -> Option<(Vec<Place>, bool)> {
    let mut search = Search::new(board, tables, most_visits, should_stop);
    let start = search.node(board);
    let mut best: Option<Vec<Place>> = None;
    for weight in WEIGHTS {
        search.weight = weight;
        let mut limit = start.bound() * weight;
        while best.as_ref().is_none_or(|best| weight > MOVE || limit < best.len() as u32 * MOVE) {
            if search.descend(&start, board.gap() as u8, NOWHERE, limit) {
                if search.stopped {
                    return best.map(|path| (path, false));
                }
                let path: Vec<Place> = search.path.drain(..).rev().map(Place::from).collect();
                best = Some(best.filter(|best| best.len() <= path.len()).unwrap_or(path));
                break;
            }
            // All solutions of a board have the same parity.
            limit += 2 * MOVE;
        }
    }
    best.map(|path| (path, true))
}

fn mirror(place: Place) -> Place {
    place % 4 * 4 + place / 4
}

/// The board as the tables see it, plain or mirrored.
#[derive(Clone, Copy, Default)]
struct View {
    placings: [Placing; 4],
    detours: [u8; 4],
}

impl View {
    fn detours(&self) -> u32 {
        // The product's top byte is the sum of the four.
        u32::from_le_bytes(self.detours).wrapping_mul(0x0101_0101) >> 24
    }
}

#[derive(Clone, Copy)]
struct Node {
    views: [View; 2],
    distance: u32,
}

impl Node {
    fn bound(&self) -> u32 {
        self.distance + 2 * self.views[0].detours().max(self.views[1].detours())
    }
}

/// Where a view keeps a tile's place.
#[derive(Clone, Copy, Default)]
struct Slot {
    group: u8,
    shift: u8,
}

struct Search<'a> {
    tables: &'a Tables,
    tiles: [u8; 16],
    /// By tile, for each view.
    slots: [[Slot; 2]; 16],
    /// By tile and place.
    steps_home: [[u8; 16]; 16],
    /// By place and the place before it: where the gap can go on to, ended by `NOWHERE`.
    onward: [[[u8; 4]; 17]; 16],
    weight: u32,
    /// The solution, last move first.
    path: Vec<u8>,
    visits: u64,
    most_visits: u64,
    should_stop: &'a mut dyn FnMut() -> bool,
    stopped: bool,
}

impl<'a> Search<'a> {
    fn new(
        board: &Board,
        tables: &'a Tables,
        most_visits: u64,
        should_stop: &'a mut dyn FnMut() -> bool,
    ) -> Self {
        use std::array::from_fn;
        let mut slots = [[Slot::default(); 2]; 16];
        for (group, tiles) in (0..).zip(GROUPS) {
            for (index, &tile) in (0..).zip(tiles) {
                let slot = Slot { group, shift: 4 * index };
                slots[usize::from(tile)][0] = slot;
                slots[mirror(board.home(tile)) + 1][1] = slot;
            }
        }
        let onward = |place, before| {
            let mut places =
                Direction::ALL.iter().filter_map(|way| way.step(place, 4)).filter(|&to| to != before);
            from_fn(|_| places.next().map_or(NOWHERE, |to| to as u8))
        };
        Self {
            tables,
            tiles: from_fn(|place| board.tiles()[place]),
            slots,
            steps_home: from_fn(|tile| {
                from_fn(|place| steps_between(place, board.home(tile as u8), 4) as u8)
            }),
            onward: from_fn(|place| from_fn(|before| onward(place, before))),
            weight: MOVE,
            path: Vec::new(),
            visits: 0,
            most_visits,
            should_stop,
            stopped: false,
        }
    }

    fn node(&self, board: &Board) -> Node {
        let mut views = [View::default(); 2];
        for (side, view) in views.iter_mut().enumerate() {
            for (place, &tile) in board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != GAP) {
                let slot = self.slots[usize::from(tile)][side];
                view.placings[usize::from(slot.group)] |=
                    ([place, mirror(place)][side] as Placing) << slot.shift;
            }
            for group in 0..GROUPS.len() {
                view.detours[group] = self.tables.detours(group, view.placings[group]);
            }
        }
        Node { views, distance: board.distance() }
    }

    /// Whether the search is over: solved within what is left of the limit, or stopped.
    fn descend(&mut self, node: &Node, gap: u8, before: u8, left: u32) -> bool {
        if node.distance == 0 {
            return true;
        }
        self.visits += 1;
        if self.visits.is_multiple_of(VISITS_BETWEEN_CHECKS)
            && (self.visits >= self.most_visits || (self.should_stop)())
        {
            self.stopped = true;
            return true;
        }
        let left = left - MOVE;
        let to = usize::from(gap & 15);
        for place in self.onward[to][usize::from(before)].into_iter().take_while(|&place| place != NOWHERE) {
            let from = usize::from(place & 15);
            let tile = usize::from(self.tiles[from] & 15);
            let distance =
                node.distance + u32::from(self.steps_home[tile][to]) - u32::from(self.steps_home[tile][from]);
            let mut child = Node { distance, ..*node };
            let fits = [from ^ to, mirror(from ^ to)].into_iter().enumerate().all(|(side, change)| {
                let (view, slot) = (&mut child.views[side], self.slots[tile][side]);
                let group = usize::from(slot.group & 3);
                let placing = view.placings[group] ^ (change as Placing) << slot.shift;
                let detours = self.tables.detours(group, placing);
                let total = node.views[side].detours() + u32::from(detours) - u32::from(view.detours[group]);
                (view.placings[group], view.detours[group]) = (placing, detours);
                (distance + 2 * total) * self.weight <= left
            });
            if fits {
                self.tiles[to] = tile as u8;
                let over = self.descend(&child, place, gap, left);
                self.tiles[from] = tile as u8;
                if over {
                    self.path.push(place);
                    return true;
                }
            }
        }
        false
    }
}
