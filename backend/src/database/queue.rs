//! Commits the records that are waiting together, so that they share one wait for the disk.

use std::slice;

use shared::api::Standing;
use tokio::sync::{mpsc, oneshot};

use super::{Database, Fault, Result, Writer, submit};
use crate::ranking::{Intent, Refusal, SavedGame, Submitted};

const MAX_WAITING: usize = 512;
const MAX_BATCH: usize = 64;

/// A game as it stands after a submission, and where that leaves its person if it is ranked.
pub struct Kept {
    pub game: SavedGame,
    pub standings: Vec<Standing>,
}

type Answer = Result<SavedGame, Refusal>;

struct Job {
    submitted: Submitted,
    reply: oneshot::Sender<Result<Answer>>,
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

impl Database {
    /// Returns once the record is durable.
    pub async fn submit(&self, submitted: Submitted) -> Result<Result<Kept, Refusal>> {
        let (intent, (reply, answer)) = (submitted.intent, oneshot::channel());
        self.queue.0.try_send(Job { submitted, reply }).map_err(Fault::unavailable)?;
        let game = match answer.await.map_err(Fault::unavailable)?? {
            Ok(game) => game,
            Err(refusal) => return Ok(Err(refusal)),
        };
        // From a reader, while the writer goes on to the next batch.
        let ranks = intent != Intent::Save && game.is_ranked();
        let standings = if ranks { self.standings(&game.record.id).await? } else { Vec::new() };
        Ok(Ok(Kept { game, standings }))
    }
}

/// A browser that has hung up misses its reply, and will send the record again.
async fn serve(writer: Writer, jobs: Vec<Job>) {
    match commit(&writer, &jobs).await {
        Ok(answers) => jobs.into_iter().zip(answers).for_each(|(job, answer)| _ = job.reply.send(Ok(answer))),
        Err(fault @ (Fault::Locked(_) | Fault::Unavailable(_))) => {
            jobs.into_iter().for_each(|job| _ = job.reply.send(Err(fault.clone())));
        }
        // One record can be at fault, that of a player deleted a moment ago for instance.
        Err(_) => {
            for job in jobs {
                let alone = commit(&writer, slice::from_ref(&job)).await;
                _ = job.reply.send(alone.map(|mut answers| answers.remove(0)));
            }
        }
    }
}

async fn commit(writer: &Writer, jobs: &[Job]) -> Result<Vec<Answer>> {
    let mut write = writer.begin().await?;
    let mut answers = Vec::new();
    for job in jobs {
        answers.push(submit::keep(&mut write, &job.submitted).await?);
    }
    write.commit().await?;
    Ok(answers)
}
