//! A group's daily boards, week by week, and the winners that stay when a week has closed.

use shared::{
    api::Winner,
    daily::{self, DAY_MILLIS, monday},
    games::{self, Listing},
    record::{Id, Origin},
};
use sqlx::{AnyConnection, AssertSqlSafe, Row};

use super::{
    Database, Result, StoredGroup, groups, parse, rows,
    statements::{Cell, bound, marks, sql},
};
use crate::together::{self, DailyResult, GroupMember};

/// How many past winners a group shows.
const SHOWN_WINNERS: i64 = 200;

/// What was sent after its day had closed, or was removed by the operator, does not count as played.
async fn results(connection: &mut AnyConnection, group: &Id, week: u32) -> Result<Vec<DailyResult>> {
    let days = monday(week)..monday(week + 1);
    let seeds = days.flat_map(|day| Listing::all().filter_map(move |game| games::daily_seed(game.name, day)));
    let seeds: Vec<Cell> = seeds.map(|seed| Cell::Text(seed.to_string())).collect();
    let statement = format!(
        "SELECT m.id, r.game, r.origin, r.won, r.score, r.moves, r.millis, r.reach, r.ranked
         FROM group_members m CROSS JOIN records r
         WHERE r.seed IN {} AND m.group_id = ${} AND r.player = m.player AND r.name = m.name
           AND r.judged > 0 AND r.unranked NOT IN ('day_closed', 'removed', 'old_rules')",
        marks(1, seeds.len()),
        seeds.len() + 1
    );
    let query = bound(sqlx::query(AssertSqlSafe(statement)), seeds.into_iter().chain([group.into()]));
    let mut results = Vec::new();
    for row in query.fetch_all(connection).await? {
        let game = Listing::find(&row.try_get::<String, _>("game")?);
        if let (Some(game), Origin::Daily(day)) = (game, parse(row.try_get("origin")?)?) {
            let (outcome, ranked) = (rows::outcome(&row)?, rows::flag(&row, "ranked")?);
            results.push(DailyResult { member: parse(row.try_get("id")?)?, game, day, outcome, ranked });
        }
    }
    Ok(results)
}

/// Among those who had joined by the time that the week was over.
async fn winners(
    connection: &mut AnyConnection,
    group: &StoredGroup,
    week: u32,
) -> Result<Vec<(GroupMember, u32)>> {
    let end = i64::from(monday(week + 1)) * DAY_MILLIS;
    let members: Vec<GroupMember> =
        group.members.iter().filter(|member| member.joined < end).cloned().collect();
    let mut results = results(connection, &group.id, week).await?;
    results.retain(|result| members.iter().any(|member| member.id == result.member));
    Ok(together::winners(&members, &results)
        .into_iter()
        .map(|(member, points)| (member.clone(), points))
        .collect())
}

impl Database {
    pub async fn week_results(&self, group: &Id, week: u32) -> Result<Vec<DailyResult>> {
        results(&mut *self.pool.acquire().await?, group, week).await
    }

    /// Of the weeks before one, the latest first. The last of them may still be open somewhere on Earth.
    pub async fn winners_before(&self, group: &StoredGroup, week: u32) -> Result<Vec<Winner>> {
        let (mut connection, mut all) = (self.pool.acquire().await?, Vec::new());
        if group.settled_week + 1 < week {
            let last = winners(&mut connection, group, week - 1).await?.into_iter();
            all.extend(last.map(|(member, points)| Winner {
                monday: monday(week - 1),
                name: member.name,
                points,
            }));
        }
        let query = sql!(
            "SELECT week, name, points FROM group_winners WHERE group_id = $1 AND week < $2
             ORDER BY week DESC, name LIMIT $3",
            &group.id,
            week,
            SHOWN_WINNERS
        );
        for row in query.fetch_all(&mut *connection).await? {
            all.push(Winner {
                monday: monday(rows::count(&row, "week")?),
                name: row.try_get("name")?,
                points: rows::count(&row, "points")?,
            });
        }
        Ok(all)
    }

    /// Writes down the winners of each week whose last daily board has closed, so that they stay when members go.
    pub(super) async fn settle_weeks(&self, now: i64) -> Result<()> {
        let is_closed = |&week: &u32| daily::has_closed(monday(week + 1) - 1, now);
        let last = (0..daily::week(daily::day(now))).rfind(is_closed).unwrap_or(0);
        for row in
            sql!("SELECT id FROM player_groups WHERE settled_week < $1", last).fetch_all(&self.pool).await?
        {
            let mut write = self.write().await?;
            let Some(group) = groups::load(&mut write, &row.try_get::<String, _>("id")?).await? else {
                continue;
            };
            for week in group.settled_week + 1..=last {
                for (member, points) in winners(&mut write, &group, week).await? {
                    let GroupMember { player, name, .. } = &member;
                    sql!(
                        "INSERT INTO group_winners VALUES ($1, $2, $3, $4, $5)",
                        &group.id,
                        week,
                        player,
                        name,
                        points
                    )
                    .execute(&mut *write)
                    .await?;
                }
            }
            sql!(
                "UPDATE player_groups SET settled_week = $2 WHERE id = $1 AND settled_week < $2",
                &group.id,
                last
            )
            .execute(&mut *write)
            .await?;
            write.commit().await?;
        }
        Ok(())
    }
}
