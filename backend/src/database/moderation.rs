//! What an operator looks through and removes.

use shared::record::Id;

use super::{Database, Result, bests, parse, rows};
use crate::{clock, ranking::Barred};

pub struct RecentName {
    pub at: i64,
    pub player: String,
    /// Empty where the name is a profile's.
    pub score: String,
    pub name: String,
    pub location: String,
}

pub struct RecentPicture {
    pub at: i64,
    pub player: String,
    pub id: Id,
    pub name: String,
}

impl Database {
    pub async fn recent_names(&self, count: u32) -> Result<Vec<RecentName>> {
        let rows: Vec<(i64, String, String, String, String)> = sqlx::query_as(
            "SELECT n.made, n.player, n.score, n.name, p.location FROM (
                 SELECT made, player, id AS score, name FROM records WHERE ranked = 1
                 UNION ALL
                 SELECT named, id, '', name FROM players WHERE named > 0
                 ORDER BY made DESC LIMIT $1
             ) n JOIN players p ON p.id = n.player ORDER BY n.made DESC",
        )
        .bind(i64::from(count))
        .fetch_all(&self.pool)
        .await?;
        let read = |(at, player, score, name, location)| RecentName { at, player, score, name, location };
        Ok(rows.into_iter().map(read).collect())
    }

    pub async fn recent_pictures(&self, count: u32) -> Result<Vec<RecentPicture>> {
        let rows: Vec<(i64, String, String, String)> =
            sqlx::query_as("SELECT created, player, id, name FROM pictures ORDER BY created DESC LIMIT $1")
                .bind(i64::from(count))
                .fetch_all(&self.pool)
                .await?;
        rows.into_iter()
            .map(|(at, player, id, name)| Ok(RecentPicture { at, player, id: parse(id)?, name }))
            .collect()
    }

    /// The record stays, unranked, so that sending it again does not bring the score back.
    pub async fn remove_score(&self, id: &Id) -> Result<bool> {
        let mut write = self.write().await?;
        let Some(mut game) = rows::load(&mut *write, id).await?.filter(|game| game.result.is_some()) else {
            return Ok(false);
        };
        game.bar(Barred::Removed);
        game.mark_changed(clock::now());
        rows::store(&mut write, &game).await?;
        bests::withdraw(&mut write, &game.player, id).await?;
        sqlx::query("DELETE FROM challenges WHERE record = $1")
            .bind(id.as_str())
            .execute(&mut *write)
            .await?;
        write.commit().await?;
        Ok(true)
    }

    pub async fn remove_anyones_picture(&self, id: &Id) -> Result<bool> {
        let mut write = self.write().await?;
        let removed =
            sqlx::query("DELETE FROM pictures WHERE id = $1").bind(id.as_str()).execute(&mut *write).await?;
        write.commit().await?;
        Ok(removed.rows_affected() > 0)
    }
}
