//! The sliding puzzle's coach. It measures a game by the goals of solving row by row.

mod best;
mod path;
mod study;

use catalogue::{Message, message};

use super::{
    Board, Size, Slide, Tile,
    rows::{self, Goal, Kind},
};
use crate::{
    coach::{Better, Coach, Details, Drill, Review, Task, Topic},
    game::{Game, Resources},
    play::{Illegal, Play},
    random::{Random, Seed},
    record::{Action, Record},
};

/// A fresh drill takes at least so many moves.
const LEAST_MOVES: usize = 6;
const ATTEMPTS: usize = 100;

pub struct SlideCoach;

impl Coach for SlideCoach {
    fn study(&self, record: &Record, _: &Resources) -> Result<Review, Illegal> {
        Ok(study::review(&path::Path::of(record)?))
    }

    fn finish(&self, record: &Record, review: &mut Review) {
        if let (Ok(path), Details::Slide(stages)) = (path::Path::of(record), &mut review.details) {
            for (row, (stage, [start, _])) in stages.iter_mut().zip(path.stages()).enumerate() {
                stage.best = best::way(&start.board, row);
            }
        }
    }

    /// A 4×4 that the coach has solved up to a goal of the topic.
    fn fresh(&self, _: &str, topic: Topic, seed: Seed, resources: &Resources) -> Option<Drill> {
        let (size, mut random) = (Size::default(), Random::new(seed, 0));
        let goals = Goal::all(size.side());
        (0..ATTEMPTS).find_map(|_| {
            let shuffle = Slide::new(&size).deal(&mut random, resources).ok()?;
            let before = random.below(goals.len() as u32) as usize;
            let slides = (topic_of(goals[before]) == topic).then(|| rows::walk(&shuffle, before).tiles())?;
            let mut board = shuffle.clone();
            slides.iter().try_for_each(|&tile| board.push(tile).map(drop)).ok()?;
            let next =
                Next::on(&board).filter(|next| next.topic == topic && next.tiles.len() >= LEAST_MOVES)?;
            let moves = slides.iter().map(|tile| Action::Move(tile.to_string()));
            let actions = [Action::Deal(shuffle.to_string())].into_iter().chain(moves);
            let record = Drill::record(Slide::NAME, size.to_string(), seed, actions);
            Some(Drill::new(record, topic, next.task(), next.better(), vec![next.answer().into()]))
        })
    }

    fn judge(&self, drill: &Drill, played: &Record) -> Option<bool> {
        let Task::BringHome { moves, .. } = drill.task else { return None };
        let (start, now) = (Play::<Slide>::resume(&drill.record).ok()?, Play::<Slide>::resume(played).ok()?);
        let made = now.game().moves().saturating_sub(start.game().moves());
        let is_reached = Goal::reached(now.game().board()) > Goal::reached(start.game().board());
        (is_reached || made >= moves).then_some(is_reached && made <= moves)
    }
}

fn topic_of(goal: Goal) -> Topic {
    match goal.kind {
        Kind::Tile => Topic::OneTile,
        Kind::RowEnd => Topic::RowEnd,
        Kind::Column | Kind::Corner => Topic::LastRows,
    }
}

/// A board's next goal, and the coach's way to it.
struct Next {
    goal: Vec<Tile>,
    topic: Topic,
    tiles: Vec<Tile>,
}

impl Next {
    fn on(board: &Board) -> Option<Self> {
        rows::next_goal(board).map(|(goal, tiles)| Self { goal: goal.tiles(), topic: topic_of(goal), tiles })
    }

    /// It allows a third more moves than the coach takes, and at least one slip.
    fn task(&self) -> Task {
        let moves = self.tiles.len() + (self.tiles.len() / 3).max(2);
        Task::BringHome { goal: self.goal.clone(), moves: moves as u32 }
    }

    fn better(&self) -> Better {
        Better::Slides { goal: self.goal.clone(), tiles: self.tiles.clone() }
    }

    fn answer(&self) -> Message {
        message!("moment-slide-way", tiles = self.goal.len(), moves = self.tiles.len(), tile = self.tiles[0])
    }
}
