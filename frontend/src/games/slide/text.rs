//! What players read in the sliding puzzle.

use shared::slide::{Board, Direction, GAP, Size, Tile};

use crate::{text::format::count, ui::grid};

pub const TITLE: &str = "Sliding puzzle";
pub const SHORT_TITLE: &str = "Slide";
pub const TAGLINE: &str = "Slide the tiles home, in as few moves as you can.";
pub const LEAD: &str = "Choose a picture, take a good look, and slide it back together.";
pub const DIFFICULTY: &str = "Difficulty";
/// In the order of [`Size::ALL`].
pub const SIZES: [&str; 6] = ["Easy 3×3", "Medium 4×4", "Hard 5×5", "6×6", "7×7", "8×8"];

pub const MOVE: &str = "move";
pub const MOVES: &str = "Moves";
pub const TIME: &str = "Time";
pub const BOARD: &str = "Sliding puzzle. The arrow keys slide a tile into the gap, and B reads the board.";
pub const LOOK: &str = "Take a good look…";
pub const BEGIN: &str = "Press a tile in the gap’s row or column, swipe, or use the arrow keys.";
pub const STUCK: &str = "Only a tile in the gap’s row or column can slide.";
pub const WHOLE: &str = "The picture is whole.";

pub const UNDO: &str = "Undo";
pub const REDO: &str = "Redo";
pub const HINT: &str = "Hint";
pub const SHOW: &str = "Show me";
pub const STOP: &str = "Stop";
pub const PEEK: &str = "Peek";
pub const THINKING: &str = "Looking for a solution…";
pub const NO_SOLUTION: &str = "The solver gave no answer. Reload the page and try again.";

pub const OPTIONS: &str = "Options";
pub const RESTART: &str = "Restart";
pub const RESHUFFLES: &str = "Restart and each difficulty bring a new shuffle.";
pub const RESTART_ASK: &str = "Start a new shuffle?";
pub const RESTART_DAILY: &str =
    "The daily board has one shuffle, the same for everyone. Your attempt at it is kept, to finish later.";
pub const RESTART_YES: &str = "New shuffle";
pub const NUMBERS: &str = "Numbers on the tiles";
pub const NUMBERS_HINT: &str = "Tiles that look alike always have them.";
pub const OTHER_PICTURE: &str = "Pictures";

pub const RESULT: &str = "Result";
pub const WON: &str = "Puzzle solved!";
pub const NO_COMPARISON: &str = "The solver is out of reach, so there is nothing to compare with.";

pub const SOLVED: &str = "Solved";
pub const FEWEST_MOVES: &str = "Fewest moves";
pub const AVERAGE_MOVES: &str = "Average moves";
pub const BEST_TIME: &str = "Best time";
pub const AVERAGE_TIME: &str = "Average time";

pub fn size(size: Size) -> &'static str {
    SIZES[size.side() - Size::ALL[0].side()]
}

pub fn restart_detail(moves: u32) -> String {
    format!("That gives up this board, and your {} on it.", count(moves, MOVE))
}

pub fn summary(moves: u32, time: &str) -> String {
    format!("{} in {time}", count(moves, MOVE))
}

pub fn progress(board: &Board) -> String {
    format!("{} of {} in place", board.placed(), board.tiles().len() - 1)
}

pub fn tile(position: &str, tile: Tile, home: bool) -> String {
    format!("{position}: tile {tile}{}", if home { ", in place" } else { "" })
}

fn way(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "up",
        Direction::Down => "down",
        Direction::Left => "left",
        Direction::Right => "right",
    }
}

pub fn slid(tile: Tile, direction: Direction, board: &Board) -> String {
    format!("{tile} {}. Gap: {}.", way(direction), grid::position(board.gap(), board.side()))
}

/// The whole board, to be spoken.
pub fn rows(board: &Board) -> String {
    let say = |(place, &tile): (usize, &Tile)| {
        let (row, column) = (place / board.side() + 1, place % board.side());
        let start = if column == 0 { format!("Row {row}: ") } else { String::new() };
        let name = if tile == GAP { "gap".into() } else { tile.to_string() };
        format!("{start}{name}{} ", if column + 1 == board.side() { '.' } else { ',' })
    };
    board.tiles().iter().enumerate().map(say).collect()
}

pub fn hint(tile: Tile, direction: Direction, left: usize, shortest: bool) -> String {
    let solution = if shortest { "The shortest solution" } else { "The best solution found" };
    format!("Slide tile {tile} {}. {solution} takes {}.", way(direction), count(left as u32, MOVE))
}

pub fn showing(shortest: bool) -> &'static str {
    if shortest { "Playing a shortest solution." } else { "Playing the best solution found." }
}

pub fn comparison(player: u32, solver: u32, shortest: bool, had_help: bool) -> String {
    let solution = if shortest { "The shortest solution" } else { "The solver’s solution" };
    let verdict = match player.abs_diff(solver) {
        _ if had_help => format!("With help, this game took {player}."),
        0 if shortest => return "Perfect: no solution is shorter than yours.".into(),
        0 => "Yours matched it.".into(),
        more if player > solver => format!("Yours took {more} more."),
        fewer => format!("You beat it by {fewer}!"),
    };
    format!("{solution} takes {}. {verdict}", count(solver, MOVE))
}
