//! A game as a row of `records`, and a deleted one as a row of `deleted_games`.
//!
//! The columns keep the names that backups know them by: `judged` is the number of verified events,
//! `made` the time of the result, and `played_before` the code of what bars the game from the tables.

use shared::{
    game::Outcome,
    record::{Id, Record},
};
use sqlx::{
    Any, Executor, Row,
    any::{AnyArguments, AnyRow},
    query::Query,
};

use super::{Fault, Result, Write, parse};
use crate::ranking::{Barred, GameResult, Reason, SavedGame, Stage, Tombstone};

/// The values of `played_before`, from 0.
const BARRED_CODES: [Option<Barred>; 4] =
    [None, Some(Barred::PlayedBefore), Some(Barred::GivenUp), Some(Barred::Removed)];

pub(super) fn barred(row: &AnyRow) -> Result<Option<Barred>> {
    let code: i64 = row.try_get("played_before")?;
    BARRED_CODES.get(code as usize).copied().ok_or_else(|| Fault::malformed(code))
}

pub(super) fn flag(row: &AnyRow, column: &str) -> Result<bool> {
    Ok(row.try_get::<i64, _>(column)? != 0)
}

pub(super) fn outcome(row: &AnyRow) -> Result<Outcome> {
    let number = |column: &str| row.try_get::<i64, _>(column);
    Ok(Outcome {
        won: flag(row, "won")?,
        score: number("score")? as i32,
        moves: number("moves")? as u32,
        millis: number("millis")? as u32,
        reach: number("reach")? as u32,
    })
}

/// Binds `won`, `score`, `moves`, `millis` and `reach`, in that order.
pub(super) fn bind_outcome(
    query: Query<'_, Any, AnyArguments>,
    outcome: Outcome,
) -> Query<'_, Any, AnyArguments> {
    let Outcome { won, score, moves, millis, reach } = outcome;
    [won.into(), score.into(), moves.into(), millis.into(), reach.into()]
        .into_iter()
        .fold(query, Query::bind::<i64>)
}

pub(super) fn read(row: &AnyRow) -> Result<SavedGame> {
    let result = GameResult {
        verified_events: row.try_get::<i64, _>("judged")? as usize,
        outcome: outcome(row)?,
        ranked: flag(row, "ranked")?,
        unranked: Reason::from_code(&row.try_get::<String, _>("unranked")?),
        finished_at: row.try_get("made")?,
        cleared: flag(row, "cleared")?,
    };
    Ok(SavedGame {
        player: parse(row.try_get("player")?)?,
        name: row.try_get("name")?,
        record: serde_json::from_str(&row.try_get::<String, _>("body")?).map_err(Fault::malformed)?,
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

/// Adds or updates a game's row: one statement for the save, and one for its result if it has one.
pub(super) async fn store(write: &mut Write, game: &SavedGame) -> Result<()> {
    store_save(write, game).await?;
    match &game.result {
        Some(result) => store_result(write, &game.record.id, result).await,
        None => Ok(()),
    }
}

async fn store_save(write: &mut Write, game: &SavedGame) -> Result<()> {
    let record = &game.record;
    sqlx::query(
        "INSERT INTO records (id, player, game, seed, origin, settings,
             body, events, name, saved_at, listed, given_up, played_before, changed,
             judged, won, score, moves, millis, reach, ranked, unranked, made, cleared)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, 0, 0, 0, 0, 0, 0, 0, '', 0, 0)
         ON CONFLICT (id) DO UPDATE SET body = $7, events = $8, name = $9, saved_at = $10,
             listed = $11, given_up = $12, played_before = $13, changed = $14",
    )
    .bind(record.id.as_str())
    .bind(game.player.as_str())
    .bind(&record.game)
    .bind(record.seed.to_string())
    .bind(record.origin.to_string())
    .bind(&record.settings)
    .bind(serde_json::to_string(record).map_err(Fault::malformed)?)
    .bind(record.events.len() as i64)
    .bind(&game.name)
    .bind(game.saved_at)
    .bind(i64::from(game.stage == Stage::Open))
    .bind(i64::from(game.stage == Stage::GivenUp))
    .bind(BARRED_CODES.iter().position(|&barred| barred == game.barred).unwrap_or_default() as i64)
    .bind(game.changed)
    .execute(&mut **write)
    .await?;
    Ok(())
}

async fn store_result(write: &mut Write, id: &Id, result: &GameResult) -> Result<()> {
    let query = sqlx::query(
        "UPDATE records SET won = $1, score = $2, moves = $3, millis = $4, reach = $5,
             judged = $6, ranked = $7, unranked = $8, made = $9, cleared = $10
         WHERE id = $11",
    );
    bind_outcome(query, result.outcome)
        .bind(result.verified_events as i64)
        .bind(i64::from(result.ranked))
        .bind(result.unranked.map_or("", Reason::code))
        .bind(result.finished_at)
        .bind(i64::from(result.cleared))
        .bind(id.as_str())
        .execute(&mut **write)
        .await?;
    Ok(())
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
