//! What an operator looks through and removes.

use shared::record::Id;

use super::{Database, Result, bests, groups, parse, rows, statements::sql, together};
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

/// What a player has written in a group, a gift or a room.
pub struct RecentText {
    pub at: i64,
    pub player: String,
    /// `group`, `gift` or `room`, and which one.
    pub kind: String,
    pub id: String,
    pub name: String,
    /// The group's name, the gift's message or the room's code.
    pub text: String,
}

impl Database {
    pub async fn recent_texts(&self, count: u32) -> Result<Vec<RecentText>> {
        let rows: Vec<(i64, String, String, String, String, String)> = sqlx::query_as(
            "SELECT m.joined AS at, m.player, 'group', g.id, m.name, g.name
             FROM group_members m JOIN player_groups g ON g.id = m.group_id
             UNION ALL SELECT created, player, 'gift', id, name, message FROM gifts
             UNION ALL SELECT s.joined, s.player, 'room', r.id, s.name, r.code FROM room_seats s JOIN rooms r ON r.id = s.room
             ORDER BY at DESC LIMIT $1",
        )
        .bind(i64::from(count))
        .fetch_all(&self.pool)
        .await?;
        Ok(rows
            .into_iter()
            .map(|(at, player, kind, id, name, text)| RecentText { at, player, kind, id, name, text })
            .collect())
    }

    pub async fn remove_group(&self, id: &Id) -> Result<bool> {
        let mut write = self.write().await?;
        let removed = groups::delete(&mut write, id).await?;
        write.commit().await?;
        Ok(removed)
    }

    pub async fn remove_room(&self, id: &Id) -> Result<bool> {
        let mut write = self.write().await?;
        let removed = sql!("DELETE FROM rooms WHERE id = $1", id).execute(&mut *write).await?;
        write.commit().await?;
        Ok(removed.rows_affected() > 0)
    }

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
        together::forget_picture(&mut write, id).await?;
        let removed =
            sqlx::query("DELETE FROM pictures WHERE id = $1").bind(id.as_str()).execute(&mut *write).await?;
        write.commit().await?;
        Ok(removed.rows_affected() > 0)
    }
}
