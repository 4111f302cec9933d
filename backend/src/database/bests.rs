//! Puts results on the tables and takes them off, keeping each person's bests right.
//!
//! In `entries` and `bests`, `place` is a result's sort key and `made` is when it was finished.

use shared::{
    daily,
    game::{Level, Order, Outcome, Table},
    games::{self, Listing},
    record::{Id, Origin},
};

use super::{
    Database, Result, Rows, Write,
    ledger::Ledger,
    row_set::{self, Columns},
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

    pub(super) fn ledger(&self) -> Ledger {
        let game = self.0.split('/').next().unwrap_or_default();
        if games::is_level_table(game, self.table()) { Ledger::Levels } else { Ledger::Games }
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
    player: Id,
    name: String,
    board: Leaderboard,
    sort_key: i64,
    finished_at: i64,
    /// Of the game, or of the level that enters.
    outcome: Outcome,
}

impl Placing {
    /// The columns that an entry and a best have in common.
    fn position(&self) -> Columns {
        vec![
            ("record", (&self.record).into()),
            ("board", (&self.board.0).into()),
            ("place", self.sort_key.into()),
            ("made", self.finished_at.into()),
        ]
    }

    fn entry(&self) -> Columns {
        let mut entry = self.position();
        // A whole game's figures are in its record's row.
        if self.board.ledger() == Ledger::Levels {
            let Outcome { score, moves, millis, reach, .. } = self.outcome;
            entry.extend([
                ("score", score.into()),
                ("moves", moves.into()),
                ("millis", millis.into()),
                ("reach", reach.into()),
            ]);
        }
        entry
    }

    /// As a best of each period that it falls in, as the view `candidates` lists them. A daily board is one day's already.
    fn bests(&self) -> impl Iterator<Item = Columns> {
        let day = daily::day(self.finished_at);
        let periods = [Rows::BestOfAllTime, Rows::BestOfWeek(daily::week(day)), Rows::BestOfDay(day)];
        let count = if self.board.table() == daily::TABLE { 1 } else { periods.len() };
        periods.into_iter().take(count).map(|rows| {
            let mut best = self.position();
            best.extend([
                ("player", (&self.player).into()),
                ("name", (&self.name).into()),
                ("period", rows.period().into()),
            ]);
            best
        })
    }
}

/// The levels of a game that enters no table enter none either.
pub fn placings(game: &SavedGame, tables: &[Table], levels: &[Level]) -> Vec<Placing> {
    let (record, Some(result)) = (&game.record, &game.result) else { return Vec::new() };
    let day = if let Origin::Daily(day) = record.origin { day } else { 0 };
    let placing = |table: &Table, outcome: Outcome| Placing {
        record: record.id.clone(),
        player: game.player.clone(),
        name: game.name.clone(),
        board: Leaderboard::new(&record.game, table.id, day),
        sort_key: sort_key(table.order, &outcome),
        finished_at: result.finished_at,
        outcome,
    };
    let levels = levels.iter().filter(|_| !tables.is_empty());
    let of_levels = levels.filter_map(|level| Some(placing(&level.table?, level.outcome)));
    tables.iter().map(|table| placing(table, result.outcome)).chain(of_levels).collect()
}

/// Puts results on their tables, and among their persons' bests where they beat them. No two are one person's on one table.
pub async fn enter(write: &mut Write, placings: &[Placing]) -> Result<()> {
    let keep_the_better = "ON CONFLICT (player, board, period, name) DO UPDATE
        SET record = excluded.record, place = excluded.place, made = excluded.made
        WHERE (excluded.place, excluded.made, excluded.record) < (held.place, held.made, held.record)";
    for ledger in Ledger::BOTH {
        let its = || placings.iter().filter(|placing| placing.board.ledger() == ledger);
        let entries: Vec<Columns> = its().map(Placing::entry).collect();
        let bests: Vec<Columns> = its().flat_map(Placing::bests).collect();
        row_set::insert(write, &ledger.sql("@entries").0, &entries, "").await?;
        row_set::insert(write, &ledger.sql("@bests AS held").0, &bests, keep_the_better).await?;
    }
    if !placings.is_empty() {
        write.changes_tables();
    }
    Ok(())
}

/// Works out all of a player's bests anew, after results have passed from one person to another.
pub async fn recount(write: &mut Write, player: &Id) -> Result<()> {
    for ledger in Ledger::BOTH {
        let query = sqlx::query(ledger.sql("DELETE FROM @bests WHERE player = $1"));
        query.bind(player.as_str()).execute(&mut **write).await?;
        fill_bests(write, ledger, player).await?;
    }
    Ok(())
}

/// Wherever the record was a person's best, their next best takes its place.
pub async fn withdraw(write: &mut Write, player: &Id, record: &Id) -> Result<()> {
    for ledger in Ledger::BOTH {
        let query = sqlx::query(ledger.sql("DELETE FROM @entries WHERE record = $1"));
        query.bind(record.as_str()).execute(&mut **write).await?;
        let query = sqlx::query(ledger.sql("DELETE FROM @bests WHERE player = $1 AND record = $2"));
        let vacated = query.bind(player.as_str()).bind(record.as_str()).execute(&mut **write).await?;
        if vacated.rows_affected() > 0 {
            fill_bests(write, ledger, player).await?;
        }
    }
    write.changes_tables();
    Ok(())
}

/// Adds the bests that a player's persons lack, in the periods that can still be asked for.
async fn fill_bests(write: &mut Write, ledger: Ledger, player: &Id) -> Result<()> {
    let today = crate::clock::today();
    sqlx::query(ledger.sql(
        "INSERT INTO @bests
         SELECT player, board, period, record, place, made, name FROM (
             SELECT c.*, ROW_NUMBER() OVER (PARTITION BY name, board, period ORDER BY place, made, record) AS nth
             FROM @candidates c WHERE player = $1 AND (period = 0 OR period >= $2 OR period <= $3)
         ) ordered WHERE nth = 1
         ON CONFLICT DO NOTHING",
    ))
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
                let (mut write, board) = (self.write().await?, Leaderboard::new(game.name, table.id, today));
                for (after, before) in past {
                    sqlx::query(board.ledger().sql(
                        "DELETE FROM @bests WHERE board = $1 AND period <> 0 AND period > $2 AND period < $3",
                    ))
                    .bind(&board.0)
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
