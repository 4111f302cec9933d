//! What players read on the statistics page.

use shared::game::Order;

pub const TITLE: &str = "Statistics";
pub const GAME: &str = "Game";
pub const MODE: &str = "Mode";
pub const KIND: &str = "Kind of board";
pub const GIVEN_UP: &str = "Given up";
pub const GIVEN_UP_NOTE: &str =
    "Games that you gave up on this device are counted apart from the other figures.";
pub const PROGRESS: &str = "Progress";
pub const NO_CHART: &str = "Your progress is drawn here once you have two results.";
pub const BEST: &str = "Your ten best";
pub const LATEST: &str = "Latest games";
pub const EMPTY: &str = "Nothing here yet. Finish a game in this mode.";
pub const DELETE: &str = "Delete these statistics";
pub const DELETE_ASK: &str = "Delete this game’s statistics?";
pub const DELETE_DETAIL: &str =
    "Your results in all its modes are removed from this page. Your public scores and your streak stay.";
pub const DELETE_YES: &str = "Delete";

pub fn chart_caption(order: Order, results: usize) -> String {
    let measure = match order {
        Order::HighestScore => "Scores",
        Order::FewestMoves => "Moves",
        Order::Fastest => "Times",
    };
    format!("{measure} of your last {results} completed games, oldest first. Higher on the chart is better.")
}
