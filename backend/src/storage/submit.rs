//! Decides what becomes of a checked record, given what is stored already.

use axum::http::StatusCode;
use sha2::{Digest, Sha256};
use shared::{
    daily,
    game::Table,
    play::Unranked,
    record::{Id, Lineage, Origin, Record},
    verify::Verdict,
};

use super::{Judged, Stored, Write, ranking};
use crate::{
    clock,
    error::{Error, Result},
};

/// The most unfinished games that one player may have.
pub const MAX_SAVES: i64 = 200;
/// How often a game may have been forked from a fork.
const MAX_FORKS: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Intent {
    Save,
    Score,
}

pub struct Submission {
    pub player: Id,
    pub name: String,
    pub saved_at: i64,
    pub record: Record,
    pub verdict: Verdict,
    pub intent: Intent,
    /// Whether the seed is known to everyone, whatever the database holds.
    pub public_seed: bool,
}

pub struct Kept {
    pub id: Id,
    pub result: Option<Judged>,
}

/// The inner error is a refusal, after which nothing has been written. The outer one ends the transaction.
pub async fn keep(write: &mut Write, submission: &Submission) -> Result<Result<Kept>> {
    let mut record = submission.record.clone();
    for _ in 0..MAX_FORKS {
        let Some(mut stored) = Stored::load(&mut **write, &record.id).await? else {
            return add(write, submission, record).await;
        };
        if stored.player != submission.player {
            return not_theirs(write, &submission.player).await.map(Err);
        }
        let events = record.events.len();
        let changed = match record.lineage(&stored.record) {
            Lineage::Departs(common) => {
                record.id = fork_id(&record, common);
                record.origin = Origin::Fork;
                continue;
            }
            Lineage::Behind => false,
            Lineage::Same => {
                let later = record.clock > stored.record.clock;
                stored.record.clock = stored.record.clock.max(record.clock);
                later
            }
            Lineage::Extends => {
                stored.record = record;
                stored.listed = !submission.verdict.over;
                true
            }
        };
        if changed {
            stored.saved_at = stored.saved_at.max(submission.saved_at);
        }
        return store(write, submission, stored, events, changed).await.map(Ok);
    }
    Ok(Err(Error::new(StatusCode::CONFLICT, "too_many_versions", "This game has too many versions.")))
}

async fn not_theirs(write: &mut Write, player: &Id) -> Result<Error> {
    let exists =
        sqlx::query("SELECT 1 FROM players WHERE id = $1").bind(player.as_str()).fetch_optional(&mut **write);
    Ok(match exists.await? {
        Some(_) => Error::new(StatusCode::CONFLICT, "id_taken", "Another player's game has this id."),
        // The next try will come from the player whom this one has become.
        None => Error::unavailable("the player was linked to another while the record waited"),
    })
}

async fn add(write: &mut Write, submission: &Submission, record: Record) -> Result<Result<Kept>> {
    let (held, held_by_player, saves): (i64, i64, i64) = sqlx::query_as(
        "SELECT (SELECT COUNT(*) FROM (SELECT 1 FROM records WHERE seed = $1 AND game = $2 LIMIT 1) anyone),
                (SELECT COUNT(*) FROM (SELECT 1 FROM records WHERE seed = $1 AND game = $2 AND player = $3 LIMIT 1) own),
                (SELECT COUNT(*) FROM records WHERE player = $3 AND listed = 1)",
    )
    .bind(record.seed.to_string())
    .bind(&record.game)
    .bind(submission.player.as_str())
    .fetch_one(&mut **write)
    .await?;
    let room = saves < MAX_SAVES;
    // A score is never turned away for this; its run is just not kept as a save.
    if !room && !submission.verdict.over && submission.intent == Intent::Save {
        let message =
            format!("The server keeps at most {MAX_SAVES} unfinished games. Finish or delete some.");
        return Ok(Err(Error::new(StatusCode::TOO_MANY_REQUESTS, "too_many_saves", message).retry_after(60)));
    }
    let events = record.events.len();
    let stored = Stored {
        player: submission.player.clone(),
        saved_at: submission.saved_at,
        name: submission.name.clone(),
        listed: room && !submission.verdict.over,
        played_before: match record.origin {
            Origin::Daily(_) => held_by_player > 0,
            _ => held > 0 || submission.public_seed,
        },
        result: None,
        record,
    };
    store(write, submission, stored, events, true).await.map(Ok)
}

/// A result has a progress of its own: a score may arrive after a save that has gone further.
async fn store(
    write: &mut Write,
    submission: &Submission,
    mut stored: Stored,
    events: usize,
    changed: bool,
) -> Result<Kept> {
    let earlier = stored.result.clone();
    let is_news =
        submission.intent == Intent::Score && earlier.as_ref().is_none_or(|result| result.events < events);
    if let Some(outcome) = submission.verdict.outcome.filter(|_| is_news) {
        // Stopping after a level adds an event and no more, and must not lose a tie that was won.
        let same = earlier.as_ref().filter(|result| result.outcome == outcome);
        let made = same.map_or_else(clock::now, |result| result.made);
        let (tables, unranked) = tables(&submission.verdict, &stored, made);
        if !submission.name.is_empty() {
            stored.name = submission.name.clone();
        }
        stored.result = Some(Judged {
            events,
            outcome,
            ranked: !tables.is_empty(),
            unranked: unranked.map(|reason| reason.to_string()),
            made,
            cleared: same.is_some_and(|result| result.cleared),
        });
        stored.store(write).await?;
        if earlier.is_some_and(|result| result.ranked) {
            ranking::withdraw(write, &stored.player, &stored.record.id).await?;
        }
        ranking::enter(write, &stored.record, tables, &outcome, made).await?;
    } else if changed {
        stored.store(write).await?;
    }
    Ok(Kept { id: stored.record.id, result: stored.result })
}

/// The verdict, less what only the server can know.
fn tables<'a>(verdict: &'a Verdict, stored: &Stored, made: i64) -> (&'a [Table], Option<Unranked>) {
    let reason = match stored.record.origin {
        Origin::Fork => Unranked::Forked,
        _ if verdict.tables.is_empty() => return (&[], verdict.unranked),
        _ if stored.played_before => Unranked::PlayedBefore,
        Origin::Daily(day) if daily::day(made) > day.saturating_add(1) => Unranked::DayClosed,
        _ => return (&verdict.tables, verdict.unranked),
    };
    (&[], Some(reason))
}

/// The same for every later state of the version that departed, so that it stays one fork.
fn fork_id(record: &Record, common: usize) -> Id {
    let Record { id, game, version, settings, seed, origin, .. } = record;
    let departure = record.events.get(common).map(ToString::to_string).unwrap_or_default();
    let digest = Sha256::digest(format!(
        "{id}\n{game}\n{version}\n{settings}\n{seed}\n{origin}\n{common}\n{departure}"
    ));
    Id::from_bytes(std::array::from_fn(|index| digest[index]))
}
