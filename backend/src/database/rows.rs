//! A game as a row of `records`, and a deleted one as a row of `deleted_games`.
//!
//! The columns keep the names that backups know them by: `judged` is the number of verified events,
//! `made` the time of the result, and `played_before` the code of what bars the game from the tables.

use shared::{
    game::Outcome,
    record::{Id, Record},
};
use sqlx::{Any, Executor, Row, any::AnyRow};

use super::{
    Fault, Result, Write, from_json, parse,
    row_set::Columns,
    statements::{Cell, execute},
    to_json,
};
use crate::ranking::{Barred, GameResult, Reason, SavedGame, Stage, Tombstone};

/// The values of `played_before`, from 0.
const BARRED_CODES: [Option<Barred>; 4] =
    [None, Some(Barred::PlayedBefore), Some(Barred::GivenUp), Some(Barred::Removed)];

pub(super) fn barred(row: &AnyRow) -> Result<Option<Barred>> {
    let code: i64 = row.try_get("played_before")?;
    BARRED_CODES.get(code as usize).copied().ok_or_else(|| Fault::malformed(code))
}

pub(super) fn barred_code(barred: Option<Barred>) -> i64 {
    BARRED_CODES.iter().position(|&known| known == barred).unwrap_or_default() as i64
}

pub(super) fn flag(row: &AnyRow, column: &str) -> Result<bool> {
    Ok(row.try_get::<i64, _>(column)? != 0)
}

pub(super) fn count(row: &AnyRow, column: &str) -> Result<u32> {
    Ok(row.try_get::<i64, _>(column)? as u32)
}

pub(super) fn outcome(row: &AnyRow) -> Result<Outcome> {
    Ok(Outcome {
        won: flag(row, "won")?,
        score: row.try_get::<i64, _>("score")? as i32,
        moves: count(row, "moves")?,
        millis: count(row, "millis")?,
        reach: count(row, "reach")?,
    })
}

pub(super) fn read(row: &AnyRow) -> Result<SavedGame> {
    let result = GameResult {
        verified_events: row.try_get::<i64, _>("judged")? as usize,
        outcome: outcome(row)?,
        ranked: flag(row, "ranked")?,
        unranked: Reason::from_code(&row.try_get::<String, _>("unranked")?),
        finished_at: row.try_get("made")?,
        cleared: flag(row, "cleared")?,
        stars: row.try_get::<i64, _>("stars")? as u8,
        utc_offset: row.try_get::<String, _>("utc_offset")?.parse().ok(),
    };
    Ok(SavedGame {
        player: parse(row.try_get("player")?)?,
        name: row.try_get("name")?,
        record: from_json(row.try_get("body")?)?,
        saved_at: row.try_get("saved_at")?,
        stage: match (flag(row, "listed")?, flag(row, "given_up")?) {
            (true, _) => Stage::Open,
            (false, false) => Stage::Closed,
            (false, true) => Stage::GivenUp,
        },
        barred: barred(row)?,
        result: (result.verified_events > 0).then_some(result),
        changed: row.try_get("changed")?,
    })
}

pub(super) async fn load(database: impl Executor<'_, Database = Any>, id: &Id) -> Result<Option<SavedGame>> {
    let row =
        sqlx::query("SELECT * FROM records WHERE id = $1").bind(id.as_str()).fetch_optional(database).await?;
    row.as_ref().map(read).transpose()
}

/// The row of a new game.
pub(super) fn columns(game: &SavedGame) -> Result<Columns> {
    Ok([fixed_columns(game), save_columns(game)?, result_columns(game)].into_iter().flatten().collect())
}

pub(super) async fn update(write: &mut Write, game: &SavedGame) -> Result<()> {
    let (names, cells): (Vec<&str>, Vec<Cell>) =
        save_columns(game)?.into_iter().chain(result_columns(game)).unzip();
    // One statement and not one for each part: PostgreSQL would write the row and its indexes twice.
    let changes: Vec<String> =
        names.iter().zip(2..).map(|(name, mark)| format!("{name} = ${mark}")).collect();
    let statement = format!("UPDATE records SET {} WHERE id = $1", changes.join(", "));
    Ok(execute(write, statement, [text(&game.record.id)].into_iter().chain(cells)).await?)
}

fn text(value: impl ToString) -> Cell {
    Cell::Text(value.to_string())
}

fn number(value: impl Into<i64>) -> Cell {
    Cell::Number(value.into())
}

fn fixed_columns(SavedGame { player, record, .. }: &SavedGame) -> Columns {
    vec![
        ("id", text(&record.id)),
        ("player", text(player)),
        ("game", text(&record.game)),
        ("seed", text(record.seed)),
        ("origin", text(&record.origin)),
        ("settings", text(&record.settings)),
    ]
}

fn save_columns(game: &SavedGame) -> Result<Columns> {
    Ok(vec![
        ("body", Cell::Text(to_json(&game.record)?)),
        ("events", number(game.record.events.len() as i64)),
        ("name", text(&game.name)),
        ("saved_at", number(game.saved_at)),
        ("listed", number(game.stage == Stage::Open)),
        ("given_up", number(game.stage == Stage::GivenUp)),
        ("played_before", number(barred_code(game.barred))),
        ("changed", number(game.changed)),
    ])
}

/// All zero or empty for a game without a result.
fn result_columns(game: &SavedGame) -> Columns {
    let result = game.result.clone().unwrap_or_default();
    let picture = game.record.picture.as_deref().filter(|_| result.stars > 0);
    vec![
        ("judged", number(result.verified_events as i64)),
        ("won", number(result.outcome.won)),
        ("score", number(result.outcome.score)),
        ("moves", number(result.outcome.moves)),
        ("millis", number(result.outcome.millis)),
        ("reach", number(result.outcome.reach)),
        ("ranked", number(result.ranked)),
        ("unranked", text(result.unranked.map_or("", Reason::code))),
        ("made", number(result.finished_at)),
        ("cleared", number(result.cleared)),
        ("stars", number(result.stars)),
        ("picture", text(picture.unwrap_or_default())),
        ("utc_offset", text(result.utc_offset.map(|offset| offset.to_string()).unwrap_or_default())),
    ]
}

/// For a game that is on no table.
pub(super) async fn remove(write: &mut Write, id: &Id) -> Result<()> {
    sqlx::query("DELETE FROM records WHERE id = $1").bind(id.as_str()).execute(&mut **write).await?;
    Ok(())
}

/// Removes a game that is on no table, and leaves its tombstone.
pub(super) async fn bury(write: &mut Write, player: &Id, record: &Record) -> Result<()> {
    remove(write, &record.id).await?;
    sqlx::query("INSERT INTO deleted_games (player, seed, id, trail) VALUES ($1, $2, $3, $4)")
        .bind(player.as_str())
        .bind(record.seed.to_string())
        .bind(record.id.as_str())
        .bind(Tombstone::of(record).trail)
        .execute(&mut **write)
        .await?;
    Ok(())
}
