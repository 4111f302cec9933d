//! Challenges, and the pictures that they share.

use shared::{
    api::{ShapedChallenge, ShapedPicture},
    pictures::in_gallery,
    record::Id,
};
use sqlx::{Row, any::AnyRow};

use super::{Database, Fault, Readable, Result, parse, pictures, readable, rows};
use crate::{clock, random};

#[derive(Clone, Copy)]
pub enum SharedImage {
    Whole,
    Thumbnail,
}

/// A record can name any picture, so only one that is the sender's own counts as shared.
macro_rules! challenges {
    ($rest:literal) => {
        concat!(
            "SELECT c.id, c.settings, c.picture, c.created, r.game, r.seed, r.name, c.won, c.score, c.moves, c.millis,
                    c.reach, p.name AS picture_name, p.look_alikes, p.shape, p.more_look_alikes
             FROM challenges c JOIN records r ON r.id = c.record
             LEFT JOIN pictures p ON p.id = c.picture AND p.player = c.player ",
            $rest
        )
    };
}

impl Database {
    /// A challenge keeps the result that it was sent with. Asking again for the same result only changes
    /// what it shares, and a run's next level gets a challenge of its own.
    pub async fn add_challenge(&self, player: &Id, record: &Id, settings: &str, picture: &str) -> Result<Id> {
        let mut write = self.write().await?;
        let sent = sqlx::query_scalar(
            "UPDATE challenges SET picture = $2
             WHERE record = $1 AND moves = (SELECT moves FROM records WHERE id = $1) RETURNING id",
        );
        let id = match sent.bind(record.as_str()).bind(picture).fetch_optional(&mut *write).await? {
            Some(id) => Some(id),
            None => {
                sqlx::query_scalar(
                    "INSERT INTO challenges (id, player, record, settings, picture, created, won, score, moves, millis, reach)
                     SELECT $1, $2, id, $4, $5, $6, won, score, moves, millis, reach FROM records WHERE id = $3 RETURNING id",
                )
                .bind(random::id().as_str())
                .bind(player.as_str())
                .bind(record.as_str())
                .bind(settings)
                .bind(picture)
                .bind(clock::now())
                .fetch_optional(&mut *write)
                .await?
            }
        };
        write.commit().await?;
        parse(id.ok_or_else(|| Fault::Constraint("the record was deleted meanwhile".into()))?)
    }

    pub async fn challenge(&self, id: &Id) -> Result<Option<ShapedChallenge>> {
        let row =
            sqlx::query(challenges!("WHERE c.id = $1")).bind(id.as_str()).fetch_optional(&self.pool).await?;
        row.as_ref().map(read).transpose()
    }

    pub async fn challenges(&self, player: &Id) -> Result<Vec<Readable<ShapedChallenge>>> {
        let query = sqlx::query(challenges!("WHERE c.player = $1 ORDER BY c.created DESC, c.id LIMIT 1000"));
        Ok(query
            .bind(player.as_str())
            .fetch_all(&self.pool)
            .await?
            .iter()
            .map(|row| readable(row, read))
            .collect())
    }

    pub async fn withdraw_challenge(&self, player: &Id, id: &Id) -> Result<()> {
        let mut write = self.write().await?;
        sqlx::query("DELETE FROM challenges WHERE id = $1 AND player = $2")
            .bind(id.as_str())
            .bind(player.as_str())
            .execute(&mut *write)
            .await?;
        write.commit().await
    }

    pub async fn shared_image(&self, challenge: &Id, which: SharedImage) -> Result<Option<Vec<u8>>> {
        let query = sqlx::query_scalar(
            "SELECT CASE WHEN $2 = 1 THEN p.image ELSE p.thumbnail END
             FROM challenges c JOIN pictures p ON p.id = c.picture AND p.player = c.player WHERE c.id = $1",
        );
        let whole = i64::from(matches!(which, SharedImage::Whole));
        Ok(query.bind(challenge.as_str()).bind(whole).fetch_optional(&self.pool).await?)
    }
}

fn read(row: &AnyRow) -> Result<ShapedChallenge> {
    let id: Id = parse(row.try_get("id")?)?;
    let picture: String = row.try_get("picture")?;
    let is_shared = row.try_get::<Option<String>, _>("picture_name")?.is_some();
    let shared = is_shared.then(|| pictures::picture(row)).transpose()?;
    Ok(ShapedChallenge {
        game: row.try_get("game")?,
        settings: row.try_get("settings")?,
        seed: parse(row.try_get("seed")?)?,
        name: row.try_get("name")?,
        outcome: rows::outcome(row)?,
        gallery_picture: in_gallery(&picture).then_some(picture),
        picture: shared.map(|picture| ShapedPicture {
            url: format!("/api/challenges/{id}/picture"),
            thumbnail_url: format!("/api/challenges/{id}/thumbnail"),
            ..picture
        }),
        at: row.try_get("created")?,
        id,
    })
}
