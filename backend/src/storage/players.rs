//! Players and their tokens.

use shared::{daily::DAY_MILLIS, record::Id};

use super::{Storage, parse};
use crate::{clock, error::Result, random};

/// How long a token lasts without use: the longest that browsers keep a cookie.
pub const TOKEN_DAYS: i64 = 400;

/// A browser, with those that are linked to it.
#[derive(Clone, Debug)]
pub struct Player {
    pub id: Id,
    pub name: String,
    pub location: String,
}

impl Storage {
    /// The player, and when the token was last renewed.
    pub async fn player_with_token(&self, hash: &str) -> Result<Option<(Player, i64)>> {
        let row: Option<(String, String, String, i64)> = sqlx::query_as(
            "SELECT p.id, p.name, p.location, t.renewed FROM tokens t JOIN players p ON p.id = t.player WHERE t.hash = $1",
        )
        .bind(hash)
        .fetch_optional(&self.pool)
        .await?;
        row.map(|(id, name, location, renewed)| Ok((Player { id: parse(id)?, name, location }, renewed)))
            .transpose()
    }

    pub async fn add_player(&self, token_hash: &str) -> Result<Player> {
        let (id, now): (Id, _) = (random::id(), clock::now());
        let mut write = self.write().await?;
        sqlx::query("INSERT INTO players (id, name, location, created, named) VALUES ($1, '', '', $2, 0)")
            .bind(id.as_str())
            .bind(now)
            .execute(&mut *write)
            .await?;
        sqlx::query("INSERT INTO tokens (hash, player, renewed) VALUES ($1, $2, $3)")
            .bind(token_hash)
            .bind(id.as_str())
            .bind(now)
            .execute(&mut *write)
            .await?;
        write.commit().await?;
        Ok(Player { id, name: String::new(), location: String::new() })
    }

    pub async fn renew_token(&self, hash: &str) -> Result<()> {
        let mut write = self.write().await?;
        sqlx::query("UPDATE tokens SET renewed = $2 WHERE hash = $1")
            .bind(hash)
            .bind(clock::now())
            .execute(&mut *write)
            .await?;
        write.commit().await
    }

    pub async fn change_profile(&self, player: &Player, rename_scores: bool) -> Result<()> {
        let mut write = self.write().await?;
        sqlx::query(
            "UPDATE records SET name = $2
             WHERE player = $1 AND (name = '' OR ($3 = 1 AND name = (SELECT name FROM players WHERE id = $1)))",
        )
        .bind(player.id.as_str())
        .bind(&player.name)
        .bind(i64::from(rename_scores))
        .execute(&mut *write)
        .await?;
        sqlx::query("UPDATE players SET name = $2, location = $3, named = $4 WHERE id = $1")
            .bind(player.id.as_str())
            .bind(&player.name)
            .bind(&player.location)
            .bind(clock::now())
            .execute(&mut *write)
            .await?;
        write.changes_tables();
        write.commit().await
    }

    /// Removes a player and all that is theirs, and says whether there was one.
    pub async fn remove_player(&self, player: &Id) -> Result<bool> {
        let mut write = self.write().await?;
        let mut removed = 0;
        for statement in [
            "DELETE FROM entries WHERE record IN (SELECT id FROM records WHERE player = $1)",
            "DELETE FROM bests WHERE player = $1",
            "DELETE FROM players WHERE id = $1",
        ] {
            removed +=
                sqlx::query(statement).bind(player.as_str()).execute(&mut *write).await?.rows_affected();
        }
        write.changes_tables();
        write.commit().await?;
        Ok(removed > 0)
    }

    /// The ids of a player's records and of their pictures, the earliest first.
    pub async fn belongings(&self, player: &Id) -> Result<(Vec<Id>, Vec<Id>)> {
        let ids = async |query: &'static str| -> Result<Vec<Id>> {
            sqlx::query_scalar(query)
                .bind(player.as_str())
                .fetch_all(&self.pool)
                .await?
                .into_iter()
                .map(parse)
                .collect()
        };
        Ok((
            ids("SELECT id FROM records WHERE player = $1 ORDER BY saved_at, id").await?,
            ids("SELECT id FROM pictures WHERE player = $1 ORDER BY created, id").await?,
        ))
    }

    pub(super) async fn sweep_secrets(&self, now: i64) -> Result<()> {
        // Found by a reader, so that writers do not wait for a scan. Tokens get a day more than their
        // cookies, since renewals are noted once a day.
        let expired: Vec<String> = sqlx::query_scalar("SELECT hash FROM tokens WHERE renewed < $1 LIMIT 500")
            .bind(now - (TOKEN_DAYS + 1) * DAY_MILLIS)
            .fetch_all(&self.pool)
            .await?;
        let mut write = self.write().await?;
        for hash in expired {
            sqlx::query("DELETE FROM tokens WHERE hash = $1").bind(hash).execute(&mut *write).await?;
        }
        sqlx::query("DELETE FROM link_codes WHERE expires < $1").bind(now).execute(&mut *write).await?;
        write.commit().await
    }
}
