//! Keeps a submitted record: reads what bears on it, asks `ranking::decide`, and writes what that says.

use std::mem;

use shared::{game::Level, record::Id};
use sqlx::{Row, any::AnyRow};

use super::{
    Fault, Result, Write,
    bests::{self, Placing},
    parse, rows, to_json,
    usage::GAME_ROW_BYTES,
};
use crate::{
    clock,
    ranking::{self, Decision, Refusal, SavedGame, Stored, Submitted, Tombstone},
};

/// Of one player's games on one board. Without a bound, a flood of copies would fill the memory and hold up every writer.
const MOST_VERSIONS_READ: i64 = 20;
const MOST_TOMBSTONES_READ: i64 = 200;

/// Nothing has been written for a refusal. A fault ends the transaction. What is to go on the tables is
/// added to `placings`, so that the records of one transaction share those statements.
pub(super) async fn keep(
    write: &mut Write,
    mut submitted: &Submitted,
    free_bytes: u64,
    placings: &mut Vec<Placing>,
) -> Result<Result<(SavedGame, u64), Refusal>> {
    let (mut stored, allowed_name) = read_stored(write, submitted).await?;
    let renamed;
    if allowed_name != submitted.name {
        renamed = Submitted { name: allowed_name, ..submitted.clone() };
        submitted = &renamed;
        stored = read_stored(write, submitted).await?.0;
    }
    let mut decided = ranking::decide(&stored, submitted, clock::now());
    // A fork's id is known only now, and another player may have it.
    if let Ok(Decision { game, write: ranking::Write::Insert | ranking::Write::Bury, .. }) = &decided
        && game.record.id != submitted.record.id
        && let Some(holder) = rows::load(&mut **write, &game.record.id).await?
    {
        stored.games.push(holder);
        decided = ranking::decide(&stored, submitted, clock::now());
    }
    match decided {
        Ok(decision) => {
            let held = stored.games.iter().find(|game| game.record.id == decision.game.record.id);
            let added_bytes = added_bytes(held, &decision)?;
            if added_bytes > free_bytes {
                return Ok(Err(Refusal::NoRoom));
            }
            let was_ranked = held.is_some_and(SavedGame::is_ranked);
            carry_out(write, &decision, &submitted.levels, was_ranked, placings).await?;
            Ok(Ok((decision.game, added_bytes)))
        }
        // The next try will come from the player whom this one has become.
        Err(Refusal::IdTaken) if !exists(write, &submitted.player).await? => {
            Err(Fault::Constraint("the player was linked to another while the record waited".into()))
        }
        Err(refusal) => Ok(Err(refusal)),
    }
}

/// A tombstone for a game that was never stored counts as that game.
fn added_bytes(held: Option<&SavedGame>, decision: &Decision) -> Result<u64> {
    let bytes = |game: &SavedGame| to_json(&game.record).map(|body| body.len() as u64 + GAME_ROW_BYTES);
    Ok(match (decision.write, held) {
        (ranking::Write::Nothing | ranking::Write::StayBuried, _) | (ranking::Write::Bury, Some(_)) => 0,
        (_, Some(held)) => bytes(&decision.game)?.saturating_sub(bytes(held)?),
        (_, None) => bytes(&decision.game)?,
    })
}

/// With the submitted name, or the one that the host has put in its place.
async fn read_stored(write: &mut Write, submitted: &Submitted) -> Result<(Stored, String)> {
    let (record, player, seed) =
        (&submitted.record, submitted.player.as_str(), submitted.record.seed.to_string());
    // Most records are new, and this one statement is then all that is read for them.
    let found = sqlx::query(
        "SELECT COALESCE((SELECT 1 FROM records WHERE id = $1), 0) AS same_id,
                COALESCE((SELECT 1 FROM records WHERE seed = $2 AND game = $3 AND id <> $1 LIMIT 1), 0) AS anyones,
                COALESCE((SELECT 1 FROM records WHERE seed = $2 AND player = $4 AND id <> $1 LIMIT 1), 0) AS players,
                COALESCE((SELECT 1 FROM records
                          WHERE seed = $2 AND player = $4 AND id <> $1 AND game = $3 AND name = $5 LIMIT 1), 0) AS persons,
                COALESCE((SELECT 1 FROM deleted_games WHERE player = $4 AND seed = $2 LIMIT 1), 0) AS deleted,
                (SELECT COUNT(*) FROM records WHERE player = $4 AND listed = 1) AS open_games,
                COALESCE((SELECT replacement FROM replaced_names WHERE player = $4 AND name = $5 LIMIT 1), $5) AS allowed_name",
    )
    .bind(record.id.as_str())
    .bind(&seed)
    .bind(&record.game)
    .bind(player)
    .bind(&submitted.name)
    .fetch_one(&mut **write)
    .await?;
    let mut stored = Stored {
        board_known: rows::flag(&found, "anyones")?,
        board_known_to_person: rows::flag(&found, "persons")?,
        open_games: found.try_get("open_games")?,
        ..Stored::default()
    };
    if rows::flag(&found, "same_id")? {
        stored.games.extend(rows::load(&mut **write, &record.id).await?);
    }
    if rows::flag(&found, "players")? {
        let versions: Vec<AnyRow> = sqlx::query(
            "SELECT * FROM records WHERE id IN (
                 SELECT id FROM records WHERE seed = $1 AND player = $2 AND id <> $3 AND (origin = 'fork' OR events = $4)
                 ORDER BY origin <> 'fork', saved_at DESC LIMIT $5)",
        )
        .bind(&seed)
        .bind(player)
        .bind(record.id.as_str())
        .bind(record.events.len() as i64)
        .bind(MOST_VERSIONS_READ)
        .fetch_all(&mut **write)
        .await?;
        stored.games.extend(versions.iter().map(rows::read).collect::<Result<Vec<_>>>()?);
    }
    if rows::flag(&found, "deleted")? {
        let query = sqlx::query_as(
            "SELECT id, trail FROM deleted_games WHERE player = $1 AND seed = $2 ORDER BY id <> $3 LIMIT $4",
        );
        let query = query.bind(player).bind(&seed).bind(record.id.as_str()).bind(MOST_TOMBSTONES_READ);
        for (id, trail) in query.fetch_all(&mut **write).await? {
            stored.tombstones.push(Tombstone { id: parse(id)?, trail });
        }
    }
    Ok((stored, found.try_get("allowed_name")?))
}

async fn carry_out(
    write: &mut Write,
    decision: &Decision,
    levels: &[Level],
    was_ranked: bool,
    placings: &mut Vec<Placing>,
) -> Result<()> {
    let game = &decision.game;
    for id in &decision.duplicates {
        rows::remove(write, id).await?;
    }
    match decision.write {
        ranking::Write::Nothing | ranking::Write::StayBuried => {}
        ranking::Write::Insert | ranking::Write::Update => rows::store(write, game).await?,
        ranking::Write::Bury => rows::bury(write, &game.player, &game.record).await?,
    }
    if let Some(tables) = &decision.tables {
        if was_ranked {
            bests::enter(write, mem::take(placings)).await?;
            bests::withdraw(write, &game.player, &game.record.id).await?;
        }
        placings.extend(bests::placings(game, tables, levels));
    }
    if decision.renamed {
        bests::recount(write, &game.player).await?;
    }
    Ok(())
}

/// Settles a player's games after two players, or two of its persons, have become one.
pub(super) async fn settle_merge(write: &mut Write, player: &Id) -> Result<()> {
    let found = sqlx::query(
        "SELECT * FROM records WHERE player = $1 AND origin <> 'retry'
             AND seed IN (SELECT seed FROM records WHERE player = $1 GROUP BY seed HAVING COUNT(*) > 1)",
    )
    .bind(player.as_str())
    .fetch_all(&mut **write)
    .await?;
    let merged = ranking::merge(&found.iter().map(rows::read).collect::<Result<Vec<_>>>()?, clock::now());
    for game in &merged.barred {
        rows::store(write, game).await?;
        bests::withdraw(write, player, &game.record.id).await?;
    }
    for id in &merged.duplicates {
        rows::remove(write, id).await?;
    }
    bests::recount(write, player).await
}

async fn exists(write: &mut Write, player: &Id) -> Result<bool> {
    let query = sqlx::query("SELECT 1 FROM players WHERE id = $1").bind(player.as_str());
    Ok(query.fetch_optional(&mut **write).await?.is_some())
}
