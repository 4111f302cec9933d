//! `enyuksekskor.txt`, the swap puzzle's highest-score file: its text, and its copy in the data folder.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use crate::{
    database::{Database, Fault, Leaderboard},
    random, secrets, spreadsheet,
};

pub const NAME: &str = "enyuksekskor.txt";
/// The file has the runs of both together.
pub const MODES: [&str; 2] = ["classic", "survival"];
const LINES: u32 = 1_000;

/// Of one mode, or of both.
pub async fn compose(database: &Database, mode: Option<&str>) -> Result<String, Fault> {
    let table = |own: &'static str| if mode.is_none_or(|mode| mode == own) { own } else { "" };
    let boards = MODES.map(|own| Leaderboard::new("swap", table(own), 0));
    let line = |(name, moves, score): &(String, i64, i64)| {
        let name = if name.is_empty() { "Anonymous" } else { name };
        format!("{}\t{moves}\t{score}\n", spreadsheet::as_text(name))
    };
    Ok(database.best_runs(&boards, LINES).await?.iter().map(line).collect())
}

/// Writes the file unless it has this text already.
pub fn replace(folder: &Path, text: &[u8]) -> io::Result<()> {
    if fs::read(folder.join(NAME)).is_ok_and(|held| held == text) {
        return Ok(());
    }
    // A name of its own, since servers may share the folder.
    let partial = folder.join(format!(".{NAME}.{}", random::id()));
    fs::write(&partial, text).and_then(|()| fs::rename(&partial, folder.join(NAME))).inspect_err(|_| {
        fs::remove_file(&partial).ok();
    })
}

pub fn has_scores(folder: &Path) -> bool {
    fs::metadata(folder.join(NAME)).is_ok_and(|file| file.len() > 0)
}

/// Copies the file to a name that follows from its text, so that doing it again makes no second copy.
pub fn keep_a_copy(folder: &Path) -> io::Result<PathBuf> {
    let text = fs::read(folder.join(NAME))?;
    let mark: String =
        secrets::hash(&String::from_utf8_lossy(&text)).matches(char::is_alphanumeric).take(8).collect();
    let copy = folder.join(format!("enyuksekskor-kept-{mark}.txt"));
    fs::write(&copy, text).map(|()| copy)
}
