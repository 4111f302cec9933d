//! Photos that were sent as puzzles, and who has solved them.

use shared::{
    api::{ListedGift, Solver},
    record::{Id, Record},
};
use sqlx::Row;

use super::{
    Database, Result, from_json, parse, rows,
    statements::{Cell, sql},
    to_json,
};
use crate::together::{Denial, MAX_GIFTS};

pub struct StoredGift {
    pub player: Id,
    pub name: String,
    pub message: String,
    /// An uploaded picture's id or a gallery picture's name.
    pub picture: String,
    pub group: Option<Id>,
    /// Its id is the gift's.
    pub board: Record,
    pub created: i64,
}

/// The end of a query for the results `r` that solve the gift `g`. The sender's own try is none of them.
macro_rules! solving {
    () => {
        " r.seed = g.seed AND r.origin = 'challenge ' || g.id AND r.game = g.game AND r.settings = g.settings
          AND r.judged > 0 AND r.won = 1 AND r.unranked <> 'removed' AND (r.player <> g.player OR r.name <> g.name) "
    };
}

/// Whether the player `$2` may open the gift `g`.
macro_rules! may_open {
    () => {
        " (g.group_id = '' OR g.player = $2
           OR EXISTS (SELECT 1 FROM group_members m WHERE m.group_id = g.group_id AND m.player = $2)) "
    };
}

impl Database {
    pub async fn add_gift(&self, gift: &StoredGift, scrambled: Vec<u8>) -> Result<Result<(), Denial>> {
        let StoredGift { player, name, message, picture, group, board, created } = gift;
        let mut write = self.write().await?;
        if sql!("SELECT 1 FROM gifts WHERE player = $1", player).fetch_all(&mut *write).await?.len()
            >= MAX_GIFTS
        {
            return Ok(Err(Denial::TooManyGifts));
        }
        sql!(
            "INSERT INTO gifts (id, player, name, message, picture, group_id, game, settings, seed, board, created, seen, jpeg)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, 0, $12)",
            &board.id,
            player,
            name,
            message,
            picture,
            group.as_ref().map_or("", Id::as_str),
            &board.game,
            &board.settings,
            &board.seed.to_string(),
            &to_json(board)?,
            *created,
            Cell::Blob(scrambled),
        )
        .execute(&mut *write)
        .await?;
        write.commit_if(Ok(())).await
    }

    /// `None` also if it was sent to a group that the viewer is not in.
    pub async fn gift(&self, id: &Id, viewer: Option<&Id>) -> Result<Option<StoredGift>> {
        let query = sql!(
            concat!(
                "SELECT player, name, message, picture, group_id, board, created FROM gifts g WHERE id = $1 AND",
                may_open!()
            ),
            id,
            viewer.map_or("", Id::as_str)
        );
        let Some(row) = query.fetch_optional(&self.pool).await? else { return Ok(None) };
        Ok(Some(StoredGift {
            player: parse(row.try_get("player")?)?,
            name: row.try_get("name")?,
            message: row.try_get("message")?,
            picture: row.try_get("picture")?,
            group: row.try_get::<String, _>("group_id")?.parse().ok(),
            board: from_json(row.try_get("board")?)?,
            created: row.try_get("created")?,
        }))
    }

    pub async fn scrambled_picture(&self, id: &Id, viewer: Option<&Id>) -> Result<Option<Vec<u8>>> {
        let query = sql!(
            concat!("SELECT jpeg FROM gifts g WHERE id = $1 AND", may_open!()),
            id,
            viewer.map_or("", Id::as_str)
        );
        Ok(query.fetch_optional(&self.pool).await?.map(|row| row.try_get("jpeg")).transpose()?)
    }

    /// Those that the player has sent, and the latest that were sent to their groups.
    pub async fn gifts(&self, player: &Id) -> Result<Vec<ListedGift>> {
        let query = sql!(
            concat!(
                "SELECT g.id, g.player, g.name, g.game, g.settings, g.group_id, g.created,
                    (SELECT COUNT(*) FROM records r WHERE $1 IN (g.player, r.player) AND",
                solving!(),
                ") AS solved,
                    (SELECT COUNT(*) FROM records r WHERE g.player = $1 AND r.made > g.seen AND",
                solving!(),
                ") AS news
                 FROM gifts g WHERE g.id IN (
                    SELECT id FROM gifts WHERE player = $1
                    UNION ALL SELECT id FROM (
                        SELECT id FROM gifts WHERE group_id IN (SELECT group_id FROM group_members WHERE player = $1)
                        ORDER BY created DESC LIMIT 200
                    ) of_groups
                 ) ORDER BY g.created DESC, g.id"
            ),
            player
        );
        let read = |row: sqlx::any::AnyRow| {
            Ok(ListedGift {
                id: parse(row.try_get("id")?)?,
                name: row.try_get("name")?,
                game: row.try_get("game")?,
                settings: row.try_get("settings")?,
                group: row.try_get::<String, _>("group_id")?.parse().ok(),
                at: row.try_get("created")?,
                own: row.try_get::<String, _>("player")? == player.as_str(),
                solved: rows::count(&row, "solved")?,
                news: rows::count(&row, "news")?,
            })
        };
        query.fetch_all(&self.pool).await?.into_iter().map(read).collect()
    }

    /// The latest first.
    pub async fn solvers(&self, gift: &Id) -> Result<Vec<Solver>> {
        let query = sql!(
            concat!(
                "SELECT r.id, r.name, r.made, r.won, r.score, r.moves, r.millis, r.reach, g.seen
                 FROM gifts g CROSS JOIN records r WHERE g.id = $1 AND",
                solving!(),
                "ORDER BY r.made DESC, r.id LIMIT 500"
            ),
            gift
        );
        let read = |row: sqlx::any::AnyRow| {
            let (at, seen): (i64, i64) = (row.try_get("made")?, row.try_get("seen")?);
            let (record, outcome) = (parse(row.try_get("id")?)?, rows::outcome(&row)?);
            Ok(Solver { record, name: row.try_get("name")?, outcome, at, new: at > seen })
        };
        query.fetch_all(&self.pool).await?.into_iter().map(read).collect()
    }

    /// Notes that the sender has seen the results up to a time.
    pub async fn see_solvers(&self, id: &Id, sender: &Id, until: i64) -> Result<()> {
        let mut write = self.write().await?;
        sql!("UPDATE gifts SET seen = $3 WHERE id = $1 AND player = $2 AND seen < $3", id, sender, until)
            .execute(&mut *write)
            .await?;
        write.commit().await
    }

    /// Without a sender it is the operator's doing. Says whether there was such a gift.
    pub async fn withdraw_gift(&self, id: &Id, sender: Option<&Id>) -> Result<bool> {
        let mut write = self.write().await?;
        let query =
            sql!("DELETE FROM gifts WHERE id = $1 AND $2 IN (player, '')", id, sender.map_or("", Id::as_str));
        let withdrawn = query.execute(&mut *write).await?.rows_affected() > 0;
        write.commit().await?;
        Ok(withdrawn)
    }
}
