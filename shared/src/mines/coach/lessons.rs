//! Small boards that need one pattern and nothing else.
//!
//! A random board is played as far as single numbers go. It is taken if it is stuck there, the pattern is
//! there, no easier one offers a way round it, and single numbers clear the rest once it has been used.

use catalogue::message;

use super::{moments, topic_of};
use crate::{
    coach::{Drill, Sentence, Topic},
    game::Game,
    mines::{
        Cell, Deal, Face, Grid, Layout, Mines, Move, Phase, Position, Settings,
        hint::{Rule, Way},
    },
    random::{Random, Seed},
    record::Action,
};

const ATTEMPTS: usize = 20_000;
const SIDE: usize = 7;
const GRID: Grid = Grid::new(SIDE, SIDE);

pub fn drill(topic: Topic, seed: Seed) -> Option<Drill> {
    // A small board that needs several numbers and no pattern is too rare to deal at once.
    let topic = if topic == Topic::SeveralNumbers { Topic::Reduced } else { topic };
    if !Topic::LESSONS.contains(&topic) {
        return None;
    }
    let mut random = Random::new(seed, 0);
    (0..ATTEMPTS).find_map(|_| {
        let (layout, start) = draw(topic, &mut random);
        attempt(topic, &layout, start, seed)
    })
}

/// The mines, and the first cell. The plain patterns lie along a wall, so their mines keep to one side.
fn draw(topic: Topic, random: &mut Random) -> (Layout, Cell) {
    let (rows, fewest) = match topic {
        Topic::OneTwoOne | Topic::OneTwoTwoOne => (3, 3),
        Topic::OneOne | Topic::OneTwo => (3, 5),
        _ => (5, 7),
    };
    let mut sites: Vec<Cell> = (0..rows * SIDE).collect();
    random.shuffle(&mut sites);
    sites.truncate(fewest + random.below(3) as usize);
    // The two mines of a line are laid on purpose, since chance seldom does it.
    let in_wall = GRID.cell(1, random.below(SIDE as u32 - 2) as usize);
    match topic {
        Topic::OneTwoOne => sites.extend([in_wall, in_wall + 2]),
        Topic::OneTwoTwoOne => sites.extend([in_wall, in_wall + 1]),
        _ => {}
    }
    let quarter_turns = random.below(4);
    let turned =
        |cell: Cell| (0..quarter_turns).fold(cell, |cell, _| GRID.cell(cell % SIDE, SIDE - 1 - cell / SIDE));
    let mines: Vec<Cell> = sites.into_iter().map(turned).collect();
    (Layout::new(GRID, |cell| mines.contains(&cell)), turned(GRID.cell(SIDE - 1, SIDE / 2)))
}

/// A game with the actions that led to it.
#[derive(Clone)]
struct Board {
    game: Mines,
    actions: Vec<Action>,
}

impl Board {
    fn play(&mut self, step: Move) {
        if self.game.apply(&step, 0).is_ok() {
            self.actions.push(Action::Move(step.to_string()));
        }
    }

    /// Flags and chords for as long as single numbers allow it.
    fn play_simple_moves(&mut self) {
        loop {
            let before = self.actions.len();
            self.game.forced_flags().into_iter().for_each(|cell| self.play(Move::Flag(cell)));
            (0..GRID.cells()).for_each(|cell| self.play(Move::Chord(cell)));
            if self.actions.len() == before {
                return;
            }
        }
    }
}

/// `None` unless the position needs the topic's pattern.
fn way_by(topic: Topic, position: &Position, mines: usize) -> Option<Way> {
    let pairs = Way::pairs(position, mines);
    let way = match topic {
        // A hint would show the longer line that most 1-2s on a small board are part of.
        Topic::OneTwo => pairs.iter().find(|pair| topic_of(pair) == topic)?.clone(),
        _ => Way::first(position, mines).filter(|way| topic_of(way) == topic)?,
    };
    let is_way_round = |pair: &Way| match topic {
        Topic::OneTwo | Topic::OneTwoOne | Topic::OneTwoTwoOne => pair.key.rule == Rule::Shared,
        Topic::Reduced => topic_of(pair) != topic,
        _ => false,
    };
    (!pairs.iter().any(is_way_round)).then_some(way)
}

fn attempt(topic: Topic, layout: &Layout, start: Cell, seed: Seed) -> Option<Drill> {
    let settings = Settings::custom(GRID, layout.mines(), false).ok()?;
    let mut board = Board { game: Mines::new(&settings), actions: Vec::new() };
    board.play(Move::Reveal(start));
    board.game.take_deal(&Deal::of(layout)).ok()?;
    board.actions.push(Action::Deal(Deal::of(layout).to_string()));
    if topic != Topic::OneNumber {
        board.play_simple_moves();
    }
    if board.game.phase() != Phase::Playing {
        return None;
    }
    let way = way_by(topic, &board.game.position(), layout.mines())?;

    let mut after = board.clone();
    for &mine in way.key.mines.iter().chain(&way.key.given) {
        if after.game.faces()[mine] == Face::Covered {
            after.play(Move::Flag(mine));
        }
    }
    way.key.safe.iter().for_each(|&cell| after.play(Move::Reveal(cell)));
    after.play_simple_moves();
    if after.game.phase() != Phase::Won {
        return None;
    }
    let (advice, mut sentences) = moments::explain(&board.game, &way)?;
    sentences.extend(way.is_simple.then(|| message!("lesson-why-dotted")));
    let task = moments::task(&board.game, &way, Vec::new());
    let record = Drill::record(Mines::NAME, settings.to_string(), seed, board.actions);
    Some(Drill::new(
        record,
        topic,
        task,
        moments::better(advice),
        sentences.into_iter().map(Sentence::from).collect(),
    ))
}
