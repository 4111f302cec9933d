//! What a host removes.

use clap::ValueEnum;
use serde::Deserialize;
use shared::record::Id;
use sqlx::Row;

use super::{Database, Result, bests, groups, parse, rows, statements::sql, together};
use crate::{
    clock,
    ranking::{Barred, Reason},
};

#[derive(Clone, Copy, Deserialize, ValueEnum)]
pub enum Removable {
    #[serde(rename = "scores")]
    Score,
    #[serde(rename = "pictures")]
    Picture,
    /// With all their saves, scores, pictures and gifts, and their places in groups and rooms
    #[serde(rename = "players")]
    Player,
    /// With the gifts that were sent to it
    #[serde(rename = "groups")]
    Group,
    #[serde(rename = "gifts")]
    Gift,
    #[serde(rename = "rooms")]
    Room,
}

impl Database {
    /// Says whether there was such a thing.
    pub async fn remove(&self, kind: Removable, id: &Id) -> Result<bool> {
        self.removing(|| async move {
            match kind {
                Removable::Score => self.remove_score(id).await,
                Removable::Picture => self.remove_anyones_picture(id).await,
                Removable::Player => self.remove_player(id).await,
                Removable::Group => self.remove_group(id).await,
                Removable::Gift => self.withdraw_gift(id, None).await,
                Removable::Room => self.remove_room(id).await,
            }
        })
        .await
    }

    async fn remove_group(&self, id: &Id) -> Result<bool> {
        let mut write = self.write().await?;
        let removed = groups::delete(&mut write, id).await?;
        write.commit().await?;
        Ok(removed)
    }

    async fn remove_room(&self, id: &Id) -> Result<bool> {
        let mut write = self.write().await?;
        let removed = sql!("DELETE FROM rooms WHERE id = $1", id).execute(&mut *write).await?;
        write.commit().await?;
        Ok(removed.rows_affected() > 0)
    }

    /// The record stays, unranked, so that sending it again does not bring the score back. It is not read,
    /// so that a damaged one can be removed too.
    pub async fn remove_score(&self, id: &Id) -> Result<bool> {
        let mut write = self.write().await?;
        let bar = sql!(
            "UPDATE records SET played_before = $2, ranked = 0, unranked = $3,
                                changed = CASE WHEN changed < $4 THEN $4 ELSE changed + 1 END
             WHERE id = $1 AND judged > 0 RETURNING player",
            id,
            rows::barred_code(Some(Barred::Removed)),
            Reason::Removed.code(),
            clock::now()
        );
        let Some(row) = bar.fetch_optional(&mut *write).await? else { return Ok(false) };
        bests::withdraw(&mut write, &parse(row.try_get("player")?)?, id).await?;
        sqlx::query("DELETE FROM challenges WHERE record = $1")
            .bind(id.as_str())
            .execute(&mut *write)
            .await?;
        write.commit().await?;
        Ok(true)
    }

    pub async fn remove_anyones_picture(&self, id: &Id) -> Result<bool> {
        let mut write = self.write().await?;
        together::forget_picture(&mut write, id).await?;
        // It could be cropped from one of them again.
        sql!("DELETE FROM uploads WHERE player IN (SELECT player FROM pictures WHERE id = $1)", id)
            .execute(&mut *write)
            .await?;
        let removed =
            sqlx::query("DELETE FROM pictures WHERE id = $1").bind(id.as_str()).execute(&mut *write).await?;
        write.commit().await?;
        Ok(removed.rows_affected() > 0)
    }
}
