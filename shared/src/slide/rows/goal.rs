//! The goals of solving row by row, in their order.

use crate::slide::{Board, Place, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A tile that can go home alone.
    Tile,
    /// The last two tiles of a row.
    RowEnd,
    /// The two tiles of one column of the last two rows.
    Column,
    /// The last three tiles.
    Corner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub kind: Kind,
    /// Of a pair, the tile that is parked first. Otherwise the lowest.
    pub first: Tile,
    /// Of a pair, the other. Otherwise the same.
    pub second: Tile,
    side: usize,
}

impl Goal {
    pub fn all(side: usize) -> Vec<Self> {
        let tile = |row: usize, column: usize| (row * side + column + 1) as Tile;
        let goal = |kind, first, second| Self { kind, first, second, side };
        let last = side - 2;
        let mut goals = Vec::new();
        for row in 0..last {
            goals.extend((0..last).map(|column| goal(Kind::Tile, tile(row, column), tile(row, column))));
            goals.push(goal(Kind::RowEnd, tile(row, last), tile(row, last + 1)));
        }
        goals.extend((0..last).map(|column| goal(Kind::Column, tile(last + 1, column), tile(last, column))));
        goals.push(goal(Kind::Corner, tile(last, last), tile(last, last)));
        goals
    }

    /// How many goals a board has reached, counting from the first until one is not.
    pub fn reached(board: &Board) -> usize {
        let is_home = |tile: Tile| board.tiles()[board.home(tile)] == tile;
        Self::all(board.side()).iter().take_while(|goal| goal.tiles().into_iter().all(is_home)).count()
    }

    /// The lowest first.
    pub fn tiles(self) -> Vec<Tile> {
        match self.kind {
            Kind::Tile => vec![self.first],
            Kind::RowEnd => vec![self.first, self.second],
            Kind::Column => vec![self.second, self.first],
            Kind::Corner => vec![self.first, self.first + 1, self.first + self.side as Tile],
        }
    }

    /// Where the second tile of a pair waits: under its home, or to the right of it.
    pub fn waiting_place(self) -> Option<Place> {
        let home = usize::from(self.second) - 1;
        match self.kind {
            Kind::RowEnd => Some(home + self.side),
            Kind::Column => Some(home + 1),
            Kind::Tile | Kind::Corner => None,
        }
    }
}
