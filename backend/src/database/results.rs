//! A player's own results, read a page at a time so that a long list holds neither memory nor a connection.

use shared::{
    api::{PersonalResult, ResultTotals},
    record::Id,
};
use sqlx::{
    Any, Row,
    any::{AnyArguments, AnyRow},
    query::Query,
};

use super::{Database, Fault, Result, parse, rows};
use crate::clock;

/// How many results one transaction takes out of the statistics.
const CLEARED_AT_ONCE: i64 = 200;

macro_rules! results {
    ($rest:literal) => {
        concat!(
            "SELECT id, changed, made, game, settings, origin, won, score, moves, millis, reach, ranked, cleared, name,
                    stars, picture, utc_offset
             FROM records WHERE player = $1 AND judged > 0 ",
            $rest
        )
    };
}

/// Which of a player's results a list has.
#[derive(Clone, Copy)]
pub enum Listed<'a> {
    /// Also those that were cleared from the statistics.
    All,
    /// Those in the statistics, of one game or of every one.
    Statistics(Option<&'a str>),
}

impl Database {
    pub async fn result_totals(&self, player: &Id) -> Result<ResultTotals> {
        let (count, checksum) = sqlx::query_as(
            "SELECT COUNT(*), CAST(COALESCE(SUM(changed % $2), 0) AS BIGINT) FROM records WHERE player = $1 AND judged > 0",
        )
        .bind(player.as_str())
        .bind(ResultTotals::MODULUS)
        .fetch_one(&self.pool)
        .await?;
        Ok(ResultTotals { count, checksum })
    }

    /// The latest first, going on after the last of the page before.
    pub async fn latest_results(
        &self,
        player: &Id,
        listed: Listed<'_>,
        after: Option<&PersonalResult>,
        count: usize,
    ) -> Result<Vec<PersonalResult>> {
        let (game, with_cleared) = match listed {
            Listed::All => ("", 1_i64),
            Listed::Statistics(game) => (game.unwrap_or_default(), 0),
        };
        let query = sqlx::query(results!(
            "AND made <= $2 AND (made < $2 OR id > $3) AND $4 IN (game, '') AND cleared <= $5
             ORDER BY made DESC, id LIMIT $6"
        ));
        let (made, id) = after.map_or((i64::MAX, ""), |last| (last.finished_at, last.id.as_str()));
        let query = query.bind(player.as_str()).bind(made).bind(id).bind(game).bind(with_cleared);
        self.read_page(query.bind(count as i64)).await
    }

    /// In order of their last change, going on after a change and an id.
    pub async fn changed_results(
        &self,
        player: &Id,
        after: (i64, &str),
        count: usize,
    ) -> Result<Vec<PersonalResult>> {
        let query = sqlx::query(results!("AND (changed, id) > ($2, $3) ORDER BY changed, id LIMIT $4"));
        self.read_page(query.bind(player.as_str()).bind(after.0).bind(after.1).bind(count as i64)).await
    }

    /// A damaged row is left out. The export names it.
    async fn read_page(&self, query: Query<'_, Any, AnyArguments>) -> Result<Vec<PersonalResult>> {
        let _turn = self.page_turns.acquire().await.map_err(Fault::unavailable)?;
        Ok(query.fetch_all(&self.pool).await?.iter().flat_map(read).collect())
    }

    /// Clears a game's statistics, of one person or of all. Results that a table, a save, a daily
    /// attempt, a challenge or the operator's removal needs are only hidden.
    pub async fn clear_results(&self, player: &Id, game: &str, person: Option<&str>) -> Result<()> {
        loop {
            let mut write = self.write().await?;
            let found = sqlx::query(
                "SELECT *, (SELECT COUNT(*) FROM challenges WHERE record = records.id) AS challenges FROM records
                 WHERE player = $1 AND judged > 0 AND game = $2 AND cleared = 0 AND ($3 = 1 OR name = $4) LIMIT $5",
            )
            .bind(player.as_str())
            .bind(game)
            .bind(i64::from(person.is_none()))
            .bind(person.unwrap_or_default())
            .bind(CLEARED_AT_ONCE)
            .fetch_all(&mut *write)
            .await?;
            for row in &found {
                let mut game = rows::read(row)?;
                if !game.can_be_forgotten() || rows::flag(row, "challenges")? {
                    game.mark_changed(clock::now());
                    sqlx::query("UPDATE records SET cleared = 1, changed = $2 WHERE id = $1")
                        .bind(game.record.id.as_str())
                        .bind(game.changed)
                        .execute(&mut *write)
                        .await?;
                } else {
                    rows::bury(&mut write, player, &game.record).await?;
                }
            }
            write.commit().await?;
            if found.len() < CLEARED_AT_ONCE as usize {
                return Ok(());
            }
        }
    }
}

fn read(row: &AnyRow) -> Result<PersonalResult> {
    Ok(PersonalResult {
        id: parse(row.try_get("id")?)?,
        changed: row.try_get("changed")?,
        finished_at: row.try_get("made")?,
        game: row.try_get("game")?,
        settings: row.try_get("settings")?,
        origin: parse(row.try_get("origin")?)?,
        outcome: rows::outcome(row)?,
        ranked: rows::flag(row, "ranked")?,
        cleared: rows::flag(row, "cleared")?,
        name: row.try_get("name")?,
        stars: row.try_get::<i64, _>("stars")? as u8,
        picture: row.try_get("picture")?,
        utc_offset: row.try_get::<String, _>("utc_offset")?.parse().ok(),
    })
}
