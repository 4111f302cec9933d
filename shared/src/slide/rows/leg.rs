//! One leg of a solution: a few tiles go to given places, and all other tiles count as alike.

use std::collections::VecDeque;

use super::Part;
use crate::slide::{Board, Direction, GAP, Place, Tile, board::steps_between};

/// How many ways are followed side by side.
const WIDTH: usize = 24;
/// A step that a tile has yet to go costs about so many moves.
const MOVES_A_STEP: usize = 3;
/// Two tiles can be brought into any order within so many steps of a corner.
const NEAR: u32 = 3;
const UNREACHED: u16 = u16::MAX;

/// A tile that is slid, with the number of the goal and the part of it that this is for.
pub type Slide = (Tile, (usize, Part));

/// A board on its way to being solved.
#[derive(Clone)]
pub struct Walk {
    pub board: Board,
    pub slides: Vec<Slide>,
}

impl From<Board> for Walk {
    fn from(board: Board) -> Self {
        Self { board, slides: Vec::new() }
    }
}

impl Walk {
    /// Lower for the more promising.
    fn outlook(&self) -> usize {
        let (board, side) = (&self.board, self.board.side());
        let tiles = board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != GAP);
        let steps = |(place, &tile): (Place, &Tile)| steps_between(place, board.home(tile), side) as usize;
        self.slides.len() + MOVES_A_STEP * tiles.map(steps).sum::<usize>()
    }
}

pub struct Leg {
    label: (usize, Part),
    side: usize,
    /// Each tile with its place.
    tiles: Vec<(Tile, Place)>,
    /// Where the gap may go.
    places: Vec<Place>,
    gap_goal: Option<Place>,
    /// The tiles of the whole goal. A walk that happens to bring them all home has no need of the rest.
    goal: Vec<Tile>,
}

impl Leg {
    pub fn new(label: (usize, Part), goal: Vec<Tile>, locked: &[bool], tiles: &[(Tile, Place)]) -> Self {
        let places = (0..locked.len()).filter(|&place| !locked[place]).collect();
        Self { label, side: locked.len().isqrt(), tiles: tiles.to_vec(), places, gap_goal: None, goal }
    }

    /// The tiles at these places stay where they are.
    pub fn leaving(mut self, places: &[Place]) -> Self {
        self.places.retain(|place| !places.contains(place));
        self
    }

    pub fn staying_near(mut self, corner: Place) -> Self {
        self.places.retain(|&place| steps_between(place, corner, self.side) <= NEAR);
        self
    }

    pub fn until_gap_is_near(self, corner: Place) -> Self {
        Self { gap_goal: Some(corner), ..self }
    }

    /// Takes each walk to the end of the leg by its shortest ways, and keeps the most promising.
    pub fn walk(&self, walks: Vec<Walk>) -> Vec<Walk> {
        let (mut arrived, walks): (Vec<_>, Vec<_>) =
            walks.into_iter().partition(|walk| self.is_done(&walk.board));
        if walks.is_empty() {
            return arrived;
        }
        let table = Table::new(self);
        let mut by_distance: Vec<Vec<Walk>> = Vec::new();
        for walk in walks {
            let Some(distance) = table.distance(&walk.board) else { continue };
            by_distance.resize(by_distance.len().max(distance + 1), Vec::new());
            by_distance[distance].push(walk);
        }
        while let Some(walks) = by_distance.pop() {
            let (done, walks): (Vec<_>, Vec<_>) =
                walks.into_iter().partition(|walk| self.is_done(&walk.board));
            arrived.extend(done);
            let distance = by_distance.len().saturating_sub(1);
            for walk in most_promising(walks) {
                for tile in Direction::ALL.into_iter().filter_map(|way| walk.board.tile_sliding(way)) {
                    let mut board = walk.board.clone();
                    if board.push(tile).is_ok() && table.distance(&board) == Some(distance) {
                        by_distance[distance]
                            .push(Walk { board, slides: [&walk.slides[..], &[(tile, self.label)]].concat() });
                    }
                }
            }
        }
        most_promising(arrived)
    }

    fn is_done(&self, board: &Board) -> bool {
        self.goal.iter().all(|&tile| board.tiles()[board.home(tile)] == tile)
            || (self.tiles.iter().all(|&(tile, place)| board.tiles()[place] == tile)
                && self.gap_may_end_at(board.gap()))
    }

    fn gap_may_end_at(&self, gap: Place) -> bool {
        self.gap_goal.is_none_or(|corner| steps_between(gap, corner, self.side) <= NEAR)
    }
}

fn most_promising(mut walks: Vec<Walk>) -> Vec<Walk> {
    walks.sort_by_cached_key(|walk| (walk.outlook(), walk.board.tiles().to_vec()));
    walks.dedup_by(|one, other| one.board == other.board);
    walks.truncate(WIDTH);
    walks
}

/// The moves that a leg takes from each arrangement of its tiles and the gap, found backwards from its end.
///
/// An arrangement is a number whose digits are indexes into the leg's places: the gap's is the lowest.
struct Table<'a> {
    leg: &'a Leg,
    index_of: Vec<Option<usize>>,
    distances: Vec<u16>,
}

impl<'a> Table<'a> {
    fn new(leg: &'a Leg) -> Self {
        let base = leg.places.len();
        let mut index_of = vec![None; leg.side * leg.side];
        leg.places.iter().enumerate().for_each(|(index, &place)| index_of[place] = Some(index));
        let mut table =
            Self { leg, index_of, distances: vec![UNREACHED; base.pow(leg.tiles.len() as u32 + 1)] };
        let neighbours: Vec<Vec<usize>> = (leg.places.iter())
            .map(|&place| {
                Direction::ALL
                    .into_iter()
                    .filter_map(|way| table.index_of[way.step(place, leg.side)?])
                    .collect()
            })
            .collect();

        let ends: Vec<Place> = leg.tiles.iter().map(|&(_, place)| place).collect();
        let gaps = leg.places.iter().filter(|&gap| !ends.contains(gap) && leg.gap_may_end_at(*gap));
        let mut queue: VecDeque<usize> = gaps.filter_map(|&gap| table.arrangement(gap, &ends)).collect();
        queue.iter().for_each(|&end| table.distances[end] = 0);
        while let Some(from) = queue.pop_front() {
            let gap = from % base;
            for &next_gap in &neighbours[gap] {
                let mut to = from - gap + next_gap;
                let mut unit = base;
                for _ in &leg.tiles {
                    if from / unit % base == next_gap {
                        to = to - next_gap * unit + gap * unit;
                    }
                    unit *= base;
                }
                if table.distances[to] == UNREACHED {
                    table.distances[to] = table.distances[from] + 1;
                    queue.push_back(to);
                }
            }
        }
        table
    }

    fn arrangement(&self, gap: Place, tiles: &[Place]) -> Option<usize> {
        let mut digits = tiles.iter().rev().chain([&gap]).map(|&place| self.index_of[place]);
        digits.try_fold(0, |number, digit| Some(number * self.leg.places.len() + digit?))
    }

    /// `None` if the leg cannot be walked from this board.
    fn distance(&self, board: &Board) -> Option<usize> {
        let tiles: Vec<Place> =
            self.leg.tiles.iter().map(|&(tile, _)| board.place_of(tile)).collect::<Option<_>>()?;
        let distance = self.distances[self.arrangement(board.gap(), &tiles)?];
        (distance != UNREACHED).then_some(distance.into())
    }
}
