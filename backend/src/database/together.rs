//! What follows in groups, gifts and rooms when a player is renamed, merged, exported or removed.

use serde_json::{Map, Value};
use shared::record::Id;
use sqlx::{Column, Row, any::AnyRow};

use super::{Database, Readable, Result, Write, backup, from_json, groups, readable, statements::sql};

/// What each part of an export has. Other people's names and results are not the player's data.
const EXPORTED: [(&str, &str); 5] = [
    (
        "groups",
        "SELECT g.id, g.name, g.code, m.name AS person, m.joined FROM group_members m
         JOIN player_groups g ON g.id = m.group_id WHERE m.player = $1 ORDER BY m.joined",
    ),
    (
        "weeks_won",
        "SELECT group_id, week * 7 - 3 AS monday, name AS person, points FROM group_winners WHERE player = $1 ORDER BY week",
    ),
    (
        "gifts",
        "SELECT id, name AS person, message, picture, group_id, board AS record, created AS at FROM gifts
         WHERE player = $1 ORDER BY created",
    ),
    (
        "rooms",
        "SELECT r.code, r.game, s.person, s.name, s.state, s.joined FROM room_seats s JOIN rooms r ON r.id = s.room
         WHERE s.player = $1 ORDER BY s.joined",
    ),
    (
        "rounds",
        "SELECT r.code, s.person, l.restarts, l.progress, l.millis, l.body AS record FROM room_seats s
         JOIN rooms r ON r.id = s.room JOIN room_lanes l ON l.room = s.room AND l.seat = s.seat
         WHERE s.player = $1 AND l.body <> '' ORDER BY s.joined, l.id",
    ),
];

/// Where two of a player's members have become one person, the one who could own the group stays.
async fn drop_doubled_members(write: &mut Write, player: &Id) -> Result<()> {
    sql!(
        "DELETE FROM group_members WHERE player = $1 AND EXISTS (
            SELECT 1 FROM group_members other
            WHERE other.group_id = group_members.group_id AND other.player = $1 AND other.name = group_members.name
            AND (-other.handed_over, other.joined, other.id) < (-group_members.handed_over, group_members.joined, group_members.id)
         )",
        player
    )
    .execute(&mut **write)
    .await?;
    Ok(())
}

/// A room goes on showing the name that it had for a seat, if it had one.
pub(super) async fn rename(write: &mut Write, player: &Id, former: &str, name: &str) -> Result<()> {
    for statement in [
        "UPDATE group_members SET name = $3 WHERE player = $1 AND name = $2",
        "UPDATE group_winners SET name = $3 WHERE player = $1 AND name = $2",
        "UPDATE gifts SET name = $3 WHERE player = $1 AND name = $2",
        "UPDATE room_seats SET person = $3, name = CASE name WHEN '' THEN $3 ELSE name END WHERE player = $1 AND person = $2",
    ] {
        sql!(statement, player, former, name).execute(&mut **write).await?;
    }
    drop_doubled_members(write, player).await
}

pub(super) async fn merge(write: &mut Write, from: &Id, into: &Id) -> Result<()> {
    for statement in [
        "UPDATE group_members SET player = $2 WHERE player = $1",
        "UPDATE group_winners SET player = $2 WHERE player = $1",
        "UPDATE gifts SET player = $2 WHERE player = $1",
        "UPDATE room_seats SET player = $2 WHERE player = $1",
    ] {
        sql!(statement, from, into).execute(&mut **write).await?;
    }
    drop_doubled_members(write, into).await
}

/// For a player who is about to be removed: the groups and rooms that would be left empty go too.
pub(super) async fn prepare_removal(write: &mut Write, player: &Id) -> Result<()> {
    groups::delete_those_only_of(write, player).await?;
    for statement in [
        "UPDATE rooms SET picture = '' WHERE picture IN (SELECT id FROM pictures WHERE player = $1)",
        "UPDATE rooms SET version = version + 1 WHERE id IN (SELECT room FROM room_seats WHERE player = $1)",
        "DELETE FROM rooms WHERE id IN (SELECT room FROM room_seats WHERE player = $1)
         AND NOT EXISTS (SELECT 1 FROM room_seats WHERE room = rooms.id AND player <> $1 AND state = 'in')",
    ] {
        sql!(statement, player).execute(&mut **write).await?;
    }
    Ok(())
}

/// For a picture that is about to be deleted. Its gifts go, and a room goes on with the gallery.
pub(super) async fn forget_picture(write: &mut Write, picture: &Id) -> Result<()> {
    for statement in
        ["DELETE FROM gifts WHERE picture = $1", "UPDATE rooms SET picture = '' WHERE picture = $1"]
    {
        sql!(statement, picture).execute(&mut **write).await?;
    }
    Ok(())
}

impl Database {
    /// Whether a player has sent a gift, or is in a group or a room.
    pub async fn has_company(&self, player: &Id) -> Result<bool> {
        let query = sql!(
            "SELECT 1 FROM gifts WHERE player = $1 UNION ALL SELECT 1 FROM group_members WHERE player = $1
             UNION ALL SELECT 1 FROM room_seats WHERE player = $1 AND state = 'in' LIMIT 1",
            player
        );
        Ok(query.fetch_optional(&self.pool).await?.is_some())
    }

    /// The parts of a player's export that have anything in them, each a list of objects.
    pub async fn company_for_export(&self, player: &Id) -> Result<Vec<(&'static str, Vec<Readable<Value>>)>> {
        let mut parts = Vec::new();
        for (part, statement) in EXPORTED {
            let rows = sql!(statement, player).fetch_all(&self.pool).await?;
            parts.extend(
                (!rows.is_empty()).then(|| (part, rows.iter().map(|row| readable(row, exported)).collect())),
            );
        }
        Ok(parts)
    }
}

fn exported(row: &AnyRow) -> Result<Value> {
    let mut item = Map::new();
    for column in row.columns() {
        let value = match column.name() {
            "record" => from_json(row.try_get("record")?)?,
            _ => backup::value(row, column.ordinal())?,
        };
        item.insert(column.name().to_owned(), value);
    }
    Ok(Value::Object(item))
}
