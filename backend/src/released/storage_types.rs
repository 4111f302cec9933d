//! The types of the first release's storage, each made from the one that has taken its place.

use std::io;

use shared::{
    api::{Save, Standing},
    game::Outcome,
    games,
    record::{Id, Record},
    verify::Verdict,
};

use crate::{
    api::causes::sentence,
    database::{self, BackupFault},
    error::Error,
    ranking::{self, GameResult, SavedGame, Sender, Stage, Submitted},
};

pub struct Stored {
    pub player: Id,
    pub record: Record,
    pub saved_at: i64,
    pub name: String,
    /// Whether it is among the player's saves.
    pub listed: bool,
    /// Whether it can never be ranked, for any cause.
    pub played_before: bool,
    pub result: Option<Judged>,
}

impl Stored {
    pub fn into_save(self) -> Save {
        Save { record: self.record, saved_at: self.saved_at, name: self.name }
    }

    /// Only the events that were verified.
    pub fn into_replay(mut self) -> Save {
        if let Some(result) = &self.result {
            ranking::cut_to(&mut self.record, result.events);
        }
        self.into_save()
    }
}

impl From<SavedGame> for Stored {
    fn from(game: SavedGame) -> Self {
        let SavedGame { player, name, record, saved_at, stage, barred, result, .. } = game;
        let (listed, played_before) = (stage == Stage::Open, barred.is_some());
        Self { player, record, saved_at, name, listed, played_before, result: result.map(Judged::from) }
    }
}

#[derive(Clone)]
pub struct Judged {
    pub events: usize,
    pub outcome: Outcome,
    pub ranked: bool,
    pub unranked: Option<String>,
    pub made: i64,
    pub cleared: bool,
}

impl From<GameResult> for Judged {
    fn from(result: GameResult) -> Self {
        let GameResult {
            verified_events: events, outcome, ranked, unranked, finished_at: made, cleared, ..
        } = result;
        Self { events, outcome, ranked, unranked: unranked.map(sentence), made, cleared }
    }
}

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

impl From<Submission> for Submitted {
    fn from(submission: Submission) -> Self {
        let Submission { player, name, saved_at, record, verdict, intent, public_seed } = submission;
        let intent = if intent == Intent::Save { ranking::Intent::Save } else { ranking::Intent::Score };
        let (too_fast, levels) = (games::is_too_fast(&record), games::levels(&record));
        let (utc_offset, sender) = (None, Sender::Plain);
        Self {
            player,
            name,
            saved_at,
            record,
            verdict,
            too_fast,
            levels,
            utc_offset,
            public_seed,
            intent,
            sender,
        }
    }
}

pub struct Kept {
    pub id: Id,
    pub result: Option<Judged>,
    pub standings: Vec<Standing>,
}

impl From<database::Kept> for Kept {
    fn from(database::Kept { game, standings, .. }: database::Kept) -> Self {
        Self { id: game.record.id, result: game.result.map(Judged::from), standings }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("{}", BackupFault::NotABackup)]
    NotABackup,
    #[error("{}", BackupFault::Newer(*.0))]
    Newer(usize),
    #[error("{}", BackupFault::NotEmpty)]
    NotEmpty,
    #[error("{}", BackupFault::Damaged(*.0))]
    Damaged(usize),
    #[error("{}", BackupFault::Incomplete)]
    Incomplete,
    #[error("{}", .0.detail())]
    Storage(#[from] Error),
    #[error(transparent)]
    Database(#[from] sqlx::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl From<BackupFault> for BackupError {
    fn from(fault: BackupFault) -> Self {
        match fault {
            BackupFault::NotABackup => Self::NotABackup,
            BackupFault::Newer(format) => Self::Newer(format),
            BackupFault::NotEmpty => Self::NotEmpty,
            BackupFault::Damaged(line) => Self::Damaged(line),
            BackupFault::Incomplete => Self::Incomplete,
            BackupFault::Transaction(fault) => Self::Storage(fault.into()),
            BackupFault::Statement(error) => Self::Database(error),
            BackupFault::Io(error) => Self::Io(error),
        }
    }
}
