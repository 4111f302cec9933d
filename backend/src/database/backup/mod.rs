//! Copies the whole database to and from a file that is the same for both kinds.
//!
//! The file is JSON lines: a heading, then each table's name followed by its rows, then a closing line.

mod restoring;
mod writing;

use std::io;

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub(super) use self::writing::value;
use super::{Fault, migrate::VERSION};

/// How every backup begins.
pub const BACKUP_MARK: &str = r#"{"puzzlebox_backup":"#;

/// How the lines are laid out, which changes apart from the format of the tables in them.
const LAYOUT: usize = 1;

/// Each table after those it refers to, with the columns that each format from the first has added to it.
/// Link codes are too short-lived to copy, and tallies are counted anew. The host's keys are left out, so that
/// restoring never brings back a right that was withdrawn.
const TABLES: [(&str, &[&str]); 21] = [
    ("players", &["id name location created named", "renamings"]),
    ("tokens", &["hash player renewed"]),
    (
        "records",
        &[
            "id player game seed origin settings events saved_at listed played_before judged name won score \
             moves millis reach ranked unranked made cleared body",
            "changed given_up",
            "stars picture utc_offset",
        ],
    ),
    ("entries", &["record board place made"]),
    ("bests", &["player board period record place made", "name"]),
    ("level_entries", &["", "", "record board place made score moves millis reach"]),
    ("level_bests", &["", "", "player board period record place made name"]),
    ("uploads", &["id player width height created jpeg"]),
    ("pictures", &["id player name look_alikes created thumbnail image", "", "shape more_look_alikes"]),
    ("challenges", &["id player record settings picture created", "won score moves millis reach"]),
    ("deleted_games", &["", "player seed id trail"]),
    ("deleted_players", &["", "hash"]),
    ("player_groups", &["", "", "", "id name code created settled_week"]),
    ("group_members", &["", "", "", "id group_id player name joined handed_over"]),
    ("group_winners", &["", "", "", "group_id week player name points"]),
    (
        "gifts",
        &["", "", "", "id player name message picture group_id game settings seed board created seen jpeg"],
    ),
    ("rooms", &["", "", "", "id code version game settings picture rounds seconds locked changed"]),
    ("room_seats", &["", "", "", "room seat player person name racing state joined seen"]),
    ("room_rounds", &["", "", "", "id room number board scored starts_at ends_at"]),
    ("room_lanes", &["", "", "", "id round room seat restarts events progress finished millis late body"]),
    ("replaced_names", &["", "", "", "", "player name replacement"]),
];
const BLOB_COLUMNS: [&str; 3] = ["jpeg", "thumbnail", "image"];
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Line {
    Row(Vec<Value>),
    Heading {
        puzzlebox_backup: usize,
        #[serde(default)]
        layout: usize,
    },
    Table {
        table: String,
        columns: Vec<String>,
    },
    End {
        rows: u64,
    },
}

#[derive(Debug, thiserror::Error)]
pub enum BackupFault {
    #[error("this is not a Puzzlebox backup")]
    NotABackup,
    #[error("the backup comes from a newer release (format {0}; this one reads up to {VERSION})")]
    Newer(usize),
    #[error("the database is not empty; restore into a new one")]
    NotEmpty,
    #[error("the backup is damaged at line {0}")]
    Damaged(usize),
    #[error("the backup is incomplete")]
    Incomplete,
    #[error(transparent)]
    Transaction(#[from] Fault),
    #[error(transparent)]
    Statement(#[from] sqlx::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

fn columns_in(format: usize, added: &[&'static str]) -> Vec<&'static str> {
    added.iter().take(format).flat_map(|columns| columns.split_whitespace()).collect()
}
