//! Commits the records that are waiting together, so that they share one wait for the disk.

use std::slice;

use axum::http::StatusCode;
use tokio::sync::{mpsc, oneshot};

use super::{Kept, Storage, Submission, Write, Writer, submit};
use crate::error::{Error, Result};

const MAX_WAITING: usize = 512;
const MAX_BATCH: usize = 64;

struct Job {
    submission: Submission,
    reply: oneshot::Sender<Result<Kept>>,
}

#[derive(Clone)]
pub struct Queue(mpsc::Sender<Job>);

impl Queue {
    pub fn start(writer: Writer) -> Self {
        let (sender, mut receiver) = mpsc::channel(MAX_WAITING);
        tokio::spawn(async move {
            let mut jobs = Vec::new();
            while receiver.recv_many(&mut jobs, MAX_BATCH).await > 0 {
                // In a task of its own, so that even a panic costs one batch alone.
                tokio::spawn(serve(writer.clone(), std::mem::take(&mut jobs))).await.ok();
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

async fn serve(writer: Writer, jobs: Vec<Job>) {
    let failure = match commit(&writer, &jobs).await {
        Ok(answers) => return answer(jobs, answers),
        Err(failure) => failure,
    };
    // One record can be at fault, that of a player deleted a moment ago for instance.
    let one_at_fault =
        failure.status != StatusCode::SERVICE_UNAVAILABLE || failure.detail().contains("constraint");
    for job in jobs {
        let alone =
            if one_at_fault { commit(&writer, slice::from_ref(&job)).await } else { Err(failure.clone()) };
        answer(vec![job], alone.unwrap_or_else(|failure| vec![Err(failure)]));
    }
}

async fn commit(writer: &Writer, jobs: &[Job]) -> Result<Vec<Result<Kept>>> {
    let mut write: Write = writer.begin().await?;
    let mut answers = Vec::with_capacity(jobs.len());
    for job in jobs {
        answers.push(submit::keep(&mut write, &job.submission).await?);
    }
    write.commit().await?;
    Ok(answers)
}

fn answer(jobs: Vec<Job>, answers: Vec<Result<Kept>>) {
    for (job, answer) in jobs.into_iter().zip(answers) {
        // The browser may have hung up. It will send the record again.
        job.reply.send(answer).ok();
    }
}
