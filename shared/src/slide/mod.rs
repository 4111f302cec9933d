//! The sliding puzzle: push tiles into the gap until the picture is whole.

mod board;
pub(crate) mod coach;
mod notation;
mod plan;
pub mod rows;
pub mod series;
pub mod solver;

pub use board::{Board, Direction, GAP, Place, Tile};
pub use notation::{Move, Size};
pub use plan::Plan;

use crate::{
    coach::{Measure, Topic},
    daily,
    game::{Game, Millis, Order, Outcome, Progress, Refusal, Resources, Table},
    random::Random,
};

/// A shuffle whose tiles are fewer steps from home than this is too easy, and is drawn again.
pub const LEAST_DISTANCE: u32 = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slide {
    size: Size,
    board: Board,
    shuffle: Option<Board>,
    moves: u32,
    /// Where the gap was before each push, and before each undo. Pushing from there reverses it.
    done: Vec<Place>,
    undone: Vec<Place>,
    assisted: bool,
    won_at: Option<Millis>,
}

impl Slide {
    pub fn size(&self) -> Size {
        self.size
    }

    /// The board as it stands, which is the whole picture until the shuffle.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The board as it was dealt.
    pub fn shuffle(&self) -> Option<&Board> {
        self.shuffle.as_ref()
    }

    /// Each tile that a push moved counts as one. An undo takes its moves off again.
    pub fn moves(&self) -> u32 {
        self.moves
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty() && !self.is_over()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty() && !self.is_over()
    }
}

macro_rules! tables {
    ($($side:literal $mode:literal),+) => {
        &[$(
            Table { id: concat!("moves-", $side), mode: $mode, variant: "Fewest moves", order: Order::FewestMoves, race: false },
            Table { id: concat!("time-", $side), mode: $mode, variant: "Fastest", order: Order::Fastest, race: true },
        )+]
    };
}

impl Game for Slide {
    const NAME: &'static str = "slide";
    const VERSION: u32 = 1;
    const PAGES: &'static [&'static str] = &["speed"];
    const TOPICS: &'static [Topic] = &[Topic::OneTile, Topic::RowEnd, Topic::LastRows];
    const MEASURES: &'static [Measure] = &[Measure::Moves, Measure::Time, Measure::TileRate];
    const PICTURED: bool = true;
    const TABLES: &'static [Table] =
        tables![4 "Medium 4×4", 3 "Easy 3×3", 5 "Hard 5×5", 6 "6×6", 7 "7×7", 8 "8×8"];
    const DAILY_TABLE: Table =
        Table { id: daily::TABLE, mode: "Daily", variant: "", order: Order::FewestMoves, race: false };

    type Settings = Size;
    type Deal = Board;
    type Move = Move;

    fn new(&size: &Size) -> Self {
        Self {
            size,
            board: Board::solved(size),
            shuffle: None,
            moves: 0,
            done: Vec::new(),
            undone: Vec::new(),
            assisted: false,
            won_at: None,
        }
    }

    fn daily(_: &mut Random) -> Size {
        Size::default()
    }

    fn rematch(&self) -> Size {
        self.size
    }

    fn deal(&self, random: &mut Random, _: &Resources) -> Result<Board, Refusal> {
        loop {
            let board = Board::random(self.size, random);
            if board.distance() >= LEAST_DISTANCE {
                return Ok(board);
            }
        }
    }

    fn take_deal(&mut self, board: &Board) -> Result<(), Refusal> {
        if self.shuffle.is_some() {
            return Err("The tiles are shuffled already.".into());
        }
        if board.side() != self.size.side() || board.distance() < LEAST_DISTANCE {
            return Err("That is not a shuffle of this size.".into());
        }
        self.board = board.clone();
        self.shuffle = Some(board.clone());
        Ok(())
    }

    fn apply(&mut self, step: &Move, at: Millis) -> Result<(), Refusal> {
        if !self.clock_runs() {
            return Err("The picture is whole.".into());
        }
        let gap = self.board.gap();
        match *step {
            Move::Push(tile) => {
                self.moves += self.board.push(tile)?;
                self.done.push(gap);
                self.undone.clear();
            }
            Move::Undo => {
                let place = self.done.pop().ok_or("There is nothing to undo.")?;
                self.moves -= self.board.move_gap(place);
                self.undone.push(gap);
                self.assisted = true;
            }
            Move::Redo => {
                let place = self.undone.pop().ok_or("There is nothing to redo.")?;
                self.moves += self.board.move_gap(place);
                self.done.push(gap);
            }
        }
        self.won_at = self.board.is_solved().then_some(at);
        Ok(())
    }

    /// Only a turn between a row and a column takes time: a held key or one push moves a whole line.
    fn least_millis(&self, step: &Move) -> Millis {
        let (side, gap) = (self.size.side(), self.board.gap());
        let (&Move::Push(tile), Some(&before)) = (step, self.done.last()) else { return 0 };
        let mut pushed = self.board.clone();
        let in_gaps_row = |place: Place| place / side == gap / side;
        let turns = pushed.push(tile).is_ok() && in_gaps_row(pushed.gap()) != in_gaps_row(before);
        if turns { 10 } else { 0 }
    }

    fn clock_runs(&self) -> bool {
        self.shuffle.is_some() && !self.is_over()
    }

    fn is_over(&self) -> bool {
        self.won_at.is_some()
    }

    fn outcome(&self) -> Option<Outcome> {
        let reach = self.size.side() as u32;
        self.won_at.map(|millis| Outcome { won: true, score: 0, moves: self.moves, millis, reach })
    }

    fn tables(&self) -> Vec<&'static str> {
        let side = self.size.to_string();
        Self::TABLES.iter().map(|table| table.id).filter(|id| self.is_over() && id.ends_with(&side)).collect()
    }

    fn assisted(&self) -> bool {
        self.assisted
    }

    fn progress(&self) -> Progress {
        let at_first = self.shuffle.as_ref().map_or(0, Board::distance);
        Progress { gained: at_first as i32 - self.board.distance() as i32, setbacks: 0 }
    }

    fn goal(&self) -> Option<i32> {
        Some(self.shuffle.as_ref().map_or(0, Board::distance) as i32)
    }
}
