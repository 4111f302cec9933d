//! The boards that a game went through, less those that an undo took back.

use crate::{
    game::Millis,
    play::{Illegal, Play},
    record::{Action, Record},
    slide::{Board, Move, Slide, rows::Goal},
};

pub struct Point {
    /// The event that led here, and its time.
    pub event: usize,
    pub at: Millis,
    /// The time since the deal or the move before that event, even one that was taken back.
    pub wait: Millis,
    pub board: Board,
    /// What the game's counter showed.
    pub moves: u32,
    /// How many goals the board has reached.
    pub reached: usize,
}

pub struct Path {
    /// The shuffle first.
    pub points: Vec<Point>,
    pub had_help: bool,
}

impl Path {
    pub fn of(record: &Record) -> Result<Self, Illegal> {
        let mut play = Play::<Slide>::rewound(record)?;
        let (mut points, mut moved_at) = (Vec::new(), 0);
        for (index, event) in record.events.iter().enumerate() {
            play.push(event.clone()).map_err(|reason| Illegal::Event { index, reason })?;
            let (board, moves) = (play.game().board().clone(), play.game().moves());
            let wait = event.at - moved_at;
            match &event.action {
                Action::Pause(_) | Action::Hint => continue,
                Action::Move(text) if text.parse() == Ok(Move::Undo) => drop(points.pop()),
                _ => points.push(Point {
                    event: index,
                    at: event.at,
                    wait,
                    reached: Goal::reached(&board),
                    board,
                    moves,
                }),
            }
            moved_at = event.at;
        }
        Ok(Self { points, had_help: play.had_help() })
    }

    /// The indexes of the shuffle and of each point that reached more goals than any before it.
    pub fn advances(&self) -> Vec<usize> {
        let mut most = None;
        let is_advance = |&index: &usize| {
            let reached = Some(self.points[index].reached);
            let is_more = reached > most;
            most = most.max(reached);
            is_more
        };
        (0..self.points.len()).filter(is_advance).collect()
    }

    /// The first and the last point of each row, and of the last two rows, as far as they were finished.
    pub fn stages(&self) -> Vec<[&Point; 2]> {
        let Some(shuffle) = self.points.first() else { return Vec::new() };
        let side = shuffle.board.side();
        // A row has a goal for each of its tiles but the last, and the last two rows have as many.
        let ends =
            (0..side).map_while(|stage| self.points.iter().find(|point| point.reached >= stage * (side - 1)));
        ends.collect::<Vec<_>>().windows(2).map(|pair| [pair[0], pair[1]]).collect()
    }
}
