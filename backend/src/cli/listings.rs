//! `recent`, `top-scores` and `storage`: what the host's page lists, as tab-separated lines.

use std::{
    fs,
    io::{self, Write},
    path::PathBuf,
};

use clap::Subcommand;
use shared::{
    api::{PlayerStorage, RecentText, TopScore},
    games::Listing,
    record::Id,
    route::Route,
};

use super::input::Failure;
use crate::{
    clock,
    database::Database,
    hosting::{Hosting, MB},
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

/// A game without points has the score 0.
fn figures(score: i32, moves: u32, millis: u32) -> String {
    let points = if score == 0 { String::new() } else { format!("{score} points, ") };
    format!("{points}{moves} moves, {}.{:02} s", millis / 1_000, millis % 1_000 / 10)
}

/// A whole address where `PUBLIC_URL` is set, and otherwise a path.
fn replay(hosting: &Hosting, id: Id) -> String {
    format!("{}{}", hosting.public_url.address_or(""), Route::Replay(id))
}

pub async fn recent(database: &Database, hosting: &Hosting, recent: Recent) -> Result<(), Failure> {
    let mut output = io::stdout().lock();
    match recent {
        Recent::Names { count } => {
            writeln!(output, "time\tplayer\tscore\tname\tlocation\tgame\tresult\treplay")?;
            for row in database.recent_names(count).await? {
                let (at, name, location) =
                    (clock::written(row.at), as_text(&row.name), as_text(&row.location));
                let score = if row.score.is_empty() { "-" } else { &row.score };
                let result = row.result.map_or("-\t-\t-".to_owned(), |result| {
                    let figures = figures(result.outcome.score, result.outcome.moves, result.outcome.millis);
                    format!("{}\t{figures}\t{}", result.game, replay(hosting, result.id))
                });
                writeln!(output, "{at}\t{}\t{score}\t{name}\t{location}\t{result}", row.player)?;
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
                writeln!(
                    output,
                    "{}\t{}\t{}\t{}",
                    clock::written(row.at),
                    row.player,
                    row.id,
                    as_text(&row.name)
                )?;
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
    Ok(())
}

pub async fn top_scores(database: &Database, hosting: &Hosting, count: u32) -> Result<(), Failure> {
    let mut output = io::stdout().lock();
    writeln!(output, "game\ttable\trank\tplayer\tscore\tname\tresult\treplay")?;
    for game in Listing::all() {
        for TopScore { table, player, score } in database.top_scores(game, count).await? {
            let (name, figures) = (as_text(&score.name), figures(score.score, score.moves, score.millis));
            let (rank, id, replay) = (score.rank, &score.id, replay(hosting, score.id.clone()));
            writeln!(output, "{}\t{table}\t{rank}\t{player}\t{id}\t{name}\t{figures}\t{replay}", game.name)?;
        }
    }
    Ok(())
}

pub async fn storage(database: &Database, hosting: &Hosting, count: u32) -> Result<(), Failure> {
    let megabytes = |bytes: u64| format!("{:.1}", bytes as f64 / MB as f64);
    let mut output = io::stdout().lock();
    let limit = hosting
        .storage_limit
        .0
        .map_or("has no limit".to_owned(), |limit| format!("may hold {} MB", limit / MB));
    let disk =
        database.disk().map(|disk| format!(" Its disk has {} MB free.", disk.free / MB)).unwrap_or_default();
    writeln!(
        output,
        "The database holds {} MB and {limit}.{disk}\n",
        megabytes(database.used_bytes().await?)
    )?;
    writeln!(output, "player\tname\tgames_mb\tpictures_mb")?;
    for PlayerStorage { player, name, games, pictures } in database.largest_players(count).await? {
        writeln!(output, "{player}\t{}\t{}\t{}", as_text(&name), megabytes(games), megabytes(pictures))?;
    }
    Ok(())
}
