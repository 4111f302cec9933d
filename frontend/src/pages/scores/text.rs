//! What players read in and around the tables.

pub const TITLE: &str = "Scores";
pub const GAME: &str = "Game";
pub const MODE: &str = "Mode";
pub const VARIANT: &str = "Table";
pub const PERIOD: &str = "Period";
pub const PERIODS: [&str; 3] = ["Today", "This week", "All time"];
pub const PREVIOUS: &str = "Previous";
pub const NEXT: &str = "Next";
pub const WAITING: &str = "Waiting to be sent";
pub const VERIFIED: &str =
    "The server replays every game before it is listed. Choose a name to watch that game.";
pub const FILE: &str = "Highest-score file";
pub const STATISTICS: &str = "Your statistics";
pub const FIRST_PAGE: &str = "First page";

pub fn past_the_end(page: u32) -> String {
    format!("This table ends before page {page}.")
}
