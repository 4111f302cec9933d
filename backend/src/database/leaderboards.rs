//! Reads the public tables, and where a person stands on them.

use shared::{
    api::{PAGE_ROWS, Score, ScorePage, Standing},
    record::Id,
};
use sqlx::{AnyPool, AssertSqlSafe, Row, any::AnyRow};

use super::{Database, Leaderboard, Result, ledger::Ledger, parse, row_set, rows};
use crate::ranking::SavedGame;

/// Which of a board's entries a table shows.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Rows {
    Runs,
    BestOfAllTime,
    BestOfWeek(u32),
    BestOfDay(u32),
}

impl Rows {
    pub(super) fn period(self) -> i64 {
        match self {
            Self::Runs | Self::BestOfAllTime => 0,
            Self::BestOfWeek(week) => -i64::from(week),
            Self::BestOfDay(day) => day.into(),
        }
    }
}

/// Joins the rows that a query has chosen, as `b`, with what a table shows of them.
pub(super) fn scores(ledger: Ledger, chosen: &str) -> AssertSqlSafe<String> {
    let (figures, level) = match ledger {
        Ledger::Games => ("r.score, r.moves, r.millis, r.reach", ""),
        Ledger::Levels => (
            "e.score, e.moves, e.millis, e.reach",
            "JOIN level_entries e ON e.record = b.record AND e.board = b.board",
        ),
    };
    ledger.sql(&format!(
        "SELECT b.*, r.name, p.location, r.won, {figures} FROM ({chosen}) b {level}
         JOIN records r ON r.id = b.record JOIN players p ON p.id = r.player ORDER BY b.place, b.made, b.record"
    ))
}

/// The rank of the all-time best `b`. Counting every better score would be slow, so `tallies` keeps counts
/// in buckets of three sizes: one bucket for each score or number of moves (`place >> 32`), within that
/// one for each 8 s of playing time (`>> 13`), and within that one for each 128 ms (`>> 7`). A rank adds
/// up the buckets ahead at each size, and then counts the few bests ahead in its own smallest bucket.
const TALLIED_RANK: &str = "CAST(1
            + (SELECT COALESCE(SUM(players), 0) FROM tallies
               WHERE board = b.board AND shift = 32 AND bucket < (b.place >> 32))
            + (SELECT COALESCE(SUM(players), 0) FROM tallies
               WHERE board = b.board AND shift = 13 AND bucket >= ((b.place >> 32) << 19) AND bucket < (b.place >> 13))
            + (SELECT COALESCE(SUM(players), 0) FROM tallies
               WHERE board = b.board AND shift = 7 AND bucket >= ((b.place >> 13) << 6) AND bucket < (b.place >> 7))
            + (SELECT COUNT(*) FROM @bests o
               WHERE o.board = b.board AND o.period = 0 AND o.place >= ((b.place >> 7) << 7) AND o.place <= b.place
                 AND (o.place < b.place OR (o.made, o.record) < (b.made, b.record)))
         AS BIGINT)";

impl Database {
    /// Pages are counted from 1.
    pub async fn page(&self, board: &Leaderboard, rows: Rows, page: u32) -> Result<ScorePage> {
        let skipped = (page - 1) * PAGE_ROWS;
        let chosen = match rows {
            Rows::Runs => {
                "SELECT board, record, place, made FROM @entries WHERE board = $1
                 ORDER BY place, made, record LIMIT $2 OFFSET $3"
            }
            Rows::BestOfAllTime => {
                "SELECT board, record, place, made FROM @bests WHERE board = $1 AND period = 0
                 ORDER BY place, made, record LIMIT $2 OFFSET $3"
            }
            // Only a query that says `period <> 0` can use the index of recent bests.
            Rows::BestOfWeek(_) | Rows::BestOfDay(_) => {
                "SELECT board, record, place, made FROM @bests WHERE board = $1 AND period <> 0 AND period = $4
                 ORDER BY place, made, record LIMIT $2 OFFSET $3"
            }
        };
        let query = sqlx::query(scores(board.ledger(), chosen));
        let query = query.bind(&board.0).bind(i64::from(PAGE_ROWS + 1)).bind(i64::from(skipped));
        let query = if rows.period() == 0 { query } else { query.bind(rows.period()) };
        let found = query.fetch_all(&self.pool).await?;
        let scores = found.iter().zip(1..=PAGE_ROWS).map(|(row, nth)| score(row, skipped + nth));
        Ok(ScorePage {
            scores: scores.collect::<Result<_>>()?,
            more: found.len() > PAGE_ROWS as usize,
            own: None,
        })
    }

    /// The best of one of a player's persons, with its rank among the rows that the table shows.
    async fn persons_score(
        &self,
        player: &Id,
        person: &str,
        board: &Leaderboard,
        rows: Rows,
    ) -> Result<Option<Score>> {
        let rank = match rows {
            Rows::BestOfAllTime => TALLIED_RANK,
            Rows::BestOfWeek(_) | Rows::BestOfDay(_) => {
                "(SELECT COUNT(*) + 1 FROM @bests o WHERE o.board = b.board AND o.period <> 0 AND o.period = b.period
                  AND (o.place, o.made, o.record) < (b.place, b.made, b.record))"
            }
            Rows::Runs => {
                "(SELECT COUNT(*) + 1 FROM @entries o WHERE o.board = b.board
                  AND (o.place, o.made, o.record) < (b.place, b.made, b.record))"
            }
        };
        let chosen = format!(
            "SELECT board, record, place, made, {rank} AS rank FROM @bests b
             WHERE player = $1 AND board = $2 AND period = $3 AND name = $4"
        );
        let row = sqlx::query(scores(board.ledger(), &chosen))
            .bind(player.as_str())
            .bind(&board.0)
            .bind(rows.period())
            .bind(person)
            .fetch_optional(&self.pool)
            .await?;
        row.map(|row| score(&row, rows::count(&row, "rank")?)).transpose()
    }

    /// The same, or without a person the best of any.
    pub async fn own_score(
        &self,
        player: &Id,
        person: Option<&str>,
        board: &Leaderboard,
        rows: Rows,
    ) -> Result<Option<Score>> {
        if let Some(person) = person {
            return self.persons_score(player, person, board, rows).await;
        }
        // Compared here: asked to sort them, SQLite walks the whole table in its order instead.
        let query = sqlx::query_as(board.ledger().sql(
            "SELECT place, made, record, name FROM @bests WHERE player = $1 AND board = $2 AND period = $3",
        ));
        let bests: Vec<(i64, i64, String, String)> =
            query.bind(player.as_str()).bind(&board.0).bind(rows.period()).fetch_all(&self.pool).await?;
        let Some((.., person)) = bests.into_iter().min() else { return Ok(None) };
        self.persons_score(player, &person, board, rows).await
    }

    /// How many persons have a best of all time on a board.
    pub async fn persons_on(&self, board: &Leaderboard) -> Result<u32> {
        let query = sqlx::query_scalar::<_, i64>(
            "SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM tallies WHERE board = $1 AND shift = 32",
        );
        Ok(query.bind(&board.0).fetch_one(&self.pool).await? as u32)
    }

    /// The name, moves and score of the best runs of two boards together.
    pub async fn best_runs(&self, boards: &[Leaderboard; 2], count: u32) -> Result<Vec<(String, i64, i64)>> {
        Ok(sqlx::query_as(
            "SELECT r.name, r.moves, r.score FROM (
                 SELECT * FROM (SELECT * FROM entries WHERE board = $1 ORDER BY place, made, record LIMIT $3) one
                 UNION ALL
                 SELECT * FROM (SELECT * FROM entries WHERE board = $2 ORDER BY place, made, record LIMIT $3) other
                 ORDER BY place, made, record LIMIT $3
             ) b JOIN records r ON r.id = b.record ORDER BY b.place, b.made, b.record",
        )
        .bind(&boards[0].0)
        .bind(&boards[1].0)
        .bind(i64::from(count))
        .fetch_all(&self.pool)
        .await?)
    }
}

/// Where each game's person stands on each table that the game has entered.
pub(super) async fn standings(
    pool: &AnyPool,
    ledger: Ledger,
    games: &[&SavedGame],
) -> Result<Vec<(Id, Standing)>> {
    // A subquery, and with the period as a value, it can be looked up by its key alone. As a join,
    // PostgreSQL would read all of a table that was nearly empty when the statement was planned.
    let best = "FROM @bests b
        WHERE b.player = sent.player AND b.board = e.board AND b.period = sent.period AND b.name = sent.name";
    let statement = ledger.sql(&format!(
        "SELECT e.record, e.board, (SELECT b.record {best}) AS best, (SELECT {TALLIED_RANK} {best}) AS rank
         FROM sent CROSS JOIN @entries e WHERE e.record = sent.id ORDER BY e.board"
    ));
    let key = |game: &&SavedGame| {
        vec![
            ("id", (&game.record.id).into()),
            ("player", (&game.player).into()),
            ("name", (&game.name).into()),
            ("period", Rows::BestOfAllTime.period().into()),
        ]
    };
    let mut standings = Vec::new();
    for row in row_set::query(pool, &games.iter().map(key).collect::<Vec<_>>(), &statement.0).await? {
        // The game may have passed to another person since.
        let Some(best) = row.try_get::<Option<String>, _>("best")? else { continue };
        let record: Id = parse(row.try_get("record")?)?;
        let table = Leaderboard(row.try_get("board")?).table().to_owned();
        let standing =
            Standing { table, personal_best: best == record.as_str(), rank: rows::count(&row, "rank")? };
        standings.push((record, standing));
    }
    Ok(standings)
}

pub(super) fn score(row: &AnyRow, rank: u32) -> Result<Score> {
    let outcome = rows::outcome(row)?;
    Ok(Score {
        rank,
        id: parse(row.try_get("record")?)?,
        name: row.try_get("name")?,
        location: row.try_get("location")?,
        score: outcome.score,
        moves: outcome.moves,
        millis: outcome.millis,
        reach: outcome.reach,
        at: row.try_get("made")?,
    })
}
