//! What players read in the word game.

use shared::game::Millis;

use crate::text::format::count;

pub const TITLE: &str = "Word game";
pub const SHORT_TITLE: &str = "Words";
pub const TAGLINE: &str = "Three minutes, 25 letters. How many words can you make?";
pub const LOGO: &str = "words";
pub const SKIP: &str = "Tap or press a key to skip";

pub const MODE: &str = "Mode";
pub const MODES: [&str; 4] = ["Classic", "Path", "Classic practice", "Path practice"];
pub const MODE_HINTS: [&str; 2] = [
    "Any tiles, in any order. The letters that you use are replaced.",
    "Join tiles that touch. The board stays as it is.",
];
pub const PRACTICE: &str = "Practice";
pub const PRACTICE_HINT: &str = "No time limit, and no ranking.";
pub const PLAY: &str = "Play";
pub const PROFILE: &str = "Profile";
pub const SCORES: &str = "Scores";
pub const MUTE: &str = "Mute";
pub const MUSIC: &str = "Music";
pub const MUSIC_HINT: &str = "A quiet tune behind the word game.";

pub const BOARD: &str = "Letter tiles";
pub const SCORE: &str = "Score";
pub const WORDS: &str = "Words";
pub const TIME: &str = "Time";
pub const TIME_LEFT: &str = "Time left";
pub const CLEAR: &str = "Clear";
pub const SUBMIT: &str = "Submit";
pub const REARRANGE: [&str; 2] = ["Shuffle", "Turn"];
pub const END: &str = "End";
pub const END_ASK: &str = "End the game now?";
pub const END_DETAIL: &str = "The words that you have found count.";
pub const END_YES: &str = "End game";
pub const EMPTY_BOX: &str = "Make a word";
pub const PROMPTS: [&str; 2] =
    ["Choose or type letters, in any order.", "Drag, tap or type along tiles that touch."];
pub const FOUND: &str = "Your words";
pub const NONE_YET: &str = "The words that you find appear here.";
pub const NO_DICTIONARY: &str = "The dictionary could not be loaded. Check your connection and try again.";
pub const STILL_LOADING: &str = "The dictionary is still loading.";

pub const TIME_UP: &str = "Time’s up!";
pub const GAME_OVER: &str = "Game over";
pub const BEST_WORD: &str = "Best word";
pub const CHANGE_MODE: &str = "Change mode";
pub const TURNS: &str = "Turn by turn";
pub const TURNS_HINT: &str =
    "Your word, and the best common words that its board offered. Choose any word for its meaning.";
pub const LAST_BOARD: &str = "Last board";
pub const ALSO_THERE: &str = "Also on the board";
pub const NO_WORDS: &str = "No words this time.";
pub const MISSED_HINT: &str = "Choose any word for its path and its meaning.";
pub const SHOW_ALL: &str = "Show them all";
pub const NO_DEFINITION: &str = "There is no definition of it here.";
pub const SOURCE: &str = "From WordNet, by Princeton University, and Puzzlebox’s own glossary";

pub const OWN_SCORES: &str = "Word scores";
pub const NAMELESS: &str = "No name yet";
pub const EDIT_PROFILE: &str = "Edit your profile";
pub const HIGHEST: &str = "Highest score";
pub const PAST: &str = "Your games";
pub const NO_GAMES: &str = "Finish a game, and its score appears here.";
pub const PUBLIC: &str = "Everyone’s best";
pub const GAMES: &str = "Games";
pub const AVERAGE: &str = "Average";
pub const WORDS_FOUND: &str = "Words found";

pub fn points(points: u32) -> String {
    count(points, "point")
}

pub fn summary(score: u32, words: u32) -> String {
    format!("{} from {}", points(score), count(words, "word"))
}

/// Rounded up, so that 00:00 shows only when time is up.
pub fn countdown(left: Millis) -> String {
    let seconds = left.div_ceil(1000);
    format!("{:02}:{:02}", seconds / 60, seconds % 60)
}

pub fn seconds_left(seconds: u32) -> String {
    format!("{} left", count(seconds, "second"))
}

pub fn tile(letter: &str, value: u32, position: &str) -> String {
    format!("{letter}, {}. {position}", points(value))
}

pub fn scored(word: &str, value: u32) -> String {
    format!("{}: {}", word.to_ascii_uppercase(), points(value))
}

pub fn refused(word: &str, reason: &str) -> String {
    format!("{} · {reason}", word.to_ascii_uppercase())
}

pub fn no_tile(letter: u8, along_path: bool) -> String {
    let letter = char::from(letter.to_ascii_uppercase());
    format!("There is no free {letter} {}.", if along_path { "along this path" } else { "on the board" })
}

pub fn highest_in(mode: &str) -> String {
    format!("{HIGHEST}, {mode}")
}

pub fn missed(words: u32) -> String {
    format!("{} that you missed", count(words, "common word"))
}
