//! About how many bytes each player's things take.

use shared::{api::PlayerStorage, record::Id};
use sqlx::AssertSqlSafe;

use super::{Database, Fault, Result};

/// What a game's row takes besides its record, with its indexes and its places on the tables.
pub(super) const GAME_ROW_BYTES: u64 = 1_000;

/// The rows `(player, bytes)` of games.
fn games() -> String {
    format!(
        "SELECT player, CAST(octet_length(body) + {GAME_ROW_BYTES} AS BIGINT) AS bytes FROM records
         UNION ALL SELECT player, CAST(octet_length(trail) + {GAME_ROW_BYTES} AS BIGINT) FROM deleted_games
         UNION ALL SELECT s.player, CAST(octet_length(l.body) AS BIGINT)
                   FROM room_seats s JOIN room_lanes l ON l.room = s.room AND l.seat = s.seat"
    )
}

/// Likewise, of pictures that last.
const PICTURES: &str = "SELECT player, octet_length(image) + octet_length(thumbnail) AS bytes FROM pictures
                        UNION ALL SELECT player, octet_length(jpeg) FROM gifts";

impl Database {
    pub async fn game_bytes(&self, player: &Id) -> Result<u64> {
        let _turn = self.page_turns.acquire().await.map_err(Fault::unavailable)?;
        self.bytes_of(&games(), player).await
    }

    pub async fn picture_bytes(&self, player: &Id) -> Result<u64> {
        self.bytes_of(PICTURES, player).await
    }

    async fn bytes_of(&self, rows: &str, player: &Id) -> Result<u64> {
        let statement =
            format!("SELECT CAST(COALESCE(SUM(bytes), 0) AS BIGINT) FROM ({rows}) own WHERE player = $1");
        let query = sqlx::query_scalar::<_, i64>(AssertSqlSafe(statement)).bind(player.as_str());
        Ok(query.fetch_one(&self.pool).await? as u64)
    }

    /// Those who store most, with their uploads among their pictures. It reads every game's row.
    pub async fn largest_players(&self, count: u32) -> Result<Vec<PlayerStorage>> {
        let statement = format!(
            "SELECT p.id, p.name, CAST(games AS BIGINT), CAST(pictures AS BIGINT) FROM (
                 SELECT player, SUM(games) AS games, SUM(pictures) AS pictures FROM (
                     SELECT player, bytes AS games, 0 AS pictures FROM ({}) games
                     UNION ALL SELECT player, 0, bytes FROM ({PICTURES}) pictures
                     UNION ALL SELECT player, 0, octet_length(jpeg) FROM uploads
                 ) everything GROUP BY player ORDER BY SUM(games) + SUM(pictures) DESC LIMIT $1
             ) largest JOIN players p ON p.id = largest.player ORDER BY games + pictures DESC, p.id",
            games()
        );
        let query = sqlx::query_as::<_, (String, String, i64, i64)>(AssertSqlSafe(statement));
        let rows = query.bind(i64::from(count)).fetch_all(&self.pool).await?;
        let read = |(player, name, games, pictures)| PlayerStorage {
            player,
            name,
            games: games as u64,
            pictures: pictures as u64,
        };
        Ok(rows.into_iter().map(read).collect())
    }
}
