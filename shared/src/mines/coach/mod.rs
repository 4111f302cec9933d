//! Minesweeper's coach.

mod lessons;
mod moments;
mod study;

use super::{
    Cell, Face, Mines, Move,
    hint::{Shape, Way},
};
use crate::{
    coach::{Coach, Drill, Review, Task, Topic},
    game::Resources,
    play::{Illegal, Play},
    random::Seed,
    record::Record,
};

pub struct MinesCoach;

impl Coach for MinesCoach {
    fn study(&self, record: &Record, _: &Resources) -> Result<Review, Illegal> {
        study::review(record)
    }

    fn fresh(&self, _: &str, topic: Topic, seed: Seed, _: &Resources) -> Option<Drill> {
        lessons::drill(topic, seed)
    }

    /// The first cells that are opened decide. A lucky guess is a miss.
    fn judge(&self, drill: &Drill, played: &Record) -> Option<bool> {
        let Task::OpenSafe { safe, .. } = &drill.task else { return None };
        let mut play = Play::<Mines>::resume(&drill.record).ok()?;
        for text in drill.moves_in(played) {
            let step = text.parse().ok()?;
            match &opened_by(play.game(), step)[..] {
                [] => play.apply(&step, drill.record.clock).ok()?,
                cells => return Some(cells.iter().all(|cell| safe.contains(cell))),
            }
        }
        None
    }
}

/// The cells that a legal move opens itself, without those that a blank adds.
fn opened_by(game: &Mines, step: Move) -> Vec<Cell> {
    match step {
        Move::Reveal(cell) => vec![cell],
        Move::Chord(cell) => game
            .settings()
            .grid()
            .around(cell)
            .filter(|&near| game.faces().get(near) == Some(&Face::Covered))
            .collect(),
        Move::Flag(_) | Move::Finish => Vec::new(),
    }
}

fn topic_of(way: &Way) -> Topic {
    match way.pattern {
        None if way.is_simple => Topic::OneNumber,
        None => Topic::SeveralNumbers,
        Some(pattern) if pattern.reduced => Topic::Reduced,
        Some(pattern) => match pattern.shape {
            Shape::OneOne => Topic::OneOne,
            Shape::OneTwo => Topic::OneTwo,
            Shape::OneTwoOne => Topic::OneTwoOne,
            Shape::OneTwoTwoOne => Topic::OneTwoTwoOne,
            Shape::MineCount => Topic::MineCount,
        },
    }
}

/// Whether a safe cell is a blank, or a number that no blank would uncover.
fn counts_for_bbbv(game: &Mines, cell: Cell) -> bool {
    let is_blank = |cell: Cell| game.layout().number(cell) == Some(0);
    is_blank(cell) || !game.settings().grid().around(cell).any(is_blank)
}
