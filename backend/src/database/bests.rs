//! Puts results on the tables and takes them off, keeping each person's bests right.
//!
//! In `entries` and `bests`, `place` is a result's sort key and `made` is when it was finished.

use shared::{
    daily,
    game::{Level, Order, Outcome, Table},
    games::Listing,
    record::{Id, Origin},
};
use sqlx::AssertSqlSafe;

use super::{
    Database, Result, Write,
    statements::{GROUP, marks},
};
use crate::ranking::SavedGame;

/// One table of one game, and for the daily table one day's.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Leaderboard(pub(super) String);

impl Leaderboard {
    pub fn new(game: &str, table: &str, day: u32) -> Self {
        Self(if table == daily::TABLE { format!("{game}/{table}/{day}") } else { format!("{game}/{table}") })
    }

    pub(super) fn table(&self) -> &str {
        self.0.split('/').nth(1).unwrap_or_default()
    }
}

/// The table's key and then the time, as one number that is lower for the better outcome.
fn sort_key(order: Order, outcome: &Outcome) -> i64 {
    let key = if order == Order::Fastest { 0 } else { order.key(outcome).min(i32::MAX.into()) };
    (key << 32) + i64::from(outcome.millis)
}

/// A result on one table.
pub struct Placing {
    record: Id,
    board: Leaderboard,
    sort_key: i64,
    finished_at: i64,
    /// If it is one level that enters the table, and not the whole game.
    level: Option<Outcome>,
}

pub fn placings(game: &SavedGame, tables: &[Table], levels: &[Level]) -> Vec<Placing> {
    let (record, Some(result)) = (&game.record, &game.result) else { return Vec::new() };
    let day = if let Origin::Daily(day) = record.origin { day } else { 0 };
    let placing = |table: &Table, level: Option<Outcome>| Placing {
        record: record.id.clone(),
        board: Leaderboard::new(&record.game, table.id, day),
        sort_key: sort_key(table.order, &level.unwrap_or(result.outcome)),
        finished_at: result.finished_at,
        level,
    };
    let levels = levels.iter().filter(|_| !tables.is_empty());
    let of_levels = levels.filter_map(|level| Some(placing(&level.table?, Some(level.outcome))));
    tables.iter().map(|table| placing(table, None)).chain(of_levels).collect()
}

/// Puts results on their tables, and among their persons' bests where they beat them.
pub async fn enter(write: &mut Write, placings: Vec<Placing>) -> Result<()> {
    for group in placings.chunks(GROUP) {
        let entries = format!(
            "INSERT INTO entries (record, board, place, made, level_score, level_moves, level_reach) VALUES {}",
            marks(group.len(), 7)
        );
        let mut query = sqlx::query(AssertSqlSafe(entries));
        for Placing { record, board, sort_key, finished_at, level } in group {
            let Outcome { score, moves, reach, .. } = level.unwrap_or_default();
            query = query.bind(record.as_str()).bind(&board.0).bind(sort_key).bind(finished_at);
            query = query.bind(i64::from(score)).bind(i64::from(moves)).bind(i64::from(reach));
        }
        query.execute(&mut **write).await?;

        let bests = format!(
            "INSERT INTO bests
             SELECT player, board, period, record, place, made, name FROM (
                 SELECT c.*, ROW_NUMBER() OVER (PARTITION BY player, name, board, period ORDER BY place, made, record) AS nth
                 FROM candidates c WHERE record IN {}
             ) ordered WHERE nth = 1
             ON CONFLICT (player, board, period, name) DO UPDATE
             SET record = excluded.record, place = excluded.place, made = excluded.made
             WHERE (excluded.place, excluded.made, excluded.record) < (bests.place, bests.made, bests.record)",
            marks(1, group.len())
        );
        let query = sqlx::query(AssertSqlSafe(bests));
        group
            .iter()
            .fold(query, |query, placing| query.bind(placing.record.as_str()))
            .execute(&mut **write)
            .await?;
        write.changes_tables();
    }
    Ok(())
}

/// Works out all of a player's bests anew, after results have passed from one person to another.
pub async fn recount(write: &mut Write, player: &Id) -> Result<()> {
    sqlx::query("DELETE FROM bests WHERE player = $1").bind(player.as_str()).execute(&mut **write).await?;
    fill_bests(write, player).await
}

/// Wherever the record was a person's best, their next best takes its place.
pub async fn withdraw(write: &mut Write, player: &Id, record: &Id) -> Result<()> {
    sqlx::query("DELETE FROM entries WHERE record = $1").bind(record.as_str()).execute(&mut **write).await?;
    let vacated = sqlx::query("DELETE FROM bests WHERE player = $1 AND record = $2")
        .bind(player.as_str())
        .bind(record.as_str())
        .execute(&mut **write)
        .await?;
    write.changes_tables();
    if vacated.rows_affected() > 0 { fill_bests(write, player).await } else { Ok(()) }
}

/// Adds the bests that a player's persons lack, in the periods that can still be asked for.
async fn fill_bests(write: &mut Write, player: &Id) -> Result<()> {
    let today = crate::clock::today();
    sqlx::query(
        "INSERT INTO bests
         SELECT player, board, period, record, place, made, name FROM (
             SELECT c.*, ROW_NUMBER() OVER (PARTITION BY name, board, period ORDER BY place, made, record) AS nth
             FROM candidates c WHERE player = $1 AND (period = 0 OR period >= $2 OR period <= $3)
         ) ordered WHERE nth = 1
         ON CONFLICT DO NOTHING",
    )
    .bind(player.as_str())
    .bind(i64::from(today))
    .bind(-i64::from(daily::week(today)))
    .execute(&mut **write)
    .await?;
    write.changes_tables();
    Ok(())
}

impl Database {
    /// Forgets the bests of past days and weeks, a table at a time so that no writer waits long.
    pub(super) async fn sweep_periods(&self, today: u32) -> Result<()> {
        // A day's margin, for servers whose clocks differ.
        let yesterday = today.saturating_sub(1);
        let past = [(0, i64::from(yesterday)), (-i64::from(daily::week(yesterday)), 0)];
        for game in Listing::all() {
            for table in game.tables {
                let mut write = self.write().await?;
                for (after, before) in past {
                    sqlx::query("DELETE FROM bests WHERE board = $1 AND period > $2 AND period < $3")
                        .bind(Leaderboard::new(game.name, table.id, today).0)
                        .bind(after)
                        .bind(before)
                        .execute(&mut *write)
                        .await?;
                }
                write.commit().await?;
            }
        }
        Ok(())
    }
}
