//! Judges a record by replaying it. No number in a result comes from the sender.

use crate::{
    daily,
    game::{Edition, Game, Level, Millis, Outcome, Refusal, Resources, Table},
    play::{Illegal, Play, Unranked},
    record::{Action, MAX_EVENTS, Origin, Record},
};

/// What a legal record amounts to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub over: bool,
    /// `None` while there is no result yet.
    pub outcome: Option<Outcome>,
    /// The tables that the outcome enters.
    pub tables: Vec<Table>,
    /// Why it is kept out of some or all of the tables that it would have entered.
    pub unranked: Option<Unranked>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Rejection {
    #[error("There is no such game.")]
    UnknownGame,
    #[error("A record holds at most {MAX_EVENTS} events.")]
    Oversized,
    #[error(transparent)]
    Illegal(#[from] Illegal),
    #[error("Event {} is not what the seed deals.", index + 1)]
    Forged { index: usize },
    #[error("This is not that day's board.")]
    NotTheDaily,
}

/// Checks that every event is legal, and says what the record would enter. Deals are taken on trust,
/// which makes this cheap: it is what a save gets.
pub fn replay<G: Game>(record: &Record) -> Result<Verdict, Rejection> {
    if record.events.len() > MAX_EVENTS {
        return Err(Rejection::Oversized);
    }
    let play = Play::<G>::resume(record)?;
    let game = play.game();
    let entered = game.tables();
    let mut tables: Vec<Table> =
        G::TABLES.iter().filter(|table| entered.contains(&table.id)).copied().collect();
    let current = Edition::find::<G>(&record.game).is_some_and(|edition| edition.version == record.version);
    if let Origin::Daily(day) = record.origin {
        if current
            && (record.seed, record.settings.clone()) != daily::board_of_edition::<G>(&record.game, day)
        {
            return Err(Rejection::NotTheDaily);
        }
        // Everyone gets this board, so it stays out of the tables for boards that nobody has seen.
        tables = entered.first().map(|_| G::DAILY_TABLE).into_iter().collect();
    }
    let mut unranked = play.unranked().or((!current).then_some(Unranked::OldRules));
    let paused = record.paused();
    if unranked.is_some() {
        tables.clear();
    } else if tables.iter().any(|table| !table.allows_pauses_of(paused)) {
        tables.retain(|table| table.allows_pauses_of(paused));
        unranked = Some(Unranked::LongPause);
    }
    Ok(Verdict { over: game.is_over(), outcome: game.outcome(), tables, unranked })
}

/// As [`replay`], and for a result that would be ranked also checks each deal against the seed and
/// each move against the resources.
pub fn verify<G: Game>(record: &Record, resources: &Resources) -> Result<Verdict, Rejection> {
    let verdict = replay::<G>(record)?;
    if verdict.tables.is_empty() {
        return Ok(verdict);
    }
    let mut play = Play::<G>::rewound(record)?;
    for (index, event) in record.events.iter().enumerate() {
        let illegal = |reason: Refusal| Illegal::Event { index, reason };
        match &event.action {
            Action::Deal(text) if play.next_deal(resources).ok() != Some(text.parse().map_err(illegal)?) => {
                return Err(Rejection::Forged { index });
            }
            Action::Move(text) => {
                play.game().audit(&text.parse().map_err(illegal)?, resources).map_err(illegal)?
            }
            _ => {}
        }
        play.push(event.clone()).map_err(illegal)?;
    }
    Ok(verdict)
}

/// Whether a record's moves took less time than hands need for them. False for an illegal record.
pub(crate) fn is_too_fast<G: Game>(record: &Record) -> bool {
    let Ok(mut play) = Play::<G>::rewound(record) else { return false };
    let (mut needed, mut taken): (Millis, Millis) = (0, 0);
    for event in &record.events {
        if let Action::Move(text) = &event.action
            && play.game().clock_runs()
            && let Ok(least @ 1..) = text.parse().map(|step| play.game().least_millis(&step))
        {
            // The time of the last move that took work: waiting for the end of a timed game adds nothing.
            (needed, taken) = (needed.saturating_add(least), event.at);
        }
        if play.push(event.clone()).is_err() {
            return false;
        }
    }
    taken < needed
}

/// The levels that a record has finished, as far as it is legal. One that was paused for too long, or
/// played faster than hands can, has no table.
pub fn levels<G: Game>(record: &Record) -> Vec<Level> {
    let mut levels: Vec<Level> = Vec::new();
    let (false, Ok(mut play)) = (G::LEVEL_TABLES.is_empty(), Play::<G>::rewound(record)) else {
        return levels;
    };
    let (mut began, mut paused, mut needed): (Millis, Millis, Millis) = (0, 0, 0);
    for event in &record.events {
        match &event.action {
            Action::Pause(length) => paused = paused.saturating_add(*length),
            Action::Move(text) => needed += text.parse().map_or(0, |step| play.game().least_millis(&step)),
            _ => {}
        }
        let before = play.game().last_level();
        if play.push(event.clone()).is_err() {
            break;
        }
        if let Some(level) = play.game().last_level().filter(|&level| Some(level) != before) {
            let is_fair = |table: &Table| table.allows_pauses_of(paused) && event.at - began >= needed;
            levels.push(Level { table: level.table.filter(is_fair), ..level });
            (began, paused, needed) = (event.at, 0, 0);
        }
    }
    levels
}
