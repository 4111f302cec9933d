//! A game small enough to be played many times in each history. Like the swap puzzle, it has a result
//! after its first level and can go on from there.

use std::{fmt, str::FromStr};

use shared::{
    daily,
    game::{Game, Millis, Order, Outcome, Refusal, Resources, Table},
    random::Random,
};

pub const LEVEL_MOVES: u32 = 3;
pub const ALL_MOVES: u32 = 2 * LEVEL_MOVES;

/// Any number is a legal move.
#[derive(Clone, PartialEq)]
pub struct Number(pub u32);

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Number {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        shared::notation::number(text).map(Self)
    }
}

#[derive(Clone, Default)]
pub struct Counting {
    moves: u32,
    outcome: Option<Outcome>,
}

const fn table(id: &'static str) -> Table {
    Table { id, mode: "", variant: "", order: Order::Fastest, race: false }
}

impl Game for Counting {
    const NAME: &'static str = "counting";
    const VERSION: u32 = 1;
    const TABLES: &'static [Table] = &[table("all")];
    const DAILY_TABLE: Table = table(daily::TABLE);

    type Settings = Number;
    type Deal = Number;
    type Move = Number;

    fn new(_: &Number) -> Self {
        Self::default()
    }

    fn daily(_: &mut Random) -> Number {
        Number(0)
    }

    fn rematch(&self) -> Number {
        Number(0)
    }

    fn deal(&self, _: &mut Random, _: &Resources) -> Result<Number, Refusal> {
        Ok(Number(0))
    }

    fn take_deal(&mut self, _: &Number) -> Result<(), Refusal> {
        Ok(())
    }

    fn apply(&mut self, step: &Number, at: Millis) -> Result<(), Refusal> {
        self.moves += 1;
        if self.moves.is_multiple_of(LEVEL_MOVES) {
            self.outcome =
                Some(Outcome { won: true, score: step.0 as i32, moves: self.moves, millis: at, reach: 0 });
        }
        Ok(())
    }

    fn clock_runs(&self) -> bool {
        !self.is_over()
    }

    fn is_over(&self) -> bool {
        self.moves == ALL_MOVES
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn tables(&self) -> Vec<&'static str> {
        self.outcome.map(|_| "all").into_iter().collect()
    }
}
