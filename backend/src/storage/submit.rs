//! Decides what becomes of a checked record, given what is stored already.

use axum::http::StatusCode;
use sha2::{Digest, Sha256};
use shared::{
    api::Standing,
    daily,
    game::Table,
    play::Unranked,
    record::{Id, Lineage, Origin, Record},
    verify::Verdict,
};

use sqlx::{Row, any::AnyRow};

use super::{
    Judged, Stored, Write, lists,
    ranking::{self, Entry},
};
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
    /// Filled in after the commit, for a ranked score.
    pub standings: Vec<Standing>,
}

impl Submission {
    /// Whether keeping one could change what the database has to say about the other.
    pub(super) fn bears_on(&self, other: &Self) -> bool {
        self.record.id == other.record.id
            || self.record.seed == other.record.seed
            || (self.player == other.player && !(self.verdict.over && other.verdict.over))
    }
}

/// What the database held about a submission before its round.
struct Facts {
    id_known: bool,
    seed_known: bool,
    seed_known_to_player: bool,
    saves: i64,
}

/// What a round has yet to write.
#[derive(Default)]
struct Changes {
    rows: Vec<Stored>,
    entries: Vec<Entry>,
}

/// Keeps submissions of which none bears on another, so that they can share statements.
///
/// An inner error is a refusal, for which nothing has been written. The outer one ends the transaction.
pub async fn keep_round(write: &mut Write, round: &[&Submission]) -> Result<Vec<Result<Kept>>> {
    let (mut answers, mut changes) = (Vec::new(), Changes::default());
    for (submission, facts) in round.iter().zip(facts(write, round).await?) {
        answers.push(keep(write, submission, &facts, &mut changes).await?);
    }
    Stored::store_all(&changes.rows, write).await?;
    ranking::enter(write, &changes.entries).await?;
    Ok(answers)
}

async fn facts(write: &mut Write, round: &[&Submission]) -> Result<Vec<Facts>> {
    let query = lists::query(
        "WITH asked (nth, id, seed, game, player) AS (VALUES {list})
         SELECT COALESCE((SELECT 1 FROM records WHERE id = a.id), 0),
                COALESCE((SELECT 1 FROM records WHERE seed = a.seed AND game = a.game LIMIT 1), 0),
                COALESCE((SELECT 1 FROM records WHERE seed = a.seed AND game = a.game AND player = a.player LIMIT 1), 0),
                (SELECT COUNT(*) FROM records WHERE player = a.player AND listed = 1)
         FROM asked a ORDER BY nth",
        round,
        4,
        |first| format!("({first}, ${first}, ${}, ${}, ${})", first + 1, first + 2, first + 3),
        |query, submission| {
            let record = &submission.record;
            query.bind(record.id.as_str()).bind(record.seed.to_string()).bind(&record.game).bind(submission.player.as_str())
        },
    );
    let read = |row: &AnyRow| {
        let flag = |column: usize| row.try_get::<i64, _>(column).map(|found| found != 0);
        Ok(Facts {
            id_known: flag(0)?,
            seed_known: flag(1)?,
            seed_known_to_player: flag(2)?,
            saves: row.try_get(3)?,
        })
    };
    query.fetch_all(&mut **write).await?.iter().map(read).collect()
}

async fn keep(
    write: &mut Write,
    submission: &Submission,
    facts: &Facts,
    changes: &mut Changes,
) -> Result<Result<Kept>> {
    let mut record = submission.record.clone();
    for _ in 0..MAX_FORKS {
        let stored = if facts.id_known { Stored::load(&mut **write, &record.id).await? } else { None };
        let Some(mut stored) = stored else {
            let events = record.events.len();
            return match new_row(submission, facts, record) {
                Ok(stored) => store(write, submission, stored, events, true, changes).await.map(Ok),
                Err(refusal) => Ok(Err(refusal)),
            };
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
        return store(write, submission, stored, events, changed, changes).await.map(Ok);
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

fn new_row(submission: &Submission, facts: &Facts, record: Record) -> Result<Stored> {
    let room = facts.saves < MAX_SAVES;
    // A score is never turned away for this; its run is just not kept as a save.
    if !room && !submission.verdict.over && submission.intent == Intent::Save {
        let message =
            format!("The server keeps at most {MAX_SAVES} unfinished games. Finish or delete some.");
        return Err(Error::new(StatusCode::TOO_MANY_REQUESTS, "too_many_saves", message).retry_after(60));
    }
    Ok(Stored {
        player: submission.player.clone(),
        saved_at: submission.saved_at,
        name: submission.name.clone(),
        listed: room && !submission.verdict.over,
        played_before: match record.origin {
            Origin::Daily(_) => facts.seed_known_to_player,
            _ => facts.seed_known || submission.public_seed,
        },
        result: None,
        record,
    })
}

/// A result has a progress of its own: a score may arrive after a save that has gone further.
async fn store(
    write: &mut Write,
    submission: &Submission,
    mut stored: Stored,
    events: usize,
    mut changed: bool,
    changes: &mut Changes,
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
        if earlier.is_some_and(|result| result.ranked) {
            ranking::withdraw(write, &stored.player, &stored.record.id).await?;
        }
        changes.entries.extend(tables.iter().map(|table| Entry::new(&stored.record, table, &outcome, made)));
        changed = true;
    }
    let kept = Kept { id: stored.record.id.clone(), result: stored.result.clone(), standings: Vec::new() };
    changes.rows.extend(changed.then_some(stored));
    Ok(kept)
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
