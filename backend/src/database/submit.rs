//! Keeps submitted records: reads what bears on them, asks `ranking::decide`, and writes what that says.

use std::collections::HashSet;

use shared::record::Id;

use super::{
    Fault, Result, Write,
    bests::{self, Placing},
    row_set::{self, Columns},
    rows, stored, to_json,
    usage::GAME_ROW_BYTES,
};
use crate::{
    clock,
    ranking::{self, Decision, Refusal, SavedGame, Stored, Submitted},
};

pub(super) struct Submission {
    pub submitted: Submitted,
    /// It is refused if it would add more.
    pub free_bytes: u64,
}

/// The game, and the bytes that it has added. Nothing has been written for a refusal.
pub(super) type Answer = Result<(SavedGame, u64), Refusal>;

/// What the records of one group add with the same few statements.
#[derive(Default)]
struct Additions {
    games: Vec<Columns>,
    placings: Vec<Placing>,
}

/// Answers in order, as if each had been kept before the next was read. A fault ends the transaction.
pub(super) async fn keep_all(write: &mut Write, mut waiting: &[&Submission]) -> Result<Vec<Answer>> {
    let mut answers = Vec::new();
    while !waiting.is_empty() {
        let (group, later) = waiting.split_at(count_unrelated(waiting));
        let records: Vec<&Submitted> = group.iter().map(|submission| &submission.submitted).collect();
        let mut additions = Additions::default();
        for (submission, (stored, allowed_name)) in group.iter().zip(stored::read(write, &records).await?) {
            answers.push(keep(write, submission, stored, allowed_name, &mut additions).await?);
        }
        row_set::insert(write, "records", &additions.games, "").await?;
        bests::enter(write, &additions.placings).await?;
        waiting = later;
    }
    Ok(answers)
}

/// How many of the first have no player, id or seed in common. What one of those writes means nothing to another.
fn count_unrelated(waiting: &[&Submission]) -> usize {
    let (mut players, mut ids, mut seeds) = (HashSet::new(), HashSet::new(), HashSet::new());
    let records = waiting.iter().map(|submission| &submission.submitted);
    records
        .take_while(|next| {
            players.insert(&next.player) && ids.insert(&next.record.id) && seeds.insert(next.record.seed.0)
        })
        .count()
}

async fn keep(
    write: &mut Write,
    submission: &Submission,
    mut stored: Stored,
    allowed_name: String,
    additions: &mut Additions,
) -> Result<Answer> {
    let mut submitted = &submission.submitted;
    let renamed;
    if allowed_name != submitted.name {
        renamed = Submitted { name: allowed_name, ..submitted.clone() };
        submitted = &renamed;
        stored = stored::read(write, &[submitted]).await?.pop().unwrap_or_default().0;
    }
    let mut decided = ranking::decide(&stored, submitted, clock::now());
    // A fork's id is known only now, and another player may have it.
    while let Ok(Decision { game, write: ranking::Write::Insert | ranking::Write::Bury, .. }) = &decided
        && game.record.id != submitted.record.id
        && !stored.games.iter().any(|known| known.record.id == game.record.id)
        && let Some(holder) = rows::load(&mut **write, &game.record.id).await?
    {
        stored.games.push(holder);
        decided = ranking::decide(&stored, submitted, clock::now());
    }
    match decided {
        Ok(decision) => {
            let held = stored.games.iter().find(|game| game.record.id == decision.game.record.id);
            let added_bytes = added_bytes(held, &decision)?;
            if added_bytes > submission.free_bytes {
                return Ok(Err(Refusal::NoRoom));
            }
            carry_out(write, &decision, held.is_some_and(SavedGame::is_ranked), &mut additions.games).await?;
            let tables = decision.tables.unwrap_or_default();
            additions.placings.extend(bests::placings(&decision.game, &tables, &submitted.levels));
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

async fn carry_out(
    write: &mut Write,
    decision: &Decision,
    was_ranked: bool,
    new_games: &mut Vec<Columns>,
) -> Result<()> {
    let game = &decision.game;
    for id in &decision.duplicates {
        rows::remove(write, id).await?;
    }
    match decision.write {
        ranking::Write::Nothing | ranking::Write::StayBuried => {}
        ranking::Write::Insert => new_games.push(rows::columns(game)?),
        ranking::Write::Update => rows::update(write, game).await?,
        ranking::Write::Bury => rows::bury(write, &game.player, &game.record).await?,
    }
    if was_ranked && decision.tables.is_some() {
        bests::withdraw(write, &game.player, &game.record.id).await?;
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
        rows::update(write, game).await?;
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
