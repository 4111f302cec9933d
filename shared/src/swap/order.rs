//! The order of the pieces, kept as a linked list of their numbers.
//!
//! This is a requirement of the product: whether a piece is in its place is decided only by walking
//! this list from left to right, in [`Order::walk`]. Nothing else in the app may decide it.

use std::{collections::LinkedList, fmt, str::FromStr};

use crate::{
    game::Refusal,
    notation::{number, write_numbers},
    random::Random,
};

/// A piece's number, which is also the place where it belongs. Places run row by row from 0.
pub type Piece = u8;

/// One stop on the walk along the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stop {
    pub place: u8,
    pub piece: Piece,
    pub in_place: bool,
}

/// Each of the pieces `0..n` exactly once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order(LinkedList<Piece>);

impl Order {
    pub fn solved(pieces: u8) -> Self {
        Self((0..pieces).collect())
    }

    /// A uniformly random order of two or more pieces, other than the solved one.
    pub fn shuffled(pieces: u8, random: &mut Random) -> Self {
        let mut numbers: Vec<Piece> = (0..pieces).collect();
        loop {
            random.shuffle(&mut numbers);
            let order = Self(numbers.iter().copied().collect());
            if pieces < 2 || !order.is_solved() {
                return order;
            }
        }
    }

    /// Walks the list from left to right. A piece is in place when its number equals the steps taken to reach it.
    pub fn walk(&self) -> impl Iterator<Item = Stop> {
        self.0.iter().zip(0..=u8::MAX).map(|(&piece, place)| Stop { place, piece, in_place: piece == place })
    }

    pub fn stop(&self, place: u8) -> Option<Stop> {
        self.walk().nth(place.into())
    }

    pub fn pieces(&self) -> usize {
        self.0.len()
    }

    pub fn placed(&self) -> usize {
        self.walk().filter(|stop| stop.in_place).count()
    }

    pub fn is_solved(&self) -> bool {
        self.walk().all(|stop| stop.in_place)
    }

    /// The fewest swaps that put every piece in its place.
    ///
    /// Going from a place to where its piece belongs, and on from there, leads round in a ring. A ring of
    /// n places takes n − 1 swaps, and a swap that places a piece is always one of those.
    pub fn fewest_swaps(&self) -> u32 {
        let mut unvisited: Vec<Option<Stop>> =
            self.walk().map(|stop| Some(stop).filter(|stop| !stop.in_place)).collect();
        let mut swaps = 0;
        for start in 0..unvisited.len() {
            let (mut place, mut ring) = (start, 0_u32);
            while let Some(stop) = unvisited[place].take() {
                (place, ring) = (stop.piece.into(), ring + 1);
            }
            swaps += ring.saturating_sub(1);
        }
        swaps
    }

    /// Exchanges the pieces in two nodes of the list.
    pub(super) fn swap(&mut self, one: u8, other: u8) {
        let mut nodes = self.0.iter_mut().zip(0..=u8::MAX).filter(|(_, place)| [one, other].contains(place));
        if let (Some((first, _)), Some((second, _))) = (nodes.next(), nodes.next()) {
            std::mem::swap(first, second);
        }
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_numbers(f, &self.0.iter().copied().collect::<Vec<_>>())
    }
}

impl FromStr for Order {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let list = text.split(' ').map(number).collect::<Result<LinkedList<Piece>, _>>()?;
        let mut seen = vec![false; list.len()];
        for &piece in &list {
            match seen.get_mut(usize::from(piece)) {
                Some(seen @ false) => *seen = true,
                _ => return Err("A shuffle has each piece exactly once.".into()),
            }
        }
        Ok(Self(list))
    }
}
