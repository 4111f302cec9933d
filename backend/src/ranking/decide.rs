//! The one place that says what a submitted record changes.

use sha2::{Digest, Sha256};
use shared::{
    api::{NewEvents, fingerprint},
    daily,
    game::Table,
    games,
    play::Unranked,
    record::{Id, Lineage, Origin, Record},
};

use super::{
    Barred, Decision, GameResult, Intent, Reason, Refusal, SavedGame, Sender, Stage, Stored, Submitted, Write,
};

/// The most unfinished games that one player may have.
pub const MAX_SAVES: i64 = 200;
/// How often a game may have been forked from a fork.
const MAX_FORKS: usize = 16;
/// Anyone can work out a daily board ahead of its day. Within so many days, its seed is not a fresh one.
const DAILY_SEED_DAYS: u32 = 7;

pub fn decide(stored: &Stored, submitted: &Submitted, now: i64) -> Result<Decision, Refusal> {
    if matches!(submitted.record.origin, Origin::Daily(day) if day > *daily::current_days(now).end()) {
        return Err(Refusal::FutureDay);
    }
    let mut decision = place(stored, submitted, now)?;
    if decision.write == Write::StayBuried {
        return Ok(decision);
    }
    let was = decision.game.clone();
    let is_behind = was.record.events.len() > submitted.record.events.len();
    let scores = submitted.intent != Intent::Save
        && submitted.verdict.outcome.is_some()
        && was.result.as_ref().is_none_or(|result| result.verified_events < submitted.record.events.len());

    rename(&mut decision, stored, submitted, scores);
    if scores {
        score(&mut decision, submitted, now);
    }
    let game = &mut decision.game;
    let gives_up = submitted.intent == Intent::Delete && !is_behind && !submitted.verdict.over;
    if gives_up && give_up(game) == Write::Bury {
        decision.write = Write::Bury;
    } else if decision.write == Write::Nothing && *game != was {
        decision.write = Write::Update;
    }
    if decision.write != Write::Nothing {
        game.mark_changed(now);
    }
    Ok(decision)
}

/// Deletes a save. A result stays, and so does a daily attempt, which is spent by giving it up.
pub fn give_up(game: &mut SavedGame) -> Write {
    game.stage = Stage::GivenUp;
    if game.is_daily() {
        game.barred.get_or_insert(Barred::GivenUp);
    }
    if game.is_daily() || game.result.is_some() { Write::Update } else { Write::Bury }
}

/// The whole record of a browser that sent only its new events. `None` if they do not follow the stored ones.
pub fn append(stored: &Record, new: NewEvents) -> Option<Record> {
    let known = stored.events.get(..new.after).filter(|known| fingerprint(known) == new.fingerprint)?;
    Some(Record { clock: new.clock, ..stored.with_events([known, &new.events].concat()) })
}

impl Stored {
    fn game(&self, id: &Id) -> Option<&SavedGame> {
        self.games.iter().find(|game| game.record.id == *id)
    }
}

/// Finds the stored version that the record belongs to, or makes one, and brings its moves up to date.
fn place(stored: &Stored, submitted: &Submitted, now: i64) -> Result<Decision, Refusal> {
    let mut record = submitted.record.clone();
    let (mut duplicates, mut is_deleted) = (Vec::new(), false);
    for _ in 0..MAX_FORKS {
        let held = stored.game(&record.id);
        if held.is_some_and(|held| held.player != submitted.player) {
            return Err(Refusal::IdTaken);
        }
        let lineage = held.map(|held| record.lineage(&held.record));
        // After a restore, a finished game can arrive both as the original and as a fork. It is kept once.
        let mut twins = stored.games.iter().filter(|game| {
            let is_new = submitted.verdict.over && lineage != Some(Lineage::Same);
            is_new && game.player == submitted.player && game.is_twin_of(&record)
        });
        if record.origin == Origin::Fork
            && let Some(twin) = twins.next()
        {
            duplicates.extend((lineage == Some(Lineage::Extends)).then(|| record.id.clone()));
            record = Record { clock: record.clock, ..twin.record.clone() };
            continue;
        }
        is_deleted |= submitted.sender == Sender::Syncing
            && stored.tombstones.iter().any(|tombstone| tombstone.covers(&record));
        let twins: Vec<Id> = twins.map(|twin| twin.record.id.clone()).collect();
        let (game, write) = match (held, lineage) {
            (_, Some(Lineage::Departs(common))) => {
                (record.id, record.origin) = (fork_id(&record, common), Origin::Fork);
                continue;
            }
            (Some(held), Some(lineage)) => {
                duplicates.extend(twins);
                moved_on(held, stored, submitted, record, lineage)
            }
            _ if is_deleted => (
                SavedGame { stage: Stage::GivenUp, ..new_game(stored, submitted, record, now) },
                Write::StayBuried,
            ),
            // A score is never turned away for lack of room; its run is just not kept as a save.
            _ if submitted.intent == Intent::Save
                && !submitted.verdict.over
                && stored.open_games >= MAX_SAVES =>
            {
                return Err(Refusal::TooManySaves);
            }
            _ => {
                duplicates.extend(twins);
                (new_game(stored, submitted, record, now), Write::Insert)
            }
        };
        return Ok(Decision { game, write, tables: None, renamed: false, duplicates });
    }
    Err(Refusal::TooManyVersions)
}

fn new_game(stored: &Stored, submitted: &Submitted, record: Record, now: i64) -> SavedGame {
    let played_before = match record.origin {
        Origin::Daily(_) => stored.board_known_to_person,
        Origin::Fresh => stored.board_known || submitted.public_seed || has_a_daily_seed(&record, now),
        _ => stored.board_known,
    };
    SavedGame {
        player: submitted.player.clone(),
        name: submitted.name.clone(),
        saved_at: submitted.saved_at,
        stage: if submitted.verdict.over || stored.open_games >= MAX_SAVES {
            Stage::Closed
        } else {
            Stage::Open
        },
        barred: played_before.then_some(Barred::PlayedBefore),
        result: None,
        changed: 0,
        record,
    }
}

/// A save only ever moves forward.
fn moved_on(
    held: &SavedGame,
    stored: &Stored,
    submitted: &Submitted,
    record: Record,
    lineage: Lineage,
) -> (SavedGame, Write) {
    let mut game = held.clone();
    let stage = if submitted.verdict.over { Stage::Closed } else { Stage::Open };
    if lineage == Lineage::Extends {
        (game.record, game.stage) = (record, stage);
    } else if lineage == Lineage::Same {
        game.record.clock = game.record.clock.max(record.clock);
        if game.stage == Stage::Closed && submitted.sender == Sender::Syncing && stored.open_games < MAX_SAVES
        {
            game.stage = stage;
        }
    }
    if game == *held {
        return (game, Write::Nothing);
    }
    game.saved_at = game.saved_at.max(submitted.saved_at);
    (game, Write::Update)
}

/// A game keeps the name that it was made under. One without a name takes the first that it is sent with.
fn rename(decision: &mut Decision, stored: &Stored, submitted: &Submitted, scores: bool) {
    let game = &mut decision.game;
    let takes_name = match submitted.sender {
        Sender::Syncing => game.name.is_empty(),
        Sender::Plain => scores,
    };
    if !takes_name || submitted.name.is_empty() || submitted.name == game.name {
        return;
    }
    game.name.clone_from(&submitted.name);
    decision.renamed = game.is_ranked();
    if game.is_daily() && game.barred.is_none() && stored.board_known_to_person {
        game.bar(Barred::PlayedBefore);
        decision.tables = Some(Vec::new());
    }
}

/// A result has a progress of its own: a score may arrive after a save that has gone further.
fn score(decision: &mut Decision, submitted: &Submitted, now: i64) {
    let (game, Some(outcome)) = (&mut decision.game, submitted.verdict.outcome) else { return };
    // Stopping after a level adds an event and no more. It must not lose a tie that was won, nor a rank.
    let same = game.result.as_ref().filter(|result| result.outcome == outcome);
    let finished_at = same.map_or(now, |result| result.finished_at);
    let too_fast = submitted.too_fast && !same.is_some_and(|result| result.ranked);
    let cleared = same.is_some_and(|result| result.cleared);
    let (tables, unranked) = tables(game, submitted, finished_at, too_fast);
    let (verified_events, ranked) = (submitted.record.events.len(), !tables.is_empty());
    let stars = submitted.levels.iter().map(|level| level.stars).max().unwrap_or(0);
    let utc_offset = submitted.utc_offset.filter(|_| game.is_daily());
    game.result = Some(GameResult {
        verified_events,
        outcome,
        ranked,
        unranked,
        finished_at,
        cleared,
        stars,
        utc_offset,
    });
    decision.tables = Some(tables);
}

/// The verdict, less what only the server can know. The first reason that applies is the one given.
fn tables(
    game: &SavedGame,
    submitted: &Submitted,
    finished_at: i64,
    too_fast: bool,
) -> (Vec<Table>, Option<Reason>) {
    let by_the_rules = submitted.verdict.unranked.map(Reason::Rule);
    let reason = match (&game.record.origin, game.barred) {
        (_, Some(Barred::Removed)) => Some(Reason::Removed),
        (Origin::Fork, _) => Some(Reason::Rule(Unranked::Forked)),
        _ if submitted.verdict.tables.is_empty() => by_the_rules,
        (_, Some(cause)) => Some(cause.into()),
        (Origin::Daily(day), _) if daily::has_closed(*day, finished_at) => {
            Some(Reason::Rule(Unranked::DayClosed))
        }
        _ if too_fast => by_the_rules.or(Some(Reason::TooFast)),
        _ => return (submitted.verdict.tables.clone(), by_the_rules),
    };
    (Vec::new(), reason)
}

fn has_a_daily_seed(record: &Record, now: i64) -> bool {
    let today = daily::day(now);
    let mut days = today.saturating_sub(DAILY_SEED_DAYS)..=today + DAILY_SEED_DAYS;
    days.any(|day| games::daily_seed(&record.game, day) == Some(record.seed))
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
