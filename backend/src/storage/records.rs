//! Records: the saves and the results.

use shared::{
    api::{OwnResult, Save, SaveHeader},
    game::Outcome,
    record::{Id, Record},
};
use sqlx::{Any, AnyConnection, Executor, Row, any::AnyRow};

use super::{Storage, lists, parse};
use crate::error::{Error, Result};

/// The most results that a player's statistics are drawn from.
const MAX_LISTED_RESULTS: i64 = 20_000;

/// A row of `records`.
pub struct Stored {
    pub player: Id,
    pub record: Record,
    pub saved_at: i64,
    pub name: String,
    /// Whether it is among the player's saves.
    pub listed: bool,
    pub played_before: bool,
    pub result: Option<Judged>,
}

/// What a record amounted to when it was last submitted. A save may have gone further since.
#[derive(Clone)]
pub struct Judged {
    pub events: usize,
    pub outcome: Outcome,
    pub ranked: bool,
    pub unranked: Option<String>,
    pub made: i64,
    pub cleared: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Attempt {
    NotBegun,
    /// It could still be ranked.
    Open,
    Spent,
}

impl Stored {
    pub fn into_save(self) -> Save {
        Save { record: self.record, saved_at: self.saved_at, name: self.name }
    }

    /// Only the events that were verified.
    pub fn into_replay(mut self) -> Save {
        if let Some(result) = self.result.as_ref().filter(|result| result.events < self.record.events.len()) {
            self.record.events.truncate(result.events);
            self.record.clock = self.record.events.last().map_or(0, |event| event.at);
        }
        self.into_save()
    }

    pub(super) fn read(row: &AnyRow) -> Result<Self> {
        let events: i64 = row.try_get("judged")?;
        let result = Judged {
            events: events as usize,
            outcome: outcome(row)?,
            ranked: flag(row, "ranked")?,
            unranked: Some(row.try_get::<String, _>("unranked")?).filter(|reason| !reason.is_empty()),
            made: row.try_get("made")?,
            cleared: flag(row, "cleared")?,
        };
        Ok(Self {
            player: parse(row.try_get("player")?)?,
            record: serde_json::from_str(&row.try_get::<String, _>("body")?).map_err(Error::internal)?,
            saved_at: row.try_get("saved_at")?,
            name: row.try_get("name")?,
            listed: flag(row, "listed")?,
            played_before: flag(row, "played_before")?,
            result: (events > 0).then_some(result),
        })
    }

    pub(super) async fn load(database: impl Executor<'_, Database = Any>, id: &Id) -> Result<Option<Self>> {
        let row = sqlx::query("SELECT * FROM records WHERE id = $1")
            .bind(id.as_str())
            .fetch_optional(database)
            .await?;
        row.as_ref().map(Self::read).transpose()
    }

    /// Adds or updates rows whose ids differ.
    pub(super) async fn store_all(rows: &[Self], connection: &mut AnyConnection) -> Result<()> {
        let body = |row: &Self| serde_json::to_string(&row.record).map_err(Error::internal);
        for rows in lists::unpadded(rows) {
            let rows = rows.iter().map(|row| Ok((row, body(row)?))).collect::<Result<Vec<_>>>()?;
            lists::values(
                "INSERT INTO records (id, player, game, seed, origin, settings, events, saved_at, listed, played_before,
                     judged, name, won, score, moves, millis, reach, ranked, unranked, made, cleared, body)
                 VALUES {list}
                 ON CONFLICT (id) DO UPDATE SET events = excluded.events, saved_at = excluded.saved_at,
                     listed = excluded.listed, played_before = excluded.played_before, judged = excluded.judged,
                     name = excluded.name, won = excluded.won, score = excluded.score, moves = excluded.moves,
                     millis = excluded.millis, reach = excluded.reach, ranked = excluded.ranked,
                     unranked = excluded.unranked, made = excluded.made, cleared = excluded.cleared, body = excluded.body",
                &rows,
                22,
                |query, (row, body)| row.bind(query).bind(body),
            )
            .execute(&mut *connection)
            .await?;
        }
        Ok(())
    }

    /// Every column but the body.
    fn bind<'a>(&'a self, query: lists::Query<'a>) -> lists::Query<'a> {
        let (record, result) = (&self.record, self.result.as_ref());
        let outcome = result.map(|result| result.outcome).unwrap_or_default();
        query
            .bind(record.id.as_str())
            .bind(self.player.as_str())
            .bind(&record.game)
            .bind(record.seed.to_string())
            .bind(record.origin.to_string())
            .bind(&record.settings)
            .bind(record.events.len() as i64)
            .bind(self.saved_at)
            .bind(i64::from(self.listed))
            .bind(i64::from(self.played_before))
            .bind(result.map_or(0, |result| result.events as i64))
            .bind(&self.name)
            .bind(i64::from(outcome.won))
            .bind(i64::from(outcome.score))
            .bind(i64::from(outcome.moves))
            .bind(i64::from(outcome.millis))
            .bind(i64::from(outcome.reach))
            .bind(result.map_or(0, |result| i64::from(result.ranked)))
            .bind(result.and_then(|result| result.unranked.as_deref()).unwrap_or_default())
            .bind(result.map_or(0, |result| result.made))
            .bind(result.map_or(0, |result| i64::from(result.cleared)))
    }
}

pub(super) fn outcome(row: &AnyRow) -> Result<Outcome> {
    let number = |column: &str| row.try_get::<i64, _>(column);
    Ok(Outcome {
        won: flag(row, "won")?,
        score: number("score")? as i32,
        moves: number("moves")? as u32,
        millis: number("millis")? as u32,
        reach: number("reach")? as u32,
    })
}

fn own_result(row: &AnyRow) -> Result<OwnResult> {
    Ok(OwnResult {
        id: parse(row.try_get("id")?)?,
        game: row.try_get("game")?,
        settings: row.try_get("settings")?,
        origin: parse(row.try_get("origin")?)?,
        outcome: outcome(row)?,
        ranked: flag(row, "ranked")?,
        at: row.try_get("made")?,
    })
}

fn flag(row: &AnyRow, column: &str) -> Result<bool> {
    Ok(row.try_get::<i64, _>(column)? != 0)
}

impl Storage {
    pub async fn record(&self, id: &Id) -> Result<Option<Stored>> {
        Stored::load(&self.pool, id).await
    }

    pub async fn saves(&self, player: &Id) -> Result<Vec<SaveHeader>> {
        let rows: Vec<(String, i64)> = sqlx::query_as(
            "SELECT id, events FROM records WHERE player = $1 AND listed = 1 ORDER BY saved_at DESC, id",
        )
        .bind(player.as_str())
        .fetch_all(&self.pool)
        .await?;
        rows.into_iter()
            .map(|(id, events)| Ok(SaveHeader { id: parse(id)?, events: events as u32 }))
            .collect()
    }

    /// A result stays, and so does a daily attempt, which is spent by giving it up.
    pub async fn drop_save(&self, player: &Id, id: &Id) -> Result<()> {
        let mut write = self.write().await?;
        for statement in [
            "DELETE FROM records WHERE id = $1 AND player = $2 AND judged = 0 AND origin NOT LIKE 'daily %'",
            "UPDATE records SET listed = 0, played_before = CASE WHEN origin LIKE 'daily %' THEN 1 ELSE played_before END
             WHERE id = $1 AND player = $2 AND listed = 1",
        ] {
            sqlx::query(statement).bind(id.as_str()).bind(player.as_str()).execute(&mut *write).await?;
        }
        write.commit().await
    }

    pub async fn results(&self, player: &Id, game: Option<&str>) -> Result<Vec<OwnResult>> {
        let rows = sqlx::query(
            "SELECT id, game, settings, origin, won, score, moves, millis, reach, ranked, made FROM records
             WHERE player = $1 AND judged > 0 AND cleared = 0 AND $2 IN (game, '') ORDER BY made DESC, id LIMIT $3",
        )
        .bind(player.as_str())
        .bind(game.unwrap_or_default())
        .bind(MAX_LISTED_RESULTS)
        .fetch_all(&self.pool)
        .await?;
        rows.iter().map(own_result).collect()
    }

    /// Every result with its name, also those cleared from the statistics.
    pub async fn named_results(&self, player: &Id) -> Result<Vec<(String, OwnResult)>> {
        let rows = sqlx::query(
            "SELECT id, game, settings, origin, won, score, moves, millis, reach, ranked, made, name FROM records
             WHERE player = $1 AND judged > 0 ORDER BY made DESC, id",
        )
        .bind(player.as_str())
        .fetch_all(&self.pool)
        .await?;
        rows.iter().map(|row| Ok((row.try_get("name")?, own_result(row)?))).collect()
    }

    /// Results that a table, a save, a daily attempt or a challenge needs are only hidden.
    pub async fn clear_results(&self, player: &Id, game: &str) -> Result<()> {
        let mut write = self.write().await?;
        for statement in [
            "DELETE FROM records WHERE player = $1 AND game = $2 AND judged > 0 AND ranked = 0 AND listed = 0
                 AND origin NOT LIKE 'daily %' AND id NOT IN (SELECT record FROM challenges WHERE player = $1)",
            "UPDATE records SET cleared = 1 WHERE player = $1 AND game = $2 AND judged > 0",
        ] {
            sqlx::query(statement).bind(player.as_str()).bind(game).execute(&mut *write).await?;
        }
        write.commit().await
    }

    /// How far the player has come with a daily board.
    pub async fn attempt(&self, player: &Id, daily: &Record) -> Result<Attempt> {
        let attempts: Vec<(i64, i64)> = sqlx::query_as(
            "SELECT listed, played_before FROM records WHERE seed = $1 AND player = $2 AND game = $3 AND origin = $4",
        )
        .bind(daily.seed.to_string())
        .bind(player.as_str())
        .bind(&daily.game)
        .bind(daily.origin.to_string())
        .fetch_all(&self.pool)
        .await?;
        Ok(match attempts.contains(&(1, 0)) {
            true => Attempt::Open,
            false if attempts.is_empty() => Attempt::NotBegun,
            false => Attempt::Spent,
        })
    }
}
