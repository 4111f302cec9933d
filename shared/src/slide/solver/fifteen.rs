//! Shortest solutions of the 4x4 board: IDA* on the pattern databases.
//!
//! The board mirrored in its main diagonal takes as many moves as the board itself, so the tables
//! are read for both and the higher bound counts. A first search that overrates the bound finds a
//! short solution quickly. That is the answer if time runs out, and it often spares the exact
//! search its last and longest round.

use std::array::from_fn;

use super::patterns::{GROUP_BITS, GROUPS, Placing, Tables};
use crate::slide::{Board, Direction, GAP, Place, Tile, board::steps_between};

/// A move costs this much, so that the bound can be weighted in whole numbers.
const MOVE: u32 = 8;
/// The weights of the bound, one search each. The last one is exact.
const WEIGHTS: [u32; 3] = [14, 10, MOVE];
const VISITS_BETWEEN_CHECKS: u64 = 1 << 14;
const TRIED_BITS: u32 = 16;
const NOWHERE: Place = 16;

/// The places that the gap goes through, and whether they are proved to be the fewest.
/// `None` if the search was stopped before it had any solution.
pub fn solve(
    board: &Board,
    tables: &Tables,
    most_visits: u64,
    should_stop: &mut dyn FnMut() -> bool,
) -> Option<(Vec<Place>, bool)> {
    let mut search = Search::new(board, tables, most_visits, should_stop);
    let start = search.start(board);
    let mut best: Option<Vec<Place>> = None;
    for weight in WEIGHTS {
        search.weight = weight;
        search.tried.fill(0);
        let mut limit = start.bound() * weight;
        while best.as_ref().is_none_or(|best| weight > MOVE || limit < best.len() as u32 * MOVE) {
            if search.descend(&start, NOWHERE, limit) {
                if search.stopped {
                    return best.map(|path| (path, false));
                }
                let path: Vec<Place> = search.path.drain(..).rev().collect();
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

/// A board as the tables see it, plain and mirrored.
#[derive(Clone, Copy, Default)]
struct Node {
    /// The groups' placings side by side.
    placings: [u64; 2],
    /// A byte for each group.
    detours: [u32; 2],
    distance: u32,
    gap: u32,
}

impl Node {
    fn bound(&self) -> u32 {
        // The product's top byte is the sum of the four.
        let [plain, mirrored] = self.detours.map(|bytes| bytes.wrapping_mul(0x0101_0101) >> 24);
        self.distance + 2 * plain.max(mirrored)
    }

    /// Changes the bits of a tile's place in one view, and reads its group's detours anew.
    #[inline(always)]
    fn shift(&mut self, view: usize, slot: Slot, change: Place, tables: &Tables) {
        let group = u32::from(slot.group);
        self.placings[view] ^= (change as u64) << slot.shift;
        let placing = (self.placings[view] >> (group * GROUP_BITS)) as Placing & ((1 << GROUP_BITS) - 1);
        let others = self.detours[view] & !(0xff << (8 * group));
        self.detours[view] = others | u32::from(tables.detours(group, placing)) << (8 * group);
    }
}

/// Where a view keeps a tile's place.
#[derive(Clone, Copy, Default)]
struct Slot {
    group: u8,
    shift: u8,
}

/// The places that the gap can go on to.
#[derive(Clone, Copy, Default)]
struct Onward {
    places: [u8; 4],
    count: u8,
}

struct Search<'a> {
    tables: &'a Tables,
    tiles: [Tile; 16],
    /// By tile, for each view.
    slots: [[Slot; 2]; 16],
    /// By tile and place.
    steps_home: [[u8; 16]; 16],
    /// By the gap's place and its place before.
    onward: [[Onward; 17]; 16],
    weight: u32,
    /// Boards searched lately, each with what was left of the limit then.
    tried: Vec<u64>,
    /// The solution, last move first.
    path: Vec<Place>,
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
        let mut slots = [[Slot::default(); 2]; 16];
        for (group, tiles) in (0..).zip(GROUPS) {
            for (index, &tile) in (0..).zip(tiles) {
                let slot = Slot { group, shift: group * GROUP_BITS as u8 + 4 * index };
                slots[usize::from(tile)][0] = slot;
                slots[mirror(board.home(tile)) + 1][1] = slot;
            }
        }
        let onward = |gap, before| {
            let mut onward = Onward::default();
            for place in Direction::ALL.iter().filter_map(|way| way.step(gap, 4)).filter(|&to| to != before) {
                onward.places[usize::from(onward.count)] = place as u8;
                onward.count += 1;
            }
            onward
        };
        Self {
            tables,
            tiles: from_fn(|place| board.tiles()[place]),
            slots,
            steps_home: from_fn(|tile| {
                from_fn(|place| steps_between(place, board.home(tile as Tile), 4) as u8)
            }),
            onward: from_fn(|gap| from_fn(|before| onward(gap, before))),
            weight: MOVE,
            tried: vec![0; 1 << TRIED_BITS],
            path: Vec::new(),
            visits: 0,
            most_visits,
            should_stop,
            stopped: false,
        }
    }

    fn start(&self, board: &Board) -> Node {
        let mut node = Node { distance: board.distance(), gap: board.gap() as u32, ..Node::default() };
        for (place, &tile) in board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != GAP) {
            node.shift(0, self.slots[usize::from(tile)][0], place, self.tables);
            node.shift(1, self.slots[usize::from(tile)][1], mirror(place), self.tables);
        }
        node
    }

    /// Whether another way has reached this board with as much left. If not, this one is noted.
    fn was_tried(&mut self, node: &Node, left: u32) -> bool {
        // An odd factor loses nothing, so the index and the rest together name the board exactly.
        let key = node.placings[0].wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let entry = &mut self.tried[(key >> (64 - TRIED_BITS)) as usize];
        let this = key << TRIED_BITS | u64::from(left);
        let tried = *entry >> TRIED_BITS == this >> TRIED_BITS && *entry >= this;
        if !tried {
            *entry = this;
        }
        tried
    }

    /// Whether the search is over: solved within what is left of the limit, or stopped.
    fn descend(&mut self, node: &Node, before: Place, left: u32) -> bool {
        if node.distance == 0 {
            return true;
        }
        // Only with a detour to spare is there enough below a board to pay for the look-up.
        if left >= node.bound() * self.weight + 2 * MOVE && self.was_tried(node, left) {
            return false;
        }
        self.visits += 1;
        if self.visits.is_multiple_of(VISITS_BETWEEN_CHECKS)
            && (self.visits >= self.most_visits || (self.should_stop)())
        {
            self.stopped = true;
            return true;
        }
        // The masks below change no value; they spare the bounds checks.
        let (gap, left) = (node.gap as usize & 15, left - MOVE);
        let Onward { places, count } = self.onward[gap][before];
        // All children are rated before any is entered, and without a branch on what the tables
        // say, so that the processor waits for all their cache misses at once.
        let mut children = [Node::default(); 4];
        let mut fitting = 0_u32;
        for (index, (child, place)) in children.iter_mut().zip(places).take(count.into()).enumerate() {
            let place = usize::from(place & 15);
            let tile = usize::from(self.tiles[place] & 15);
            let steps = &self.steps_home[tile];
            let distance = node.distance + u32::from(steps[gap]) - u32::from(steps[place]);
            let mut moved = Node { distance, gap: place as u32, ..*node };
            moved.shift(0, self.slots[tile][0], place ^ gap, self.tables);
            moved.shift(1, self.slots[tile][1], mirror(place ^ gap), self.tables);
            fitting |= u32::from(moved.bound() * self.weight <= left) << index;
            *child = moved;
        }
        while fitting != 0 {
            let child = &children[fitting.trailing_zeros() as usize & 3];
            fitting &= fitting - 1;
            let place = child.gap as usize & 15;
            self.tiles[gap] = self.tiles[place];
            let over = self.descend(child, gap, left);
            self.tiles[place] = self.tiles[gap];
            if over {
                self.path.push(place);
                return true;
            }
        }
        false
    }
}
