//! Uploads and pictures. Each query for a player names the owner, so what is somebody else's is simply not found.

use ::pictures::{Cropped, Original, WorkingCopy};
use shared::{
    api::ShapedPicture,
    pictures::{LookAlikes, MoreLookAlikes},
    record::Id,
};
use sqlx::{Row, any::AnyRow};

use super::{Database, Result, SharedImage, parse, statements::sql, together};
use crate::{clock, hosting::MB, random};

pub const MAX_PICTURES: i64 = 200;
/// A player's older uploads make way for newer ones, beyond either of these.
const MAX_UPLOADS: i64 = 100;
const MAX_UPLOADS_BYTES: u64 = 50 * MB;

/// An upload's sharper copy, if it has one, is a row of its own beside it.
fn sharper(upload: &Id) -> String {
    format!("{upload}-sharper")
}

/// Reads a row with the columns that describe a picture.
pub(super) fn picture(row: &AnyRow) -> Result<ShapedPicture> {
    let id: String = row.try_get("picture")?;
    Ok(ShapedPicture {
        name: row.try_get("picture_name")?,
        url: format!("/api/pictures/{id}/image"),
        thumbnail_url: format!("/api/pictures/{id}/thumbnail"),
        look_alikes: LookAlikes(row.try_get("look_alikes")?),
        shape: parse(row.try_get("shape")?)?,
        more_look_alikes: MoreLookAlikes(row.try_get("more_look_alikes")?),
        id,
    })
}

macro_rules! described {
    ($before:literal, $after:literal) => {
        concat!(
            $before,
            " id AS picture, name AS picture_name, look_alikes, shape, more_look_alikes ",
            $after
        )
    };
}

impl Database {
    pub async fn add_upload(&self, player: &Id, copy: &WorkingCopy) -> Result<Id> {
        let (id, now) = (random::id(), clock::now());
        let mut write = self.write().await?;
        sqlx::query(
            "DELETE FROM uploads WHERE player = $1 AND created <=
                 (SELECT created FROM uploads WHERE player = $1 AND id NOT LIKE '%-sharper'
                  ORDER BY created DESC LIMIT 1 OFFSET $2)",
        )
        .bind(player.as_str())
        .bind(MAX_UPLOADS - 1)
        .execute(&mut *write)
        .await?;
        sql!(
            "DELETE FROM uploads WHERE player = $1 AND created <= (
                 SELECT MAX(created) FROM (
                     SELECT created, SUM(octet_length(jpeg)) OVER (ORDER BY created DESC) AS bytes FROM uploads WHERE player = $1
                 ) with_later_ones WHERE bytes > $2)",
            player,
            MAX_UPLOADS_BYTES as i64
        )
        .execute(&mut *write)
        .await?;
        let sharper = copy.sharper.as_ref().map(|jpeg| (sharper(&id), jpeg));
        for (row, jpeg) in [(id.to_string(), &copy.jpeg)].into_iter().chain(sharper) {
            sqlx::query(
                "INSERT INTO uploads (id, player, width, height, created, jpeg) VALUES ($1, $2, $3, $4, $5, $6)",
            )
            .bind(row)
            .bind(player.as_str())
            .bind(i64::from(copy.width))
            .bind(i64::from(copy.height))
            .bind(now)
            .bind(&jpeg[..])
            .execute(&mut *write)
            .await?;
        }
        write.commit().await?;
        Ok(id)
    }

    pub async fn working_copy(&self, player: &Id, upload: &Id) -> Result<Option<Vec<u8>>> {
        self.jpeg("SELECT jpeg FROM uploads WHERE player = $1 AND id = $2", player, upload).await
    }

    /// The best copy of an upload to crop from.
    pub async fn original(&self, player: &Id, upload: &Id) -> Result<Option<Original>> {
        let row: Option<(Vec<u8>, i64, i64)> = sqlx::query_as(
            "SELECT jpeg, width, height FROM uploads WHERE player = $1 AND id IN ($2, $3)
             ORDER BY LENGTH(id) DESC LIMIT 1",
        )
        .bind(player.as_str())
        .bind(upload.as_str())
        .bind(sharper(upload))
        .fetch_optional(&self.pool)
        .await?;
        Ok(row.map(|(jpeg, width, height)| Original { jpeg, width: width as u32, height: height as u32 }))
    }

    pub async fn remove_uploads_before(&self, time: i64) -> Result<()> {
        let mut write = self.write().await?;
        sqlx::query("DELETE FROM uploads WHERE created < $1").bind(time).execute(&mut *write).await?;
        write.commit().await
    }

    /// Removes the uploads from before a time, and gives their space back. Says whether there were any.
    pub async fn reclaim_uploads_before(&self, time: i64) -> Result<bool> {
        let old = sql!("SELECT 1 FROM uploads WHERE created < $1 LIMIT 1", time);
        if old.fetch_optional(&self.pool).await?.is_none() {
            return Ok(false);
        }
        self.removing(|| self.remove_uploads_before(time)).await?;
        Ok(true)
    }

    /// When the latest upload that is still there was made.
    pub async fn latest_upload(&self) -> Result<Option<i64>> {
        let query = sqlx::query_scalar("SELECT created FROM uploads ORDER BY created DESC LIMIT 1");
        Ok(query.fetch_optional(&self.pool).await?)
    }

    /// `None` if the player has as many pictures as they may. A picture with this id stays as it is.
    pub async fn add_picture(
        &self,
        player: &Id,
        id: &Id,
        name: &str,
        cropped: &Cropped,
    ) -> Result<Option<ShapedPicture>> {
        let mut write = self.write().await?;
        let (count, latest): (i64, i64) =
            sqlx::query_as("SELECT COUNT(*), COALESCE(MAX(created), 0) FROM pictures WHERE player = $1")
                .bind(player.as_str())
                .fetch_one(&mut *write)
                .await?;
        if count >= MAX_PICTURES {
            return Ok(None);
        }
        let query = sqlx::query(described!(
            "INSERT INTO pictures (id, player, name, look_alikes, created, thumbnail, image, shape, more_look_alikes)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT (id) DO UPDATE SET name = pictures.name RETURNING",
            ""
        ));
        let row = query
            .bind(id.as_str())
            .bind(player.as_str())
            .bind(name)
            .bind(cropped.look_alikes.0.as_str())
            .bind(clock::now().max(latest + 1))
            .bind(&cropped.thumbnail[..])
            .bind(&cropped.jpeg[..])
            .bind(cropped.shape.to_string())
            .bind(cropped.more_look_alikes.0.as_str())
            .fetch_one(&mut *write)
            .await?;
        write.commit().await?;
        picture(&row).map(Some)
    }

    /// The latest first.
    pub async fn own_pictures(&self, player: &Id) -> Result<Vec<ShapedPicture>> {
        let query =
            sqlx::query(described!("SELECT", "FROM pictures WHERE player = $1 ORDER BY created DESC, id"));
        query.bind(player.as_str()).fetch_all(&self.pool).await?.iter().map(picture).collect()
    }

    pub async fn picture_image(&self, player: &Id, id: &Id) -> Result<Option<Vec<u8>>> {
        self.jpeg("SELECT image FROM pictures WHERE player = $1 AND id = $2", player, id).await
    }

    pub async fn picture_thumbnail(&self, player: &Id, id: &Id) -> Result<Option<Vec<u8>>> {
        self.jpeg("SELECT thumbnail FROM pictures WHERE player = $1 AND id = $2", player, id).await
    }

    /// A picture's name, time and image, whoever's it is.
    pub async fn picture_for_export(&self, id: &Id) -> Result<Option<(String, i64, Vec<u8>)>> {
        let query = sqlx::query_as("SELECT name, created, image FROM pictures WHERE id = $1");
        Ok(query.bind(id.as_str()).fetch_optional(&self.pool).await?)
    }

    /// For a picture that a gift or a room shares, whoever's it is.
    pub async fn lent_picture(&self, id: &str) -> Result<Option<ShapedPicture>> {
        let row =
            sql!(described!("SELECT", "FROM pictures WHERE id = $1"), id).fetch_optional(&self.pool).await?;
        row.as_ref().map(picture).transpose()
    }

    /// Likewise.
    pub async fn lent_image(&self, id: &str, which: SharedImage) -> Result<Option<Vec<u8>>> {
        let statement = "SELECT CASE WHEN $2 = 1 THEN image ELSE thumbnail END FROM pictures WHERE id = $1";
        let row = sql!(statement, id, matches!(which, SharedImage::Whole)).fetch_optional(&self.pool).await?;
        Ok(row.map(|row| row.try_get(0)).transpose()?)
    }

    async fn jpeg(&self, query: &'static str, player: &Id, id: &Id) -> Result<Option<Vec<u8>>> {
        Ok(sqlx::query_scalar(query)
            .bind(player.as_str())
            .bind(id.as_str())
            .fetch_optional(&self.pool)
            .await?)
    }

    pub async fn rename_picture(&self, player: &Id, id: &Id, name: &str) -> Result<Option<ShapedPicture>> {
        let mut write = self.write().await?;
        let row = sqlx::query(described!(
            "UPDATE pictures SET name = $3 WHERE player = $1 AND id = $2 RETURNING",
            ""
        ))
        .bind(player.as_str())
        .bind(id.as_str())
        .bind(name)
        .fetch_optional(&mut *write)
        .await?;
        write.commit().await?;
        row.as_ref().map(picture).transpose()
    }

    /// Whether there was such a picture. The saves and scores that name it stay.
    pub async fn delete_own_picture(&self, player: &Id, id: &Id) -> Result<bool> {
        let mut write = self.write().await?;
        let query = sqlx::query("DELETE FROM pictures WHERE player = $1 AND id = $2");
        let deleted = query.bind(player.as_str()).bind(id.as_str()).execute(&mut *write).await?;
        if deleted.rows_affected() > 0 {
            together::forget_picture(&mut write, id).await?;
        }
        write.commit().await?;
        Ok(deleted.rows_affected() > 0)
    }
}
