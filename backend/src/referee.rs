//! Checks the records that browsers send, away from the threads that serve requests.

use std::{
    num::NonZero,
    sync::{Arc, LazyLock},
    thread::available_parallelism,
};

use shared::{
    api::Save,
    game::{Game, Resources},
    games,
    names::{self, MAX_NAME},
    record::{Origin, Record},
    verify::{Rejection, Verdict},
    words::Words,
};
use tokio::sync::Semaphore;

use crate::{
    assets, clock,
    error::{Error, Result},
    storage::{Intent, Player, Submission},
};

const MAX_SETTINGS_BYTES: usize = 200;
const MAX_PICTURE_BYTES: usize = 64;

/// Loaded by the first word game that is submitted, which keeps the start quick and an idle server small.
static WORDS: LazyLock<Resources> =
    LazyLock::new(|| Resources { dictionary: assets::dictionary().ok().map(Arc::new) });

pub struct Referee {
    /// Bounds the threads that slow records can occupy.
    turns: Arc<Semaphore>,
}

impl Referee {
    pub fn new() -> Self {
        Self { turns: Arc::new(Semaphore::new(2 * available_parallelism().map_or(1, NonZero::get))) }
    }

    pub async fn check(&self, player: Player, save: Save, intent: Intent) -> Result<Submission> {
        let Save { record, saved_at, name } = save;
        let name = Some(tidy_name(&name)?).filter(|name| !name.is_empty()).unwrap_or(player.name);
        check_heading(&record)?;
        let (record, verdict) =
            self.run(move || judge(&record, intent).map(|verdict| (record, verdict))).await??;
        if intent == Intent::Score && verdict.outcome.is_none() {
            return Err(Error::invalid("unfinished", "This game is not finished, so it has no score yet."));
        }
        let public_seed = record.origin == Origin::Fresh && is_a_daily_board(&record);
        Ok(Submission { player: player.id, name, saved_at, record, verdict, intent, public_seed })
    }

    /// Runs work whose cost depends on a record.
    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let turn = self.turns.clone().acquire_owned().await.map_err(Error::internal)?;
        let done = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            work()
        });
        Ok(done.await?)
    }
}

fn judge(record: &Record, intent: Intent) -> Result<Verdict, Rejection> {
    match intent {
        Intent::Save => games::replay(record),
        Intent::Score if record.game == Words::NAME => games::verify(record, &WORDS),
        Intent::Score => games::verify(record, &Resources::default()),
    }
}

/// Checks what the rules do not look at.
fn check_heading(record: &Record) -> Result<()> {
    if record.settings.len() > MAX_SETTINGS_BYTES || record.settings.contains(char::is_control) {
        return Err(Error::invalid("illegal", "The settings are not valid."));
    }
    let is_name = |picture: &String| {
        picture.len() <= MAX_PICTURE_BYTES
            && picture.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_'))
    };
    if !record.picture.iter().all(is_name) {
        return Err(Error::invalid(
            "illegal",
            "A picture is a gallery picture's name or an uploaded picture's id.",
        ));
    }
    if matches!(record.origin, Origin::Daily(day) if day > clock::today()) {
        return Err(Error::invalid("future_day", "That day has not begun yet. Check this device's clock."));
    }
    Ok(())
}

/// Anyone can work out a daily board ahead of its day, before the database has met its seed.
fn is_a_daily_board(record: &Record) -> bool {
    let today = clock::today();
    (today.saturating_sub(7)..=today + 7).any(|day| games::daily_seed(&record.game, day) == Some(record.seed))
}

pub fn tidy_name(name: &str) -> Result<String> {
    names::tidy(name, MAX_NAME).map_err(|reason| Error::invalid("bad_name", reason.0))
}
