//! What a host looks through: what players have written and uploaded lately, and the tops of the tables.

use shared::{
    api::{NamedResult, RecentPicture, RecentText, TopScore},
    games::Listing,
};
use sqlx::{Row, any::AnyRow};

use super::{Database, Leaderboard, Result, leaderboards, parse, rows, statements::sql};
use crate::clock;

/// A name on a ranked result or in a profile, with the fields that the library's callers know.
pub struct StoredName {
    pub at: i64,
    pub player: String,
    /// Empty where the name is a profile's.
    pub score: String,
    pub name: String,
    pub location: String,
    /// `None` also where the score's row is damaged.
    pub result: Option<NamedResult>,
}

fn named_result(row: &AnyRow) -> Result<NamedResult> {
    Ok(NamedResult {
        id: parse(row.try_get("record")?)?,
        game: row.try_get("game")?,
        settings: row.try_get("settings")?,
        origin: parse(row.try_get("origin")?)?,
        outcome: rows::outcome(row)?,
    })
}

impl Database {
    pub async fn recent_names(&self, count: u32) -> Result<Vec<StoredName>> {
        let query = sql!(
            "SELECT n.*, p.location, r.game, r.settings, r.origin, r.won, r.score, r.moves, r.millis, r.reach FROM (
                 SELECT made, player, id AS record, name FROM records WHERE ranked = 1
                 UNION ALL
                 SELECT named, id, '', name FROM players WHERE named > 0
                 ORDER BY made DESC LIMIT $1
             ) n JOIN players p ON p.id = n.player LEFT JOIN records r ON r.id = n.record ORDER BY n.made DESC",
            count
        );
        let read = |row: &AnyRow| {
            Ok(StoredName {
                at: row.try_get("made")?,
                player: row.try_get("player")?,
                score: row.try_get("record")?,
                name: row.try_get("name")?,
                location: row.try_get("location")?,
                result: named_result(row).ok(),
            })
        };
        query.fetch_all(&self.pool).await?.iter().map(read).collect()
    }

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
        let read = |(at, player, kind, id, name, text)| RecentText { at, player, kind, id, name, text };
        Ok(rows.into_iter().map(read).collect())
    }

    pub async fn recent_pictures(&self, count: u32) -> Result<Vec<RecentPicture>> {
        let rows: Vec<(i64, String, String, String, String)> = sqlx::query_as(
            "SELECT c.created, c.player, c.id, c.name, p.name FROM pictures c JOIN players p ON p.id = c.player
             ORDER BY c.created DESC LIMIT $1",
        )
        .bind(i64::from(count))
        .fetch_all(&self.pool)
        .await?;
        let read =
            |(at, player, id, name, owner)| Ok(RecentPicture { at, player, id: parse(id)?, name, owner });
        rows.into_iter().map(read).collect()
    }

    /// The first rows of all time on each of a game's tables, and of today on its daily one.
    pub async fn top_scores(&self, game: &Listing, count: u32) -> Result<Vec<TopScore>> {
        let chosen = "SELECT board, record, place, made, player FROM @bests WHERE board = $1 AND period = 0
                      ORDER BY place, made, record LIMIT $2";
        let mut top = Vec::new();
        for table in game.tables.iter().chain([&game.daily_table]) {
            let board = Leaderboard::new(game.name, table.id, clock::today());
            let query = sqlx::query(leaderboards::scores(board.ledger(), chosen));
            let found = query.bind(&board.0).bind(i64::from(count)).fetch_all(&self.pool).await?;
            for (row, rank) in found.iter().zip(1..) {
                let (player, score) = (row.try_get("player")?, leaderboards::score(row, rank)?);
                top.push(TopScore { table: table.id.to_owned(), player, score });
            }
        }
        Ok(top)
    }
}
