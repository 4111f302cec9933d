//! Link codes, and making one player of two.

use shared::record::Id;

use super::{Database, Player, Result, Write, parse, players, submit, together};
use crate::clock;

impl Database {
    /// A player has one code at a time.
    pub async fn set_link_code(&self, player: &Id, hash: &str, expires: i64) -> Result<()> {
        let mut write = self.write().await?;
        sqlx::query("DELETE FROM link_codes WHERE player = $1")
            .bind(player.as_str())
            .execute(&mut *write)
            .await?;
        sqlx::query("INSERT INTO link_codes (hash, player, expires) VALUES ($1, $2, $3)")
            .bind(hash)
            .bind(player.as_str())
            .bind(expires)
            .execute(&mut *write)
            .await?;
        write.commit().await
    }

    /// Merges a player into the one whose code they hold, and returns that one. `None` for a wrong code.
    pub async fn link(&self, joining: &Id, hash: &str) -> Result<Option<Player>> {
        let mut write = self.write().await?;
        let owner = sqlx::query_scalar("SELECT player FROM link_codes WHERE hash = $1 AND expires > $2")
            .bind(hash)
            .bind(clock::now())
            .fetch_optional(&mut *write)
            .await?;
        let Some(id) = owner.map(parse::<Id>).transpose()? else { return Ok(None) };
        // Opening one's own link changes nothing, and leaves the code for the other device.
        if id != *joining {
            sqlx::query("DELETE FROM link_codes WHERE hash = $1").bind(hash).execute(&mut *write).await?;
            merge(&mut write, joining, &id).await?;
        }
        let (name, location) = sqlx::query_as("SELECT name, location FROM players WHERE id = $1")
            .bind(id.as_str())
            .fetch_one(&mut *write)
            .await?;
        write.commit().await?;
        Ok(Some(Player { id, name, location }))
    }
}

async fn merge(write: &mut Write, from: &Id, into: &Id) -> Result<()> {
    // A browser that never had a name is taken to be the other one's person.
    for (nameless, named) in [(from, into), (into, from)] {
        let names = sqlx::query_scalar(
            "SELECT other.name FROM players own, players other WHERE own.id = $1 AND own.name = '' AND other.id = $2",
        );
        let name: Option<String> =
            names.bind(nameless.as_str()).bind(named.as_str()).fetch_optional(&mut **write).await?;
        players::rename_games(write, nameless, "", &name.unwrap_or_default()).await?;
    }
    for statement in [
        "UPDATE players SET name = COALESCE((SELECT name FROM players WHERE id = $1), '') WHERE id = $2 AND name = ''",
        "UPDATE players SET location = COALESCE((SELECT location FROM players WHERE id = $1), '')
         WHERE id = $2 AND location = ''",
        "UPDATE tokens SET player = $2 WHERE player = $1",
        "UPDATE records SET player = $2 WHERE player = $1",
        "UPDATE deleted_games SET player = $2 WHERE player = $1",
        "UPDATE uploads SET player = $2 WHERE player = $1",
        "UPDATE pictures SET player = $2 WHERE player = $1",
        "UPDATE challenges SET player = $2 WHERE player = $1",
        "UPDATE replaced_names SET player = $2 WHERE player = $1",
        "DELETE FROM bests WHERE player IN ($1, $2)",
        "DELETE FROM level_bests WHERE player IN ($1, $2)",
    ] {
        sqlx::query(statement).bind(from.as_str()).bind(into.as_str()).execute(&mut **write).await?;
    }
    together::merge(write, from, into).await?;
    sqlx::query("DELETE FROM players WHERE id = $1").bind(from.as_str()).execute(&mut **write).await?;
    submit::settle_merge(write, into).await
}
