//! Names that the host has changed or hidden. They stay so, whatever their player's browsers send.

use shared::record::Id;
use sqlx::{Any, Executor, Row};

use super::{Database, Player, Result, parse, players, statements::sql};

/// The name that something is stored under when a player sends it under `name`.
pub(super) async fn allowed(
    database: impl Executor<'_, Database = Any>,
    player: &Id,
    name: &str,
) -> Result<String> {
    let query =
        sql!("SELECT replacement FROM replaced_names WHERE player = $1 AND name = $2 LIMIT 1", player, name);
    Ok(query.fetch_optional(database).await?.map_or_else(|| Ok(name.to_owned()), |row| row.try_get(0))?)
}

impl Database {
    pub async fn allowed_name(&self, player: &Id, name: &str) -> Result<String> {
        allowed(&self.pool, player, name).await
    }

    /// The player and the name of a score, or of a player's profile.
    pub async fn person_of(&self, id: &Id) -> Result<Option<(Id, String)>> {
        let query = sqlx::query_as(
            "SELECT player, name FROM records WHERE id = $1 UNION ALL SELECT id, name FROM players WHERE id = $1",
        );
        let found: Option<(String, String)> = query.bind(id.as_str()).fetch_optional(&self.pool).await?;
        found.map(|(player, name)| Ok((parse(player)?, name))).transpose()
    }

    /// Replaces one of a player's names wherever it stands. An empty name hides it, and the player's location
    /// with it. Says whether the player has the former name.
    pub async fn replace_name(&self, player: &Id, former: &str, name: &str) -> Result<bool> {
        self.even_on_a_full_disk(|| self.write_replacement(player, former, name)).await
    }

    async fn write_replacement(&self, player: &Id, former: &str, name: &str) -> Result<bool> {
        let mut write = self.write().await?;
        let profile = sqlx::query_as(
            "SELECT name, location FROM players WHERE id = $1 AND (name = $2
                 OR EXISTS (SELECT 1 FROM records WHERE player = $1 AND name = $2)
                 OR EXISTS (SELECT 1 FROM group_members WHERE player = $1 AND name = $2)
                 OR EXISTS (SELECT 1 FROM group_winners WHERE player = $1 AND name = $2)
                 OR EXISTS (SELECT 1 FROM gifts WHERE player = $1 AND name = $2)
                 OR EXISTS (SELECT 1 FROM room_seats WHERE player = $1 AND name = $2))",
        );
        let profile: Option<(String, String)> =
            profile.bind(player.as_str()).bind(former).fetch_optional(&mut *write).await?;
        let Some((shown, location)) = profile else { return Ok(false) };

        for statement in [
            // A name that the host gives is allowed again, which is how a replacement is undone.
            "DELETE FROM replaced_names WHERE player = $1 AND name IN ($2, $3)",
            "UPDATE replaced_names SET replacement = $3 WHERE player = $1 AND replacement = $2",
            "INSERT INTO replaced_names SELECT $1, $2, $3 WHERE $2 NOT IN ('', $3)",
            "UPDATE room_seats SET name = $3 WHERE player = $1 AND $2 IN (name, person)",
        ] {
            sql!(statement, player, former, name).execute(&mut *write).await?;
        }
        let rooms = "UPDATE rooms SET version = version + 1 WHERE id IN (SELECT room FROM room_seats WHERE player = $1)";
        sql!(rooms, player).execute(&mut *write).await?;

        let renamed = players::rename_games(&mut write, player, former, name).await?;
        players::note_renaming(&mut write, player, former, name, true).await?;
        let changed = Player {
            id: player.clone(),
            name: if shown == former { name.to_owned() } else { shown },
            location: if name.is_empty() { String::new() } else { location },
        };
        players::set_profile(&mut write, &changed, renamed).await?;
        write.commit().await?;
        Ok(true)
    }
}
