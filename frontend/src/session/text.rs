//! What players read around any game's board.

use super::Ranking;

pub const BACK: &str = "Leave the game";
pub const PAUSE: &str = "Pause";
pub const PAUSED: &str = "Paused";
pub const PAUSED_DETAIL: &str = "The clock has stopped and your game is saved.";
pub const PAUSED_RACE: &str = "More than a minute of pauses keeps it out of the timed tables.";
pub const PAUSED_TOO_LONG: &str =
    "It has been paused for more than a minute, so it stays out of the timed tables.";
pub const RESUME: &str = "Resume";
pub const GUIDE: &str = "How to play";

pub fn ranking(ranking: Ranking) -> &'static str {
    match ranking {
        Ranking::Ranked => "",
        Ranking::ExceptByTime => "Time unranked",
        Ranking::Unranked => "Unranked",
    }
}

pub const HELP_TITLE: &str = "Play on unranked?";
pub const HELP_DETAIL: &str = "A game that uses a hint or an undo stays out of the public tables. It still counts in your own statistics, but not as a best.";
pub const HELP_YES: &str = "Play unranked";
pub const FORKED: &str =
    "This game also moved on elsewhere. Both versions are kept, and this one is unranked.";
pub const DELETED: &str = "That game was deleted in another tab or on another device.";

pub const DAILY_KEPT: &str = "The daily board is kept. Continue it from the home page.";

pub const RETRY: &str = "Retry";
pub const DAILY: &str = "Daily";
pub const CHALLENGE: &str = "Challenge";
pub const SECOND_VERSION: &str = "Second version";

pub const GONE_TITLE: &str = "This game is not here";
pub const GONE: &str =
    "It was finished or deleted, or it belongs to another browser. If you are offline, try again later.";
pub const NEW_GAME: &str = "Start a new game";

pub const PLAY_AGAIN: &str = "Play again";
pub const REPLAY: &str = "Replay";
pub const SCORES: &str = "Scores";
pub const CHECKING: &str = "Checking your result…";
pub const WAITING: &str = "Waiting for the server. Your result is safe and will be sent.";
pub const POSTPONED: &str = "Your result is safe, and will be sent when the server can take it.";
pub const NOT_ACCEPTED: &str = "The server did not accept this result.";
pub const PERSONAL_BEST: &str = "Personal best";
pub const YOUR_BEST: &str = "Your best";
pub const THIS_GAME: &str = "This game";
pub const NAME_ASK: &str = "Put your name on it?";
pub const NAME_PUBLIC: &str = "Everyone who plays here can see it in the tables.";
pub const NAME_SAVE: &str = "Save name";
pub const NAME_SKIP: &str = "Skip";

pub fn unranked_result(summary: &str) -> String {
    format!("{summary} (unranked)")
}

pub fn rank(whose: &str, rank: u32, table: &str) -> String {
    format!("{whose}: number {rank} in {table}")
}

pub const MENU: &str = "Menu";
pub const OFFLINE: &str = "Offline";
pub const OFFLINE_DETAIL: &str =
    "The server cannot be reached. Play on: your moves and scores are kept here and sent later.";
pub const NOT_SAVING: &str = "Cannot save";
pub const NOT_SAVING_DETAIL: &str = "This browser's storage is full or blocked, so not everything can be saved on this device. You can still play.";

pub const NAME_MISSING: &str = "Type a name first.";
