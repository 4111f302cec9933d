//! Brings a board's top row and left column home with a beam search.
//!
//! Of all the boards one move on, only the most promising are kept. A board is promising when the
//! tiles of that ring are near home and the gap is near one that is not, and also, with less weight,
//! when the other tiles have drifted homewards. Boards with the same ring tiles and gap in the same
//! places count as one and are never visited twice, which keeps the beam varied and pushes it out
//! of dead ends.

use std::{
    collections::HashSet,
    hash::{BuildHasherDefault, Hasher},
};

use crate::{
    random::{Random, Seed},
    slide::{Board, Direction, GAP, Place, Tile, board::steps_between},
};

/// The width that the beam shrinks to when it is told to stop.
const HURRIED_WIDTH: usize = 150;
/// Above this side a whole ring has too many dead ends, so the row goes first and then the column.
const LARGEST_RING: usize = 8;

/// What a tile costs for each step from home, and for the square of its straight distance, which
/// makes the search fetch far tiles first. Tuned on random boards of sides 5 to 12.
const TARGET_COSTS: (u32, u32) = (15, 5);
const OTHER_COSTS: (u32, u32) = (3, 2);
/// For each step from the gap to the nearest target that is not home.
const GAP_COST: u32 = 10;

/// The width at which a whole board, whose solution grows with the cube of its side, takes about
/// the same work at any size.
pub fn width(side: usize) -> usize {
    (800_000 / side.pow(3)).min(4_000)
}

/// The places that the gap goes through.
pub fn solve_ring(board: &Board, width: usize, should_stop: &mut dyn FnMut() -> bool) -> Vec<Place> {
    let side = board.side();
    let row: Vec<Tile> = (0..side).map(|home| home as Tile + 1).collect();
    let column: Vec<Tile> = (1..side).map(|row| (row * side) as Tile + 1).collect();
    let stages =
        if side > LARGEST_RING { vec![(row, 0), (column, side)] } else { vec![([row, column].concat(), 0)] };
    let (mut board, mut path) = (board.clone(), Vec::new());
    for (targets, first_free) in stages {
        let stage = Stage::new(&board, targets, first_free);
        // A beam can get lost. A wide enough one is a breadth-first search, which cannot.
        let mut widening = 1;
        let found = loop {
            let mut width = || if should_stop() { HURRIED_WIDTH } else { width } * widening;
            match stage.search(&board, &mut width) {
                Some(found) => break found,
                None => widening *= 2,
            }
        };
        for &place in &found {
            board.move_gap(place);
        }
        path.extend(found);
    }
    path
}

/// The tiles to bring home, with what the search looks up about them.
struct Stage {
    cells: usize,
    targets: Vec<Tile>,
    /// By tile: its index among the targets.
    slots: Vec<Option<u8>>,
    /// By place: where the gap may go from there.
    neighbours: Vec<Vec<u8>>,
    /// By two places.
    steps: Vec<u8>,
    /// By tile and place.
    costs: Vec<u32>,
    /// By tile and place: random for the targets and the gap, and 0 for the others.
    keys: Vec<u64>,
    /// The most moves that a search may take before it counts as lost.
    patience: usize,
}

/// A board of the beam, told as a move from one in the layer before.
#[derive(Clone, Copy)]
struct Candidate {
    key: u64,
    /// The tiles' costs, and those together with the gap's.
    cost: u32,
    rating: u32,
    parent: u32,
    gap: u8,
    astray: u8,
}

impl Stage {
    fn new(board: &Board, targets: Vec<Tile>, first_free: Place) -> Self {
        let (side, cells) = (board.side(), board.tiles().len());
        let pairs = || (0..cells).flat_map(|one| (0..cells).map(move |other| (one, other)));
        let slots: Vec<Option<u8>> = (0..cells)
            .map(|tile| targets.iter().position(|&target| usize::from(target) == tile).map(|slot| slot as u8))
            .collect();
        let cost = |(tile, place): (usize, Place)| {
            let home = board.home(tile as Tile);
            let steps = steps_between(place, home, side);
            let square = ((place / side).abs_diff(home / side).pow(2)
                + (place % side).abs_diff(home % side).pow(2)) as u32;
            let (per_step, per_square) = if slots[tile].is_some() { TARGET_COSTS } else { OTHER_COSTS };
            if tile == usize::from(GAP) { 0 } else { per_step * steps + per_square * square }
        };
        let mut random = Random::new(Seed(0), 0);
        let key = |(tile, _): (usize, Place)| match slots[tile] {
            None if tile != usize::from(GAP) => 0,
            _ => u64::from(random.next_u32()) << 32 | u64::from(random.next_u32()),
        };
        let neighbours = |place| {
            let places = Direction::ALL.iter().filter_map(|way| way.step(place, side));
            places.filter(|&to| to >= first_free).map(|to| to as u8).collect()
        };
        Self {
            cells,
            patience: 6 * side * targets.len() + 40,
            neighbours: (0..cells).map(neighbours).collect(),
            steps: pairs().map(|(one, other)| steps_between(one, other, side) as u8).collect(),
            costs: pairs().map(cost).collect(),
            keys: pairs().map(key).collect(),
            targets,
            slots,
        }
    }

    fn search(&self, board: &Board, width: &mut dyn FnMut() -> usize) -> Option<Vec<Place>> {
        // Each board of a layer is its tiles by place, then the places of the targets.
        let stride = self.cells + self.targets.len();
        let mut boards = board.tiles().to_vec();
        boards.extend(self.targets.iter().filter_map(|&tile| board.place_of(tile)).map(|place| place as u8));
        let mut layer = vec![self.start(board)];
        let mut seen: HashSet<u64, BuildHasherDefault<Unhashed>> =
            layer.iter().map(|start| start.key).collect();
        let mut trail: Vec<Vec<(u32, u8)>> = Vec::new();
        let (mut candidates, mut next_layer, mut next_boards) = (Vec::new(), Vec::new(), Vec::new());
        while !layer.is_empty() && trail.len() < self.patience {
            if let Some(done) = layer.iter().position(|candidate| candidate.astray == 0) {
                return Some(retrace(&trail, done));
            }
            candidates.clear();
            for ((parent, from), board) in (0..).zip(&layer).zip(boards.chunks_exact(stride)) {
                let before = trail.len().checked_sub(2).map(|depth| trail[depth][from.parent as usize].1);
                let places =
                    self.neighbours[usize::from(from.gap)].iter().filter(|&&place| Some(place) != before);
                candidates.extend(places.map(|&place| self.moved(from, parent, board, place)));
            }
            // Sorting numbers that hold the rating and the index is quicker than sorting candidates.
            let mut order: Vec<u64> = (0..)
                .zip(&candidates)
                .map(|(index, candidate)| u64::from(candidate.rating) << 32 | index)
                .collect();
            order.sort_unstable();
            let best = order.iter().map(|&entry| candidates[entry as u32 as usize]);
            next_layer.clear();
            next_layer.extend(best.filter(|candidate| seen.insert(candidate.key)).take(width()));
            next_boards.clear();
            for candidate in &next_layer {
                let (parent, start) = (candidate.parent as usize, next_boards.len());
                next_boards.extend_from_slice(&boards[parent * stride..][..stride]);
                let (board, gap) = (&mut next_boards[start..], layer[parent].gap);
                board.swap(gap.into(), candidate.gap.into());
                if let Some(slot) = self.slots[usize::from(board[usize::from(gap)])] {
                    board[self.cells + usize::from(slot)] = gap;
                }
            }
            trail.push(next_layer.iter().map(|candidate| (candidate.parent, candidate.gap)).collect());
            std::mem::swap(&mut layer, &mut next_layer);
            std::mem::swap(&mut boards, &mut next_boards);
        }
        None
    }

    fn start(&self, board: &Board) -> Candidate {
        let entries =
            board.tiles().iter().enumerate().map(|(place, &tile)| usize::from(tile) * self.cells + place);
        Candidate {
            key: entries.clone().fold(0, |key, entry| key ^ self.keys[entry]),
            cost: entries.map(|entry| self.costs[entry]).sum(),
            rating: 0,
            parent: 0,
            gap: board.gap() as u8,
            astray: self.targets.iter().filter(|&&tile| board.tiles()[board.home(tile)] != tile).count()
                as u8,
        }
    }

    /// The candidate in which the gap has gone on to a place.
    fn moved(&self, from: &Candidate, parent: u32, board: &[u8], place: u8) -> Candidate {
        let (old, new) = (usize::from(place), usize::from(from.gap));
        let tile = usize::from(board[old]);
        let entry = tile * self.cells;
        let cost = from.cost + self.costs[entry + new] - self.costs[entry + old];
        let steps = &self.steps[old * self.cells..][..self.cells];
        let (mut astray, mut nearest) = (0, u8::MAX);
        for (&target, &at) in self.targets.iter().zip(&board[self.cells..]) {
            let at = if at == place { from.gap } else { at };
            let away = at != target - 1;
            astray += u8::from(away);
            nearest = nearest.min(if away { steps[usize::from(at)] } else { u8::MAX });
        }
        Candidate {
            key: from.key ^ self.keys[entry + old] ^ self.keys[entry + new] ^ self.keys[old] ^ self.keys[new],
            cost,
            // Finished boards come first, and among them the one whose other tiles lie best.
            rating: if astray == 0 { cost / 64 } else { cost + GAP_COST * u32::from(nearest) },
            parent,
            gap: place,
            astray,
        }
    }
}

/// The gap's places on the way to a board of the last layer.
fn retrace(trail: &[Vec<(u32, u8)>], mut index: usize) -> Vec<Place> {
    let mut path = Vec::new();
    for layer in trail.iter().rev() {
        let (parent, gap) = layer[index];
        path.push(gap.into());
        index = parent as usize;
    }
    path.reverse();
    path
}

/// For keys that are random already.
#[derive(Default)]
struct Unhashed(u64);

impl Hasher for Unhashed {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash << 8 | u64::from(byte));
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }
}
