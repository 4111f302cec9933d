//! Which messages tell of a move, a board and a solution.

use shared::slide::{Board, Direction, GAP, Tile};

use crate::{
    text::{format, t},
    ui::grid,
};

/// The key by which a message chooses its wording.
fn key(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "up",
        Direction::Down => "down",
        Direction::Left => "left",
        Direction::Right => "right",
    }
}

pub fn slid(tile: Tile, direction: Direction, board: &Board) -> String {
    t!("slide-slid", tile = tile, direction = key(direction), gap = grid::position(board.gap(), board.side()))
}

/// The whole board, to be spoken.
pub fn rows(board: &Board) -> String {
    let name = |&tile: &Tile| if tile == GAP { t!("slide-gap").into() } else { format::number(tile) };
    let row = |(index, tiles): (usize, &[Tile])| {
        let names: Vec<String> = tiles.iter().map(name).collect();
        t!("slide-row", row = index + 1, tiles = format::list(&names)) + " "
    };
    board.tiles().chunks(board.side()).enumerate().map(row).collect()
}

pub fn hint(tile: Tile, direction: Direction, left: usize, shortest: bool) -> String {
    let length = match shortest {
        true => t!("slide-shortest-takes", moves = left),
        false => t!("slide-best-found-takes", moves = left),
    };
    next_move(tile, direction) + " " + &length
}

pub fn next_move(tile: Tile, direction: Direction) -> String {
    t!("slide-hint-move", tile = tile, direction = key(direction))
}

pub fn comparison(player: u32, solver: u32, shortest: bool, had_help: bool) -> String {
    let verdict = match player.abs_diff(solver) {
        _ if had_help => t!("slide-took-with-help", moves = player),
        0 if shortest => return t!("slide-perfect").into(),
        0 => t!("slide-matched").into(),
        more if player > solver => t!("slide-took-more", moves = more),
        fewer => t!("slide-took-fewer", moves = fewer),
    };
    let length = match shortest {
        true => t!("slide-shortest-takes", moves = solver),
        false => t!("slide-solver-takes", moves = solver),
    };
    length + " " + &verdict
}
