//! Puts results on the tables and takes them off, keeping each player's bests right.

use shared::{
    daily,
    game::{Order, Outcome, Table},
    games::GAMES,
    record::{Id, Origin, Record},
};

use super::{Storage, Write, lists};
use crate::error::Result;

/// One table of one game, and for the daily table one day's.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board(pub(super) String);

impl Board {
    pub fn new(game: &str, table: &str, day: u32) -> Self {
        Self(if table == daily::TABLE { format!("{game}/{table}/{day}") } else { format!("{game}/{table}") })
    }

    pub(super) fn table(&self) -> &str {
        self.0.split('/').nth(1).unwrap_or_default()
    }
}

/// The table's key and then the time, as one number that is lower for the better outcome.
fn place(order: Order, outcome: &Outcome) -> i64 {
    let key = if order == Order::Fastest { 0 } else { order.key(outcome).min(i32::MAX.into()) };
    (key << 32) + i64::from(outcome.millis)
}

/// A result on one table.
pub struct Entry {
    record: Id,
    board: Board,
    place: i64,
    made: i64,
}

impl Entry {
    pub fn new(record: &Record, table: &Table, outcome: &Outcome, made: i64) -> Self {
        let day = if let Origin::Daily(day) = record.origin { day } else { 0 };
        let board = Board::new(&record.game, table.id, day);
        Self { record: record.id.clone(), board, place: place(table.order, outcome), made }
    }
}

pub async fn enter(write: &mut Write, entries: &[Entry]) -> Result<()> {
    if entries.is_empty() {
        return Ok(());
    }
    lists::values(
        "INSERT INTO entries (record, board, place, made) VALUES {list} ON CONFLICT DO NOTHING",
        entries,
        4,
        |query, entry| {
            query.bind(entry.record.as_str()).bind(&entry.board.0).bind(entry.place).bind(entry.made)
        },
    )
    .execute(&mut **write)
    .await?;
    let mut records: Vec<String> = entries.iter().map(|entry| entry.record.to_string()).collect();
    records.dedup();
    lists::among(
        "INSERT INTO bests
         SELECT player, board, period, record, place, made FROM (
             SELECT c.*, ROW_NUMBER() OVER (PARTITION BY player, board, period ORDER BY place, made, record) AS nth
             FROM candidates c WHERE record IN ({list})
         ) ordered WHERE nth = 1
         ON CONFLICT (player, board, period) DO UPDATE
         SET record = excluded.record, place = excluded.place, made = excluded.made
         WHERE (excluded.place, excluded.made, excluded.record) < (bests.place, bests.made, bests.record)",
        &records,
    )
    .execute(&mut **write)
    .await?;
    write.changes_tables();
    Ok(())
}

/// Wherever the record was the player's best, their next best takes its place.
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

/// Adds the bests that a player lacks, in the periods that can still be asked for.
pub async fn fill_bests(write: &mut Write, player: &Id) -> Result<()> {
    let today = crate::clock::today();
    sqlx::query(
        "INSERT INTO bests
         SELECT player, board, period, record, place, made FROM (
             SELECT c.*, ROW_NUMBER() OVER (PARTITION BY board, period ORDER BY place, made, record) AS nth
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

impl Storage {
    /// Forgets the bests of past days and weeks, a table at a time so that no writer waits long.
    pub(super) async fn sweep_periods(&self, today: u32) -> Result<()> {
        // A day's margin, for servers whose clocks differ.
        let yesterday = today.saturating_sub(1);
        let past = [(0, i64::from(yesterday)), (-i64::from(daily::week(yesterday)), 0)];
        for game in GAMES {
            for table in game.tables {
                let mut write = self.write().await?;
                for (after, before) in past {
                    sqlx::query("DELETE FROM bests WHERE board = $1 AND period > $2 AND period < $3")
                        .bind(Board::new(game.name, table.id, today).0)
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
