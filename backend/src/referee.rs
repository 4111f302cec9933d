//! Checks the records that browsers send, away from the threads that serve requests.

use std::{
    num::NonZero,
    sync::{Arc, OnceLock},
    thread::available_parallelism,
};

use shared::{
    api::Save,
    game::{Refusal, Resources},
    games,
    record::{Id, Record},
    verify::{Rejection, Verdict},
    words::Language,
};
use tokio::sync::Semaphore;

use crate::{
    assets, random,
    ranking::{Intent, Sender, Submitted},
};

const MAX_SETTINGS_BYTES: usize = 200;
const MAX_PICTURE_BYTES: usize = 64;

/// Each is loaded by the first game that is submitted in its language, which keeps the start quick and
/// an idle server small.
static DICTIONARIES: [OnceLock<Resources>; Language::COUNT] = [const { OnceLock::new() }; Language::COUNT];

/// Why a record was not let through.
#[derive(Debug)]
pub enum Objection {
    Settings,
    Picture,
    /// It was sent as a score, and has no outcome.
    Unfinished,
    Rules(Rejection),
    /// No board can be dealt with these settings.
    NoBoard(Refusal),
    /// The replay panicked, which is a bug.
    Crashed(String),
}

pub struct Referee {
    /// Bounds the threads that slow records can occupy.
    turns: Arc<Semaphore>,
}

impl Referee {
    pub fn new() -> Self {
        Self { turns: Arc::new(Semaphore::new(2 * available_parallelism().map_or(1, NonZero::get))) }
    }

    pub async fn check(
        &self,
        player: Id,
        save: Save,
        intent: Intent,
        sender: Sender,
    ) -> Result<Submitted, Objection> {
        let Save { record, saved_at, name } = save;
        check_heading(&record)?;
        self.run(move || {
            let verdict = judge(&record, intent).map_err(Objection::Rules)?;
            if intent == Intent::Score && verdict.outcome.is_none() {
                return Err(Objection::Unfinished);
            }
            let too_fast =
                intent != Intent::Save && !verdict.tables.is_empty() && games::is_too_fast(&record);
            let levels = if intent == Intent::Save { Vec::new() } else { games::levels(&record) };
            Ok(Submitted {
                player,
                name,
                saved_at,
                record,
                verdict,
                too_fast,
                levels,
                utc_offset: None,
                public_seed: false,
                intent,
                sender,
            })
        })
        .await?
    }

    /// Deals a board for several players. A seed that fails, as one may on a crowded minefield, is not the last.
    pub async fn deal(&self, id: Id, game: String, settings: Option<String>) -> Result<Record, Objection> {
        self.run(move || {
            let (settings, resources) = (settings.as_deref(), resources(&game));
            let deal = || games::shared_board(id.clone(), &game, settings, random::seed(), &resources);
            deal().or_else(|_| deal()).or_else(|_| deal()).map_err(Objection::NoBoard)
        })
        .await?
    }

    /// Runs work whose cost depends on a record.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Objection> {
        let turn = self.turns.clone().acquire_owned().await;
        let done = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            work()
        });
        done.await.map_err(|error| Objection::Crashed(error.to_string()))
    }
}

fn judge(record: &Record, intent: Intent) -> Result<Verdict, Rejection> {
    if intent == Intent::Save {
        games::replay(record)
    } else {
        games::verify(record, &resources(&record.game))
    }
}

pub fn consults_a_dictionary(game: &str) -> bool {
    Language::of_game(game).is_some()
}

/// What a game's rules consult. The first call for a language takes long.
pub fn resources(game: &str) -> Resources {
    let Some(language) = Language::of_game(game) else { return Resources::default() };
    let load = || Resources { dictionary: assets::dictionary_of(language).ok().map(Arc::new) };
    DICTIONARIES[language.index()].get_or_init(load).clone()
}

/// Checks what the rules do not look at.
fn check_heading(record: &Record) -> Result<(), Objection> {
    if record.settings.len() > MAX_SETTINGS_BYTES || record.settings.contains(char::is_control) {
        return Err(Objection::Settings);
    }
    let is_name = |picture: &String| {
        picture.len() <= MAX_PICTURE_BYTES
            && picture.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_'))
    };
    if record.picture.iter().all(is_name) { Ok(()) } else { Err(Objection::Picture) }
}
