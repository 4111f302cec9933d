//! What players read on Minesweeper's screens. The sentences of hints are in `shared::mines::explanation`.

use shared::{
    game::Outcome,
    mines::{
        Face, Grid, Settings,
        explanation::{Mark, percent},
    },
};

use super::{board::highlight::Highlight, mode::Tool};
use crate::text::format::{count, hundredths};

pub const TITLE: &str = "Minesweeper";
pub const SHORT_TITLE: &str = "Mines";
pub const TAGLINE: &str = "Clear the field by logic alone. No guessing needed.";
pub const LEAD: &str = "Uncover every safe cell. The numbers tell you where the mines are.";

pub const NEW_GAME: &str = "New game";
pub const BEST_TIMES: &str = "Best times";
pub const STATISTICS: &str = "Statistics";
pub const HELP: &str = "Help";
pub const NO_GUESS: &str = "No-guess boards";
pub const NO_GUESS_HINT: &str = "Logic alone clears every board. Off, mines lie at random.";
pub const FLAG_FIRST: &str = "Flag first";
pub const FLAG_FIRST_HINT: &str = "A tap flags or unflags, and a long press reveals.";
pub const SMALL_CELLS: &str = "The cells will be small";
pub const SMALL_CELLS_DETAIL: &str = "On this screen they may be hard to hit. You can pinch or press Zoom to enlarge the board, and drag to move it.";
pub const PLAY_ANYWAY: &str = "Play anyway";

pub const CUSTOM_BOARD: &str = "Custom board";
pub const CUSTOM_LEAD: &str = "Up to 50×50. Custom games stay out of the scores and statistics.";
pub const COLUMNS: &str = "Columns";
pub const ROWS: &str = "Rows";
pub const DIFFICULTY: &str = "Share of mines";
pub const DIFFICULTIES: [&str; 4] = ["Easy", "Medium", "Difficult", "Exact"];
pub const BAD_COLUMNS: &str = "Type the columns as a whole number from 1 to 50.";
pub const BAD_ROWS: &str = "Type the rows as a whole number from 1 to 50.";
pub const BAD_MINES: &str = "Type the mines as a whole number, 1 or more.";
pub const START: &str = "Start";

pub const BOARD: &str = "Minefield";
pub const MINES: &str = "Mines";
pub const TIME: &str = "Time";
pub const MOVES: &str = "Moves";
pub const STATUS: &str = "Status";
pub const READY: &str = "Ready";
pub const PLAYING: &str = "Playing";
pub const WON: &str = "Won";
pub const LOST: &str = "Lost";
pub const FLAG_MODE: &str = "Flag mode";
pub const REVEAL: &str = "Reveal";
pub const FLAG: &str = "Flag";
pub const HINT: &str = "Hint";
pub const HINT_TOO_EARLY: &str = "No hint is needed yet: the first cell is always safe.";
pub const ZOOM: &str = "Zoom";
pub const FINISH: &str = "Finish";
pub const FINISH_WRONG_FLAG: &str = "The hint shows a wrong flag, so finishing now loses the game.";
pub const FINISH_ASK: &str = "Finish now?";
pub const RESET: &str = "Reset";
pub const RESET_ASK: &str = "Start a new game?";
pub const RESET_DETAIL: &str = "This one will be given up.";
pub const RESET_DAILY_DETAIL: &str =
    "The daily board will wait among your saved games. Paused for more than a minute, it is not ranked.";
pub const DEALING: &str = "Laying the mines…";

pub const NO_BOARD: &str = "No board without a guess was found";
pub const NO_BOARD_DETAIL: &str = "With this many mines in this space, every board that was tried from this cell \
    needed a guess. Fewer mines, or a start in a corner, may work.";
pub const CHANGE_BOARD: &str = "Change the board";
pub const ANOTHER_CELL: &str = "Try another cell";
pub const PLAY_RANDOM: &str = "Play a random board";

pub const RESULT: &str = "Result";
pub const WON_TITLE: &str = "Field cleared!";
pub const LOST_TITLE: &str = "Not this time";
pub const RETRY: &str = "Retry";
pub const RETRY_UNRANKED: &str = "Retry, unranked";
pub const CLEARED: &str = "Cleared";
pub const BBBV: &str = "3BV";
pub const BBBV_RATE: &str = "3BV/s";
pub const EFFICIENCY: &str = "Efficiency";

pub const PLAYED: &str = "Games played";
pub const WIN_RATE: &str = "Win rate";
pub const AVERAGE_WIN: &str = "Average win";
pub const UNCOVERED: &str = "Cells uncovered";

pub const TUTORIAL: &str = "Tutorial";
pub const SKIP: &str = "Skip";
pub const PREVIOUS: &str = "Back";
pub const NEXT: &str = "Next";
pub const DONE: &str = "Done";
pub const LESSONS: [(&str, &str); 5] = [
    (
        "Uncover the safe cells",
        "Tap a cell to reveal it. The first is always safe. Reveal every cell that is not a mine, and you win.",
    ),
    (
        "Numbers count mines",
        "A number says how many of the cells around it are mines. The circled 1 touches only one covered cell, so that red cell is a mine.",
    ),
    (
        "Reveal or flag",
        "This button sets what a tap does: reveal a cell, or flag it as a mine. Holding or right-clicking a cell does the other.",
    ),
    (
        "Let flags work for you",
        "The circled 1 has its mine flagged, so the ticked cell is safe. Tap a number that has all its flags to open the rest.",
    ),
    (
        "Hint and Finish",
        "Hint explains the next step, but leaves the game unranked. Finish ends the game early: you win only if your flags lie exactly on the mines. Press Done to play.",
    ),
];

pub fn page(page: u32, pages: u32) -> String {
    format!("{page} of {pages}")
}

pub fn sides(grid: Grid) -> String {
    format!("{}×{}", grid.columns, grid.rows)
}

pub fn mines(mines: usize) -> String {
    count(mines as u32, "mine")
}

pub fn size(grid: Grid, count: usize) -> String {
    format!("{}, {}", sides(grid), mines(count))
}

pub fn mode(settings: Settings) -> String {
    match settings.preset() {
        Some(preset) => preset.name.into(),
        None => format!("Custom {}", size(settings.grid(), settings.mines())),
    }
}

pub fn table(settings: Settings) -> String {
    format!("{}, {} boards", mode(settings), if settings.no_guess() { "no-guess" } else { "random" })
}

pub fn best(time: &str) -> String {
    format!("Best {time}")
}

pub fn cleared(percent: usize) -> String {
    format!("{percent}% cleared")
}

pub fn summary(outcome: &Outcome) -> String {
    match outcome.won {
        true => format!("Cleared in {}", hundredths(outcome.millis)),
        false => format!("Lost after {}", count(outcome.reach, "cell")),
    }
}

pub fn opening(settings: Settings, tool: Tool, unranked: bool) -> String {
    let verb = if tool == Tool::Flag { "Hold or right-click" } else { "Reveal" };
    let cell = if settings.start().is_some() { "the marked cell" } else { "any cell" };
    let board = match settings.no_guess() {
        _ if unranked => "This game is not ranked.",
        true => "You will never need to guess.",
        false => "The mines lie at random.",
    };
    format!("{verb} {cell} to start. {board}")
}

pub fn controls(tool: Tool) -> &'static str {
    match tool {
        Tool::Reveal => "A tap reveals. Hold or right-click to flag.",
        Tool::Flag => "A tap flags. Hold or right-click to reveal.",
    }
}

pub fn finish_detail(unflagged: i32) -> String {
    let flags = count(unflagged.unsigned_abs(), "flag");
    match unflagged {
        0.. => format!("You are {flags} short, so finishing now loses the game."),
        _ => format!("You have {flags} too many, so finishing now loses the game."),
    }
}

pub fn opened(cells: usize) -> String {
    format!("{} opened", count(cells as u32, "cell"))
}

pub fn hinted_cell(name: &str) -> String {
    format!("Look at {name}")
}

/// A cell's spoken name.
pub fn cell(place: String, face: Face, highlight: Highlight) -> String {
    let face = match face {
        Face::Covered => "covered",
        Face::Flag => "flagged",
        Face::Number(0) => "blank",
        Face::Number(number) => &number.to_string(),
        Face::RightFlag => "mine, flagged",
        Face::WrongFlag => "wrong flag",
        Face::MissedMine => "missed mine",
        Face::Exploded => "exploded mine",
    };
    match highlight {
        Highlight::None => format!("{place}, {face}"),
        Highlight::Start => format!("{place}, {face}, start here"),
        Highlight::Mark(shown) => format!("{place}, {face}, {}", mark(shown)),
    }
}

fn mark(mark: Mark) -> String {
    match mark {
        Mark::Circled => "circled".into(),
        Mark::Boxed => "boxed".into(),
        Mark::Dotted => "dotted: known mine".into(),
        Mark::Questioned => "question mark: not counted".into(),
        Mark::Ticked => "ticked as safe".into(),
        Mark::Red => "red: a mine".into(),
        Mark::Odds(chance) => format!("{} chance of a mine", percent(chance.into())),
        Mark::LowestOdds(chance) => format!("{} chance of a mine, the lowest", percent(chance.into())),
    }
}
