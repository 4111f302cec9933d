//! `recent` and `remove`, with which an operator keeps the site decent. They work while it is served.

use std::{
    fs,
    io::{self, Write},
    path::PathBuf,
};

use clap::{Subcommand, ValueEnum};
use shared::record::Id;

use super::input::Failure;
use crate::{
    clock,
    config::Data,
    database::{Database, Fault, RecentText},
    spreadsheet::as_text,
};

#[derive(Subcommand)]
pub enum Recent {
    /// Names on scores and in profiles, the latest first
    Names {
        #[arg(long, default_value_t = 50)]
        count: u32,
    },
    /// Uploaded pictures, the latest first
    Pictures {
        #[arg(long, default_value_t = 50)]
        count: u32,
        /// Also write each one to this folder as ID.jpg, to look at
        #[arg(long, value_name = "FOLDER")]
        save_to: Option<PathBuf>,
    },
    /// Names and messages in groups, gifts and rooms, the latest first
    Together {
        #[arg(long, default_value_t = 50)]
        count: u32,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Kind {
    Score,
    Picture,
    /// With all their saves, scores, pictures and gifts, and their places in groups and rooms
    Player,
    /// With the gifts that were sent to it
    Group,
    Gift,
    Room,
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self::Other(fault.to_string())
    }
}

pub async fn list(data: &Data, recent: Recent) -> Result<(), Failure> {
    let database = Database::open_existing(data).await.map_err(Failure::Other)?;
    let mut output = io::stdout().lock();
    match recent {
        Recent::Names { count } => {
            writeln!(output, "time\tplayer\tscore\tname\tlocation")?;
            for row in database.recent_names(count).await? {
                let score = if row.score.is_empty() { "-" } else { &row.score };
                writeln!(
                    output,
                    "{}\t{}\t{score}\t{}\t{}",
                    clock::written(row.at),
                    row.player,
                    row.name,
                    row.location
                )?;
            }
        }
        Recent::Together { count } => {
            writeln!(output, "time\tplayer\tkind\tid\tname\ttext")?;
            for RecentText { at, player, kind, id, name, text } in database.recent_texts(count).await? {
                let (at, name, text) =
                    (clock::written(at), as_text(&name), as_text(&text.replace('\n', " ")));
                writeln!(output, "{at}\t{player}\t{kind}\t{id}\t{name}\t{text}")?;
            }
        }
        Recent::Pictures { count, save_to } => {
            writeln!(output, "time\tplayer\tpicture\tname")?;
            for row in database.recent_pictures(count).await? {
                writeln!(output, "{}\t{}\t{}\t{}", clock::written(row.at), row.player, row.id, row.name)?;
                if let Some(folder) = &save_to
                    && let Some((_, _, image)) = database.picture_for_export(&row.id).await?
                {
                    fs::create_dir_all(folder)
                        .and_then(|()| fs::write(folder.join(format!("{}.jpg", row.id)), image))
                        .map_err(|error| Failure::Other(format!("cannot write to {folder:?}: {error}")))?;
                }
            }
        }
    }
    database.close().await;
    Ok(())
}

pub async fn remove(data: &Data, kind: Kind, id: &Id) -> Result<(), Failure> {
    let database = Database::open_existing(data).await.map_err(Failure::Other)?;
    let (noun, removed) = match kind {
        Kind::Score => ("score", database.remove_score(id).await),
        Kind::Picture => ("picture", database.remove_anyones_picture(id).await),
        Kind::Player => ("player", database.remove_player(id).await),
        Kind::Group => ("group", database.remove_group(id).await),
        Kind::Gift => ("gift", database.withdraw_gift(id, None).await),
        Kind::Room => ("room", database.remove_room(id).await),
    };
    database.close().await;
    if !removed? {
        return Err(Failure::Other(format!("there is no {noun} {id}")));
    }
    Ok(writeln!(io::stdout(), "Removed {noun} {id}.")?)
}
