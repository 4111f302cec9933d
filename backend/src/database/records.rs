//! A player's saved games, and their attempts at the daily boards.

use shared::{
    api::{DailyAttempt, SaveHeader},
    random::Seed,
    record::{Id, Origin, Record},
};
use sqlx::Row;

use super::{Database, Result, parse, rows};
use crate::{
    clock,
    ranking::{self, Barred, SavedGame, Stage},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Attempt {
    NotBegun,
    /// It could still be ranked.
    Open,
    Spent,
}

impl Database {
    pub async fn record(&self, id: &Id) -> Result<Option<SavedGame>> {
        rows::load(&self.pool, id).await
    }

    /// The latest first, each with the mark of its last change.
    pub async fn saves(&self, player: &Id) -> Result<Vec<(SaveHeader, i64)>> {
        let rows: Vec<(String, i64, i64)> = sqlx::query_as(
            "SELECT id, events, changed FROM records WHERE player = $1 AND listed = 1 ORDER BY saved_at DESC, id",
        )
        .bind(player.as_str())
        .fetch_all(&self.pool)
        .await?;
        let read =
            |(id, events, changed)| Ok((SaveHeader { id: parse(id)?, events: events as u32 }, changed));
        rows.into_iter().map(read).collect()
    }

    /// Gives up a game, however far it has come.
    pub async fn drop_save(&self, player: &Id, id: &Id) -> Result<()> {
        let mut write = self.write().await?;
        let is_a_save =
            |game: &SavedGame| game.stage == Stage::Open || (game.result.is_none() && !game.is_daily());
        if let Some(mut game) =
            rows::load(&mut *write, id).await?.filter(|game| game.player == *player && is_a_save(game))
        {
            game.mark_changed(clock::now());
            match ranking::give_up(&mut game) {
                ranking::Write::Bury => rows::bury(&mut write, player, &game.record).await?,
                _ => rows::update(&mut write, &game).await?,
            }
        }
        write.commit().await
    }

    /// How far the persons of a player have come with a daily board, for the day's table or unranked.
    pub async fn attempt(&self, player: &Id, daily: &Record) -> Result<Attempt> {
        let attempts: Vec<(i64, i64)> = sqlx::query_as(
            "SELECT listed, played_before FROM records WHERE seed = $1 AND player = $2 AND game = $3",
        )
        .bind(daily.seed.to_string())
        .bind(player.as_str())
        .bind(&daily.game)
        .fetch_all(&self.pool)
        .await?;
        Ok(match attempts.contains(&(1, 0)) {
            true => Attempt::Open,
            false if attempts.is_empty() => Attempt::NotBegun,
            false => Attempt::Spent,
        })
    }

    /// A player's attempts at the daily board with a seed. Those that were given up come last.
    pub async fn daily_attempts(&self, player: &Id, day: u32, seed: Seed) -> Result<Vec<DailyAttempt>> {
        let found = sqlx::query(
            "SELECT id, game, name, played_before, given_up FROM records
             WHERE seed = $1 AND player = $2 AND origin = $3 ORDER BY given_up, id",
        )
        .bind(seed.to_string())
        .bind(player.as_str())
        .bind(Origin::Daily(day).to_string())
        .fetch_all(&self.pool)
        .await?;
        let read = |row| {
            Ok(DailyAttempt {
                first: rows::barred(row)? != Some(Barred::PlayedBefore),
                given_up: rows::flag(row, "given_up")?,
                id: parse(row.try_get("id")?)?,
                game: row.try_get("game")?,
                name: row.try_get("name")?,
                day,
            })
        };
        found.iter().map(read).collect()
    }
}
