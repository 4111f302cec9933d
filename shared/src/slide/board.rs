//! A square of tiles with one gap, which can always be solved.

use std::{fmt, str::FromStr};

use super::Size;
use crate::{
    game::Refusal,
    notation::{number, serde_as_text, write_numbers},
    random::Random,
};

/// A tile's number, from 1. It belongs at the place before its number.
pub type Tile = u8;
/// Places run row by row from 0.
pub type Place = usize;

/// What stands for the gap among the tiles. It belongs at the last place.
pub const GAP: Tile = 0;

/// The way that a tile slides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The next place this way on a board of a side, unless the edge is there.
    pub fn step(self, place: Place, side: usize) -> Option<Place> {
        match self {
            Self::Up => place.checked_sub(side),
            Self::Down => (place + side < side * side).then_some(place + side),
            Self::Left => (!place.is_multiple_of(side)).then(|| place - 1),
            Self::Right => (place % side + 1 < side).then_some(place + 1),
        }
    }
}

/// The rows plus the columns between two places.
pub(super) fn steps_between(one: Place, other: Place, side: usize) -> u32 {
    ((one / side).abs_diff(other / side) + (one % side).abs_diff(other % side)) as u32
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    side: usize,
    tiles: Vec<Tile>,
    gap: Place,
}

impl Board {
    /// The largest side whose tiles a [`Tile`] can number.
    pub const MAX_SIDE: usize = 16;

    pub fn solved(size: Size) -> Self {
        let side = size.side();
        Self::unchecked(side, (1..(side * side) as Tile).chain([GAP]).collect())
    }

    /// Uniform over the solvable boards.
    pub fn random(size: Size, random: &mut Random) -> Self {
        let mut tiles = Self::solved(size).tiles;
        loop {
            random.shuffle(&mut tiles);
            let board = Self::unchecked(size.side(), tiles);
            if board.is_solvable() {
                return board;
            }
            tiles = board.tiles;
        }
    }

    /// The board with these numbers, row by row, or what is wrong with them.
    pub fn new(numbers: &[u32]) -> Result<Self, Refusal> {
        let malformed = |cause: String| Err(format!("The board is malformed: {cause}.").into());
        let count = numbers.len();
        let Some(side) = (2..=Self::MAX_SIDE).find(|side| side * side == count) else {
            return malformed(format!(
                "a square board has 4, 9, 16 and so on up to 256 numbers, not {count}"
            ));
        };
        for (place, &tile) in numbers.iter().enumerate() {
            if tile >= count as u32 {
                return malformed(format!(
                    "{tile} is not one of the tiles 1 to {}, or 0 for the gap",
                    count - 1
                ));
            }
            if numbers[..place].contains(&tile) {
                return malformed(format!("{tile} is there twice"));
            }
        }
        let board = Self::unchecked(side, numbers.iter().map(|&tile| tile as Tile).collect());
        if !board.is_solvable() {
            return Err("The board is unsolvable: sliding would always leave two tiles exchanged.".into());
        }
        Ok(board)
    }

    pub(super) fn unchecked(side: usize, tiles: Vec<Tile>) -> Self {
        let gap = tiles.iter().position(|&tile| tile == GAP).unwrap_or(0);
        Self { side, tiles, gap }
    }

    /// A move exchanges two places and takes the gap one step, so the parity of the order and that
    /// of the gap's distance from home change together. Every board on which they agree can be solved.
    fn is_solvable(&self) -> bool {
        let homes: Vec<Place> = self.tiles.iter().map(|&tile| self.home(tile)).collect();
        let inversions: usize =
            (0..homes.len()).map(|at| homes[..at].iter().filter(|&&home| home > homes[at]).count()).sum();
        inversions % 2 == steps_between(self.gap, self.home(GAP), self.side) as usize % 2
    }

    pub fn side(&self) -> usize {
        self.side
    }

    /// Row by row, with [`GAP`] for the gap.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub fn gap(&self) -> Place {
        self.gap
    }

    pub fn home(&self, tile: Tile) -> Place {
        usize::from(tile).checked_sub(1).unwrap_or(self.tiles.len() - 1)
    }

    pub fn place_of(&self, tile: Tile) -> Option<Place> {
        self.tiles.iter().position(|&other| other == tile)
    }

    /// The Manhattan distance: the steps from each tile to its home, added up.
    pub fn distance(&self) -> u32 {
        let tiles = self.tiles.iter().enumerate().filter(|&(_, &tile)| tile != GAP);
        tiles.map(|(place, &tile)| steps_between(place, self.home(tile), self.side)).sum()
    }

    /// How many tiles are at home.
    pub fn placed(&self) -> usize {
        self.tiles.iter().enumerate().filter(|&(place, &tile)| usize::from(tile) == place + 1).count()
    }

    pub fn is_solved(&self) -> bool {
        self.tiles.iter().enumerate().all(|(place, &tile)| self.home(tile) == place)
    }

    /// The tile next to the gap that can slide this way.
    pub fn tile_sliding(&self, direction: Direction) -> Option<Tile> {
        direction.opposite().step(self.gap, self.side).map(|place| self.tiles[place])
    }

    /// The tile at the edge that would push all the others this way.
    pub fn last_tile_sliding(&self, direction: Direction) -> Option<Tile> {
        let behind = |&place: &Place| direction.opposite().step(place, self.side);
        std::iter::successors(behind(&self.gap), behind).last().map(|place| self.tiles[place])
    }

    /// The way that a tile would slide, if it is in the gap's row or column.
    pub fn direction_of(&self, tile: Tile) -> Option<Direction> {
        self.direction_from(self.place_of(tile).filter(|_| tile != GAP)?)
    }

    fn direction_from(&self, place: Place) -> Option<Direction> {
        if place / self.side == self.gap / self.side {
            Some(if place < self.gap { Direction::Right } else { Direction::Left })
        } else if place % self.side == self.gap % self.side {
            Some(if place < self.gap { Direction::Down } else { Direction::Up })
        } else {
            None
        }
    }

    /// Slides a tile one step towards the gap, with those between them. Gives how many tiles moved.
    pub fn push(&mut self, tile: Tile) -> Result<u32, Refusal> {
        let place = self.place_of(tile).filter(|_| tile != GAP).ok_or("There is no such tile.")?;
        self.direction_from(place).ok_or("Only a tile in the gap's row or column can slide.")?;
        Ok(self.move_gap(place))
    }

    /// Walks the gap to a place in its row or column. Gives how many tiles moved.
    pub(super) fn move_gap(&mut self, place: Place) -> u32 {
        let stride = if place / self.side == self.gap / self.side { 1 } else { self.side };
        let steps = steps_between(place, self.gap, self.side);
        for _ in 0..steps {
            let next = if place < self.gap { self.gap - stride } else { self.gap + stride };
            self.tiles.swap(self.gap, next);
            self.gap = next;
        }
        steps
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_numbers(f, &self.tiles)
    }
}

impl FromStr for Board {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        Self::new(&text.split(' ').map(number).collect::<Result<Vec<u32>, _>>()?)
    }
}

serde_as_text!(Board);
