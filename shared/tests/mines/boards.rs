//! Boards, games and positions for the tests to play on.

use shared::{
    game::Game,
    mines::{Cell, Deal, Face, Grid, Layout, Mines, Move, Position, Settings},
    random::{Random, Seed},
};

fn cells(text: &str) -> (Grid, Vec<u8>) {
    let rows: Vec<&str> = text.split_whitespace().collect();
    (Grid::new(rows[0].len(), rows.len()), rows.concat().into_bytes())
}

pub fn layout(text: &str) -> Layout {
    let (grid, cells) = cells(text);
    Layout::new(grid, |cell| cells[cell] == b'*')
}

pub fn position(text: &str) -> Position {
    let (grid, cells) = cells(text);
    Position { grid, numbers: cells.iter().map(|&cell| (cell != b'?').then(|| cell - b'0')).collect() }
}

pub fn started(layout: &Layout, start: Cell) -> Mines {
    let mut game = Mines::new(&Settings::custom(layout.grid(), layout.mines(), false).unwrap());
    game.apply(&Move::Reveal(start), 0).unwrap();
    game.take_deal(&Deal::of(layout)).unwrap();
    game
}

pub fn drawn(game: &Mines) -> String {
    let symbol = |face: &Face| match *face {
        Face::Covered => '?',
        Face::Flag => 'F',
        Face::Number(number) => char::from(b'0' + number),
        Face::RightFlag => 'R',
        Face::WrongFlag => 'W',
        Face::MissedMine => '*',
        Face::Exploded => 'X',
    };
    let rows = game.faces().chunks(game.settings().grid().columns);
    rows.map(|row| row.iter().map(symbol).collect()).collect::<Vec<String>>().join(" ")
}

/// Mines and revealed cells strewn at random, each with a chance in percent.
pub fn strewn(grid: Grid, mines: u32, revealed: u32, seed: u64) -> (Layout, Position) {
    let mut random = Random::new(Seed(seed), 0);
    let is_mine: Vec<bool> = (0..grid.cells()).map(|_| random.below(100) < mines).collect();
    let layout = Layout::new(grid, |cell| is_mine[cell]);
    let numbers = (0..grid.cells()).map(|cell| layout.number(cell).filter(|_| random.below(100) < revealed));
    let position = Position { grid, numbers: numbers.collect() };
    (layout, position)
}

/// The text of a file among the outside samples.
pub fn sample(name: &str) -> String {
    let folder = std::env::var_os("PUZZLEBOX_SAMPLES").expect("PUZZLEBOX_SAMPLES is set");
    std::fs::read_to_string(std::path::Path::new(&folder).join("mines").join(name)).unwrap()
}
