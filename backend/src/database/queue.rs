//! Commits the records that are waiting together, so that they share one wait for the disk.

use std::slice;

use futures_util::future::try_join;
use shared::{api::Standing, record::Id};
use sqlx::AnyPool;
use tokio::sync::{mpsc, oneshot};

use super::{
    Database, Fault, Result, Writer, leaderboards,
    ledger::Ledger,
    submit::{self, Answer, Submission},
};
use crate::ranking::{Intent, Refusal, SavedGame, Submitted};

const MAX_WAITING: usize = 512;
const MAX_BATCH: usize = 64;

/// A game as it stands after a submission, and where that leaves its person if it is ranked.
pub struct Kept {
    pub game: SavedGame,
    pub standings: Vec<Standing>,
    /// On the tables that its levels have entered one by one.
    pub level_standings: Vec<Standing>,
    /// About how much more is stored than before.
    pub added_bytes: u64,
}

struct Job {
    submission: Submission,
    reply: oneshot::Sender<Result<Result<Kept, Refusal>>>,
}

#[derive(Clone)]
pub struct Queue(mpsc::Sender<Job>);

impl Queue {
    pub fn start(pool: AnyPool, writer: Writer) -> Self {
        let (sender, mut receiver) = mpsc::channel(MAX_WAITING);
        tokio::spawn(async move {
            let mut jobs = Vec::new();
            while receiver.recv_many(&mut jobs, MAX_BATCH).await > 0 {
                // In a task of its own, so that even a panic costs one batch alone.
                tokio::spawn(serve(pool.clone(), writer.clone(), std::mem::take(&mut jobs))).await.ok();
            }
        });
        Self(sender)
    }
}

impl Database {
    /// Returns once the record is durable. It is refused if it would add more than `free_bytes`.
    pub async fn submit(&self, submitted: Submitted, free_bytes: u64) -> Result<Result<Kept, Refusal>> {
        let (reply, answer) = oneshot::channel();
        self.queue
            .0
            .try_send(Job { submission: Submission { submitted, free_bytes }, reply })
            .map_err(Fault::unavailable)?;
        answer.await.map_err(Fault::unavailable)?
    }
}

async fn serve(pool: AnyPool, writer: Writer, jobs: Vec<Job>) {
    match commit(&writer, &jobs).await {
        Ok(answers) => _ = tokio::spawn(reply(pool, jobs, answers)),
        Err(fault @ (Fault::Locked(_) | Fault::Full(_) | Fault::Unavailable(_))) => {
            jobs.into_iter().for_each(|job| _ = job.reply.send(Err(fault.clone())));
        }
        // One record can be at fault, that of a player deleted a moment ago for instance.
        Err(_) => {
            for job in jobs {
                match commit(&writer, slice::from_ref(&job)).await {
                    Ok(answers) => _ = tokio::spawn(reply(pool.clone(), vec![job], answers)),
                    Err(fault) => _ = job.reply.send(Err(fault)),
                }
            }
        }
    }
}

async fn commit(writer: &Writer, jobs: &[Job]) -> Result<Vec<Answer>> {
    let mut write = writer.begin().await?;
    let submissions: Vec<&Submission> = jobs.iter().map(|job| &job.submission).collect();
    let answers = submit::keep_all(&mut write, &submissions).await?;
    write.commit().await?;
    Ok(answers)
}

/// Adds the ranks, from a reader while the writer goes on to the next batch, and replies.
async fn reply(pool: AnyPool, jobs: Vec<Job>, answers: Vec<Answer>) {
    let scores = jobs.iter().zip(&answers).filter(|(job, _)| job.submission.submitted.intent != Intent::Save);
    let mut games: Vec<&SavedGame> =
        scores.filter_map(|(_, answer)| Some(&answer.as_ref().ok()?.0)).collect();
    // A game that was sent twice is asked for once, as it stands last.
    games.reverse();
    games.sort_by_key(|&game| &game.record.id);
    games.dedup_by_key(|&mut game| &game.record.id);
    let standings = try_join(
        leaderboards::standings(&pool, Ledger::Games, &games),
        leaderboards::standings(&pool, Ledger::Levels, &games),
    )
    .await;
    for (job, answer) in jobs.into_iter().zip(answers) {
        let own = |all: &[(Id, Standing)], game: &SavedGame| {
            let own = all
                .iter()
                .filter(|(id, _)| job.submission.submitted.intent != Intent::Save && *id == game.record.id);
            own.map(|(_, standing)| standing.clone()).collect()
        };
        let kept = |(of_games, of_levels): &(Vec<_>, Vec<_>)| {
            answer.map(|(game, added_bytes)| Kept {
                added_bytes,
                standings: own(of_games, &game),
                level_standings: own(of_levels, &game),
                game,
            })
        };
        let kept = standings.as_ref().map(kept).map_err(Fault::clone);
        // The browser may have hung up. It will send the record again.
        _ = job.reply.send(kept);
    }
}
