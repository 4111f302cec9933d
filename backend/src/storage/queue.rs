//! Commits the records that are waiting together, so that they share one wait for the disk.

use std::slice;

use axum::http::StatusCode;
use sqlx::AnyPool;
use tokio::sync::{mpsc, oneshot};

use super::{Intent, Kept, Storage, Submission, Writer, submit, tables};
use crate::error::{Error, Obstacle, Result};

const MAX_WAITING: usize = 512;
const MAX_BATCH: usize = 64;

struct Job {
    submission: Submission,
    reply: oneshot::Sender<Result<Kept>>,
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

impl Storage {
    /// Returns once the record is durable.
    pub async fn submit(&self, submission: Submission) -> Result<Kept> {
        let (reply, answer) = oneshot::channel();
        self.queue.0.try_send(Job { submission, reply }).map_err(Error::unavailable)?;
        answer.await.map_err(Error::unavailable)?
    }
}

async fn serve(pool: AnyPool, writer: Writer, jobs: Vec<Job>) {
    let failure = match commit(&writer, &jobs).await {
        Ok(answers) => return drop(tokio::spawn(answer(pool, jobs, answers))),
        Err(failure) => failure,
    };
    // One record can be at fault, that of a player deleted a moment ago for instance.
    let one_at_fault =
        failure.status != StatusCode::SERVICE_UNAVAILABLE || failure.obstacle == Some(Obstacle::Constraint);
    for job in jobs {
        let alone =
            if one_at_fault { commit(&writer, slice::from_ref(&job)).await } else { Err(failure.clone()) };
        tokio::spawn(answer(pool.clone(), vec![job], alone.unwrap_or_else(|failure| vec![Err(failure)])));
    }
}

async fn commit(writer: &Writer, jobs: &[Job]) -> Result<Vec<Result<Kept>>> {
    let mut write = writer.begin().await?;
    let (mut answers, mut round) = (Vec::new(), Vec::<&Submission>::new());
    for Job { submission, .. } in jobs {
        if round.iter().any(|earlier| earlier.bears_on(submission)) {
            answers.extend(submit::keep_round(&mut write, &round).await?);
            round.clear();
        }
        round.push(submission);
    }
    answers.extend(submit::keep_round(&mut write, &round).await?);
    write.commit().await?;
    Ok(answers)
}

/// Adds the ranks, from a reader while the writer goes on to the next batch, and replies.
async fn answer(pool: AnyPool, jobs: Vec<Job>, answers: Vec<Result<Kept>>) {
    let scores = jobs.iter().zip(&answers).filter(|(job, _)| job.submission.intent == Intent::Score);
    let ids: Vec<String> = scores.filter_map(|(_, kept)| Some(kept.as_ref().ok()?.id.to_string())).collect();
    let standings = tables::standings(&pool, &ids).await;
    for (job, kept) in jobs.into_iter().zip(answers) {
        let kept = kept.and_then(|kept| {
            let own =
                standings.as_ref().map_err(Error::clone)?.iter().filter(|(id, _)| id == kept.id.as_str());
            Ok(Kept { standings: own.map(|(_, standing)| standing.clone()).collect(), ..kept })
        });
        // The browser may have hung up. It will send the record again.
        job.reply.send(kept).ok();
    }
}
