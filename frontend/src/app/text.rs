//! What players read in the frame.

pub const APP: &str = "Puzzlebox";
pub const MENU: &str = "Menu";
pub const HOME: &str = "Home";
pub const SCORES: &str = "Scores";
pub const STATISTICS: &str = "Statistics";
pub const PROFILE: &str = "Profile";
pub const WHO: &str = "Who is playing?";
pub const SETTINGS: &str = "Settings";
pub const ABOUT: &str = "About";

pub const NOT_FOUND: &str = "A piece is missing";
pub const NOT_FOUND_DETAIL: &str = "There is no page at this address. It may be mistyped, or cut short.";
pub const TO_THE_GAMES: &str = "Back to the games";
