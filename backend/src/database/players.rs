//! Players and their tokens.

use shared::{
    api::{PersonChange, Renaming},
    daily::DAY_MILLIS,
    record::Id,
};
use sqlx::{Any, Executor};

use super::{Database, Result, Write, from_json, parse, replaced_names, submit, to_json, together};
use crate::{clock, random, secrets};

/// How long a token lasts without use: the longest that browsers keep a cookie.
pub const TOKEN_DAYS: i64 = 400;

/// How many of a player's renamings are remembered.
const KEPT_RENAMINGS: usize = 20;

/// A browser, with those that are linked to it.
#[derive(Clone, Debug)]
pub struct Player {
    pub id: Id,
    pub name: String,
    pub location: String,
}

impl Database {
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

    /// Two requests with the same token make one player.
    pub async fn add_player(&self, token_hash: &str) -> Result<Player> {
        let (id, now): (Id, _) = (random::id(), clock::now());
        let mut write = self.write().await?;
        let known = sqlx::query_as(
            "SELECT p.id, p.name, p.location FROM tokens t JOIN players p ON p.id = t.player WHERE t.hash = $1",
        );
        if let Some((id, name, location)) = known.bind(token_hash).fetch_optional(&mut *write).await? {
            return Ok(Player { id: parse(id)?, name, location });
        }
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

    /// Replaces the player's name. Nameless games take it, and with `rename_scores` those under the old one.
    pub async fn change_profile(&self, player: &Player, rename_scores: bool) -> Result<()> {
        let mut write = self.write().await?;
        let former = sqlx::query_scalar("SELECT name FROM players WHERE id = $1").bind(player.id.as_str());
        let former: String = former.fetch_optional(&mut *write).await?.unwrap_or_default();
        let mut renamed = rename_games(&mut write, &player.id, "", &player.name).await?;
        if rename_scores {
            renamed |= rename_games(&mut write, &player.id, &former, &player.name).await?;
        }
        note_renaming(&mut write, &player.id, &former, &player.name, rename_scores).await?;
        set_profile(&mut write, player, renamed).await?;
        write.commit().await
    }

    /// Says which person is playing. Games change their name only if a former one is given.
    pub async fn change_person(&self, player: &Player, change: PersonChange) -> Result<Player> {
        let PersonChange { name, location, former_name } = change;
        let mut write = self.write().await?;
        let changed = Player {
            id: player.id.clone(),
            name: replaced_names::allowed(&mut *write, &player.id, &name).await?,
            location: location.unwrap_or_else(|| player.location.clone()),
        };
        let mut renamed = false;
        if let Some(former) = former_name {
            renamed = rename_games(&mut write, &player.id, &former, &changed.name).await?;
            note_renaming(&mut write, &player.id, &former, &changed.name, true).await?;
        }
        // The browser learns in this way that the host has replaced the name.
        note_renaming(&mut write, &player.id, &name, &changed.name, false).await?;
        set_profile(&mut write, &changed, renamed).await?;
        write.commit().await?;
        Ok(changed)
    }

    pub async fn renamings(&self, player: &Id) -> Result<Vec<Renaming>> {
        renamings(&self.pool, player).await
    }

    /// Removes a player and all that is theirs, and says whether there was one. Only hashes of the id and
    /// the tokens stay, by which a browser that still has a copy is told to delete it.
    pub async fn remove_player(&self, player: &Id) -> Result<bool> {
        let mut write = self.write().await?;
        sqlx::query(
            "INSERT INTO deleted_players (hash)
             SELECT hash FROM tokens WHERE player = $1 UNION ALL SELECT $2 FROM players WHERE id = $1",
        )
        .bind(player.as_str())
        .bind(secrets::hash(player.as_str()))
        .execute(&mut *write)
        .await?;
        together::prepare_removal(&mut write, player).await?;
        let mut removed = 0;
        for statement in [
            "DELETE FROM entries WHERE record IN (SELECT id FROM records WHERE player = $1)",
            "DELETE FROM bests WHERE player = $1",
            "DELETE FROM level_entries WHERE record IN (SELECT id FROM records WHERE player = $1)",
            "DELETE FROM level_bests WHERE player = $1",
            "DELETE FROM players WHERE id = $1",
        ] {
            removed +=
                sqlx::query(statement).bind(player.as_str()).execute(&mut *write).await?.rows_affected();
        }
        write.changes_tables();
        write.commit().await?;
        // The player is gone either way, and the next sweep tries again.
        self.empty_log().await.ok();
        Ok(removed > 0)
    }

    /// Whether a player's id or a token was that of a player who has been deleted.
    pub async fn was_deleted(&self, id_or_token: &str) -> Result<bool> {
        let query = sqlx::query("SELECT 1 FROM deleted_players WHERE hash = $1 LIMIT 1");
        Ok(query.bind(secrets::hash(id_or_token)).fetch_optional(&self.pool).await?.is_some())
    }

    /// The ids of a player's records and of their pictures, the earliest first. They are as stored, even if damaged.
    pub async fn belongings(&self, player: &Id) -> Result<(Vec<String>, Vec<String>)> {
        let ids = |query: &'static str| sqlx::query_scalar(query).bind(player.as_str()).fetch_all(&self.pool);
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

/// Passes a player's games and memberships from one name to another, and says whether there were any games.
pub(super) async fn rename_games(write: &mut Write, player: &Id, former: &str, name: &str) -> Result<bool> {
    together::rename(write, player, former, name).await?;
    let renamed = sqlx::query(
        "UPDATE records SET name = $3, changed = CASE WHEN changed < $4 THEN $4 ELSE changed + 1 END
         WHERE player = $1 AND name = $2 AND name <> $3",
    )
    .bind(player.as_str())
    .bind(former)
    .bind(name)
    .bind(clock::now())
    .execute(&mut **write)
    .await?;
    Ok(renamed.rows_affected() > 0)
}

pub(super) async fn set_profile(write: &mut Write, player: &Player, games_renamed: bool) -> Result<()> {
    sqlx::query("UPDATE players SET name = $2, location = $3, named = $4 WHERE id = $1")
        .bind(player.id.as_str())
        .bind(&player.name)
        .bind(&player.location)
        .bind(clock::now())
        .execute(&mut **write)
        .await?;
    write.changes_tables();
    if games_renamed { submit::settle_merge(write, &player.id).await } else { Ok(()) }
}

async fn renamings(database: impl Executor<'_, Database = Any>, player: &Id) -> Result<Vec<Renaming>> {
    let query = sqlx::query_scalar("SELECT renamings FROM players WHERE id = $1").bind(player.as_str());
    let list: Option<String> = query.fetch_optional(database).await?;
    list.map_or(Ok(Vec::new()), from_json)
}

pub(super) async fn note_renaming(
    write: &mut Write,
    player: &Id,
    former: &str,
    name: &str,
    with_games: bool,
) -> Result<()> {
    if former == name {
        return Ok(());
    }
    let mut list = renamings(&mut **write, player).await?;
    let at = list.last().map_or(0, |last| last.at + 1).max(clock::now());
    list.push(Renaming { at, former_name: former.to_owned(), name: name.to_owned(), with_games });
    let kept = &list[list.len().saturating_sub(KEPT_RENAMINGS)..];
    sqlx::query("UPDATE players SET renamings = $2 WHERE id = $1")
        .bind(player.as_str())
        .bind(to_json(&kept)?)
        .execute(&mut **write)
        .await?;
    Ok(())
}
