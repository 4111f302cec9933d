//! The relaxed mode: one picture in any number of pieces, with no points to lose and no tables.

use super::{Move, Order};
use crate::{
    cause::Cause,
    coach::{Measure, Topic},
    daily,
    game::{self, Game, Millis, Outcome, Progress, Refusal, Resources, Table},
    pictures::Cut,
    random::Random,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Relaxed {
    cut: Cut,
    /// Whole until the shuffle.
    order: Order,
    shuffled: bool,
    moves: u32,
    won_at: Option<Millis>,
}

impl Relaxed {
    pub fn cut(&self) -> Cut {
        self.cut
    }

    pub fn order(&self) -> &Order {
        &self.order
    }

    pub fn is_shuffled(&self) -> bool {
        self.shuffled
    }

    pub fn moves(&self) -> u32 {
        self.moves
    }

    /// `None` if the piece at a place may be chosen.
    pub fn why_not_choose(&self, place: u8) -> Option<Cause> {
        match self.order.stop(place) {
            _ if !self.shuffled => Some(Cause::NotShuffled),
            _ if self.is_over() => Some(Cause::GameOver),
            None => Some(Cause::NoSuchPiece),
            Some(stop) => stop.in_place.then_some(Cause::PieceLocked),
        }
    }

    /// Where a piece lies and where it belongs: the chosen piece, or else the one for the first wrong place.
    pub fn hint(&self, chosen: Option<u8>) -> Option<[u8; 2]> {
        let loose = || self.order.walk().filter(|stop| !stop.in_place);
        let first_wrong = loose().next()?.place;
        let chosen = loose().find(|stop| Some(stop.place) == chosen);
        let stop = chosen.or_else(|| loose().find(|stop| stop.piece == first_wrong))?;
        Some([stop.place, stop.piece])
    }
}

impl Game for Relaxed {
    const NAME: &'static str = "swap-relaxed";
    const VERSION: u32 = 1;
    const TOPICS: &'static [Topic] = &[Topic::FindPiece];
    const MEASURES: &'static [Measure] = &[Measure::Accuracy];
    const PICTURED: bool = true;
    const TABLES: &'static [Table] = &[];
    /// Nothing enters it. Its order decides a challenge.
    const DAILY_TABLE: Table =
        Table { id: daily::TABLE, mode: "Daily", variant: "", order: game::Order::FewestMoves, race: false };

    type Settings = Cut;
    type Deal = Order;
    type Move = Move;

    fn new(&cut: &Cut) -> Self {
        Self { cut, order: Order::solved(cut.pieces() as u8), shuffled: false, moves: 0, won_at: None }
    }

    fn daily(_: &mut Random) -> Cut {
        Cut::default()
    }

    fn rematch(&self) -> Cut {
        self.cut
    }

    /// No piece begins in its place, so that even six pieces are a puzzle. About one shuffle in three is such.
    fn deal(&self, random: &mut Random, _: &Resources) -> Result<Order, Refusal> {
        loop {
            let order = Order::shuffled(self.cut.pieces() as u8, random);
            if order.placed() == 0 {
                return Ok(order);
            }
        }
    }

    fn take_deal(&mut self, order: &Order) -> Result<(), Refusal> {
        if self.shuffled {
            return Err("The pieces are shuffled already.".into());
        }
        if order.pieces() != self.order.pieces() || order.placed() > 0 {
            return Err("That is not a shuffle of these pieces.".into());
        }
        (self.order, self.shuffled) = (order.clone(), true);
        Ok(())
    }

    fn apply(&mut self, step: &Move, at: Millis) -> Result<(), Refusal> {
        let &Move::Swap(one, other) = step else { return Err("This mode has no levels.".into()) };
        if let Some(cause) = self.why_not_choose(one).or(self.why_not_choose(other)) {
            return Err(cause.into());
        }
        if one == other {
            return Err("A piece cannot swap with itself.".into());
        }
        self.order.swap(one, other);
        self.moves += 1;
        self.won_at = self.order.is_solved().then_some(at);
        Ok(())
    }

    /// No screen shows it. It gives a replay its pace.
    fn clock_runs(&self) -> bool {
        self.shuffled && !self.is_over()
    }

    fn is_over(&self) -> bool {
        self.won_at.is_some()
    }

    fn outcome(&self) -> Option<Outcome> {
        let reach = self.cut.pieces() as u32;
        self.won_at.map(|millis| Outcome { won: true, score: 0, moves: self.moves, millis, reach })
    }

    fn tables(&self) -> Vec<&'static str> {
        Vec::new()
    }

    fn progress(&self) -> Progress {
        Progress { gained: if self.shuffled { self.order.placed() as i32 } else { 0 }, setbacks: 0 }
    }

    fn goal(&self) -> Option<i32> {
        Some(self.cut.pieces() as i32)
    }

    fn usual_settings(_: &mut Random) -> Cut {
        Cut::square(5)
    }
}
