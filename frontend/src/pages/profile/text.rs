//! What players read on the profile page.

pub const TITLE: &str = "Profile";
pub const PEOPLE: &str = "Who is playing?";
pub const YOU: &str = "You in the tables";
pub const NAME: &str = "Name";
pub const LOCATION: &str = "Location (optional)";
pub const LOCATION_EXAMPLE: &str = "A town or a country";
pub const PUBLIC: &str = "Both are shown beside your scores to everyone who plays here.";
pub const RENAME: &str = "Put it on my earlier scores too";
pub const RENAME_HINT: &str = "Only if they are yours. Several people can share this browser.";
pub const SAVE: &str = "Save";
pub const SAVED: &str = "Your profile is saved.";

pub const DEVICES: &str = "Play on another device";
pub const DEVICES_LEAD: &str =
    "Link another browser, and your games, statistics and pictures follow you. What it already has is kept.";
pub const SHOW_CODE: &str = "Show a code";
pub const HAVE_CODE: &str = "Enter a code";
pub const CODE_TITLE: &str = "Link another device";
pub const CODE_HOW: &str =
    "Scan this with the other device, or open Profile there and enter the code. Show it to nobody else.";
pub const CODE_PICTURE: &str = "QR code of the link";
pub const CODE_EXPIRED: &str = "This code has expired. Close this and ask for a new one.";
pub const LINK_TITLE: &str = "Link this browser";
pub const LINK_LEAD: &str =
    "Use only a code from a device of your own: both will then share games, statistics and pictures.";
pub const CODE: &str = "Code";
pub const LINK: &str = "Link";
pub const LINKED: &str = "This browser is linked. Your games are on their way.";

pub fn code_lasts(time: &str) -> String {
    format!("It works once, for another {time}.")
}

pub const DATA: &str = "Your data";
pub const DATA_LEAD: &str = "Take everything with you, or remove it all from this server.";
pub const NO_DATA: &str = "The server holds nothing about you yet.";
pub const EXPORT: &str = "Everything (JSON)";
pub const EXPORT_SCORES: &str = "Scores (CSV)";
pub const DELETE: &str = "Delete my data";
pub const DELETE_ASK: &str = "Delete all your data?";
pub const DELETE_DETAIL: &str = "Your name, saved games, scores and pictures are removed from the server, from this browser and from linked ones, for everybody who plays in them. This cannot be undone.";
pub const DELETE_YES: &str = "Delete everything";
