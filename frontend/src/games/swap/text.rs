//! What players read in the swap puzzle.

use crate::text::format::{count, signed};

pub const TITLE: &str = "Swap puzzle";
pub const SHORT_TITLE: &str = "Swap";
pub const TAGLINE: &str = "Swap pieces until your own photo is whole again.";
pub const LEAD: &str = "Choose a picture. A swap that places a piece scores +5, any other −10.";
pub const MODE: &str = "Mode";
pub const MODES: [&str; 3] = ["Classic", "Survival", "Daily"];
pub const MODE_HINTS: [&str; 2] =
    ["Start at 0. The score may go negative.", "Start at 30. At 0 the run is over."];
pub const TOP_SCORES: &str = "Top scores";

pub const NAME_TITLE: &str = "Who is playing?";
pub const NAME: &str = "Your name";
pub const NAME_HINT: &str = "It is shown with your score to everyone who plays here.";
pub const NAME_SKIP: &str = "Skip";
pub const START: &str = "Start";

pub const BOARD: &str = "Puzzle board";
pub const SCORE: &str = "Score";
pub const MOVES: &str = "Moves";
pub const TIME: &str = "Time";
pub const LEVEL: &str = "Level";
pub const SHUFFLE: &str = "Shuffle";
pub const PEEK: &str = "Peek";
pub const ZOOM: &str = "Zoom";
pub const SCORES: &str = "Scores";
pub const RESULT: &str = "Result";

pub const WHOLE: &str = "Have a good look, then press Shuffle.";
pub const NOTHING_IN_PLACE: &str = "No piece landed in its place. Shuffle again to start.";
pub const READY: &str = "Choose a piece, then the one to swap it with.";
pub const CHOSEN: &str = "Now choose where it belongs.";

pub const START_OVER: &str = "Start over?";
pub const START_OVER_DETAIL: &str =
    "Shuffling now starts a new run from the first level. Levels that you have finished stay in the table.";
pub const START_OVER_DAILY: &str = "The daily board has one shuffle, the same for everyone. Starting over begins a Classic run, and keeps your daily attempt to finish later.";
pub const START_OVER_YES: &str = "Start over";

pub const LEVEL_DONE: &str = "Picture complete!";
pub const ALL_DONE: &str = "Every level complete!";
pub const STOPPED: &str = "Well played!";
pub const OUT_OF_POINTS: &str = "Out of points";
pub const RUN_STANDS: &str = "These figures are from your last finished level, and they stand.";
pub const STOP: &str = "Stop here";
pub const OTHER_PICTURE: &str = "New picture";

pub const RUNS: &str = "Runs";
pub const BEST_SCORE: &str = "Best score";
pub const AVERAGE_SCORE: &str = "Average score";
pub const BEST_LEVEL: &str = "Best level";

pub fn grid(side: u32) -> String {
    if side == 0 { "–".into() } else { format!("{side}×{side}") }
}

pub fn go_on(side: u8) -> String {
    format!("Go on to {}", grid(side.into()))
}

pub fn out_of_points(score: i32) -> String {
    format!("Your score fell to {}. A Survival run ends at 0 or below.", signed(score))
}

pub fn level_done(grid: &str) -> String {
    format!("{grid} finished")
}

pub fn progress(placed: usize, pieces: usize) -> String {
    format!("{placed} of {pieces} in place")
}

pub fn summary(score: i32, moves: u32) -> String {
    format!("{} points in {}", signed(score), count(moves, "move"))
}

pub fn piece(position: &str, number: u32, locked: bool) -> String {
    format!("{position}: piece {number}{}", if locked { ", in place" } else { "" })
}

pub fn scored(points: &str, score: i32) -> String {
    format!("{points}. Score {}.", signed(score))
}
