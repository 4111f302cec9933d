//! The tables, narrowed to the members of a group. They are few, so ranks are simply counted.

use shared::{
    api::{PAGE_ROWS, Score, ScorePage},
    record::Id,
};
use sqlx::Row;

use super::{
    Database, Leaderboard, Result, Rows,
    leaderboards::{score, scores},
    rows::count,
    statements::sql,
};

/// The members' rows with their ranks, for the group `$1`, the board `$2` and the period `$3`.
fn ranked(rows: Rows) -> String {
    let members_rows = match rows {
        Rows::Runs => {
            "records r CROSS JOIN @entries e
             WHERE r.player = m.player AND r.name = m.name AND r.judged > 0 AND e.record = r.id AND $3 = 0"
        }
        _ => "@bests e WHERE e.player = m.player AND e.name = m.name AND e.period = $3",
    };
    format!(
        "SELECT e.board, e.record, e.place, e.made, m.player AS member, m.name AS person,
                ROW_NUMBER() OVER (ORDER BY e.place, e.made, e.record) AS rank
         FROM group_members m CROSS JOIN {members_rows} AND m.group_id = $1 AND e.board = $2"
    )
}

fn ranked_score(row: &sqlx::any::AnyRow) -> Result<Score> {
    score(row, count(row, "rank")?)
}

impl Database {
    /// Pages are counted from 1.
    pub async fn group_page(
        &self,
        group: &Id,
        board: &Leaderboard,
        rows: Rows,
        page: u32,
    ) -> Result<ScorePage> {
        let chosen = format!("{} ORDER BY rank LIMIT $4 OFFSET $5", ranked(rows));
        let (statement, skipped) = (scores(board.ledger(), &chosen), (page - 1) * PAGE_ROWS);
        let found = sql!(statement, group, &board.0, rows.period(), PAGE_ROWS + 1, skipped)
            .fetch_all(&self.pool)
            .await?;
        let scores = found.iter().take(PAGE_ROWS as usize).map(ranked_score).collect::<Result<_>>()?;
        Ok(ScorePage { scores, more: found.len() > PAGE_ROWS as usize, own: None })
    }

    /// The best of one of a player's persons, or without a person the best of any.
    pub async fn own_group_score(
        &self,
        group: &Id,
        player: &Id,
        person: Option<&str>,
        board: &Leaderboard,
        rows: Rows,
    ) -> Result<Option<Score>> {
        let chosen = format!(
            "SELECT * FROM ({}) ranked WHERE member = $4 AND ($5 = 1 OR person = $6) ORDER BY rank LIMIT 1",
            ranked(rows)
        );
        let statement = scores(board.ledger(), &chosen);
        let query = sql!(
            statement,
            group,
            &board.0,
            rows.period(),
            player,
            person.is_none(),
            person.unwrap_or_default()
        );
        query.fetch_optional(&self.pool).await?.as_ref().map(ranked_score).transpose()
    }

    /// How many members have a best of all time on a board.
    pub async fn members_on(&self, group: &Id, board: &Leaderboard) -> Result<u32> {
        let rows = Rows::BestOfAllTime;
        let statement = board.ledger().sql(&format!("SELECT COUNT(*) FROM ({}) ranked", ranked(rows)));
        let row = sql!(statement, group, &board.0, rows.period()).fetch_one(&self.pool).await?;
        Ok(row.try_get::<i64, _>(0)? as u32)
    }
}
