//! Reads what the database holds that bears on submitted records.

use sqlx::{Row, any::AnyRow};

use super::{
    Result, Write, parse,
    row_set::{self, Columns},
    rows,
    statements::sql,
};
use crate::ranking::{Stored, Submitted, Tombstone};

/// Of one player's games on one board. Without a bound, a flood of copies would fill the memory and hold up every writer.
const MOST_VERSIONS_READ: i64 = 20;
const MOST_TOMBSTONES_READ: i64 = 200;

/// Which kinds of rows there are for each record. Most records are new, and nothing more is read for those.
const SURVEY: &str = "SELECT
    (SELECT COUNT(*) FROM records WHERE id = sent.id) AS same_id,
    COALESCE((SELECT 1 FROM records WHERE seed = sent.seed AND id <> sent.id AND game = sent.game LIMIT 1), 0) AS anyones,
    COALESCE((SELECT 1 FROM records WHERE seed = sent.seed AND id <> sent.id AND player = sent.player LIMIT 1), 0) AS players,
    COALESCE((SELECT 1 FROM records WHERE seed = sent.seed AND id <> sent.id AND player = sent.player
                                      AND game = sent.game AND name = sent.name LIMIT 1), 0) AS persons,
    COALESCE((SELECT 1 FROM deleted_games WHERE player = sent.player AND seed = sent.seed LIMIT 1), 0) AS deleted,
    (SELECT COUNT(*) FROM records WHERE player = sent.player AND listed = 1) AS open_games,
    COALESCE((SELECT replacement FROM replaced_names WHERE player = sent.player AND name = sent.name LIMIT 1),
             sent.name) AS allowed_name
    FROM sent ORDER BY nth";

/// For each record in order, with its name or the one that the host has put in its place.
pub(super) async fn read(write: &mut Write, records: &[&Submitted]) -> Result<Vec<(Stored, String)>> {
    let headings: Vec<Columns> = records.iter().map(|submitted| heading(submitted)).collect();
    let mut all = Vec::new();
    for (submitted, found) in records.iter().zip(row_set::query(&mut **write, &headings, SURVEY).await?) {
        all.push((read_found(write, submitted, &found).await?, found.try_get("allowed_name")?));
    }
    Ok(all)
}

fn heading(Submitted { record, player, name, .. }: &Submitted) -> Columns {
    vec![
        ("id", (&record.id).into()),
        ("seed", (&record.seed.to_string()).into()),
        ("game", (&record.game).into()),
        ("player", player.into()),
        ("name", name.into()),
    ]
}

async fn read_found(write: &mut Write, submitted: &Submitted, found: &AnyRow) -> Result<Stored> {
    let (record, player, seed) = (&submitted.record, &submitted.player, &submitted.record.seed.to_string());
    let mut stored = Stored {
        board_known: rows::flag(found, "anyones")?,
        board_known_to_person: rows::flag(found, "persons")?,
        open_games: found.try_get("open_games")?,
        ..Stored::default()
    };
    if rows::flag(found, "same_id")? {
        stored.games.extend(rows::load(&mut **write, &record.id).await?);
    }
    if rows::flag(found, "players")? {
        let versions = sql!(
            "SELECT * FROM records WHERE id IN (
                 SELECT id FROM records WHERE seed = $1 AND player = $2 AND id <> $3 AND (origin = 'fork' OR events = $4)
                 ORDER BY origin <> 'fork', saved_at DESC LIMIT $5)",
            seed,
            player,
            &record.id,
            record.events.len() as i64,
            MOST_VERSIONS_READ
        );
        for row in versions.fetch_all(&mut **write).await? {
            stored.games.push(rows::read(&row)?);
        }
    }
    if rows::flag(found, "deleted")? {
        let tombstones = sql!(
            "SELECT id, trail FROM deleted_games WHERE player = $1 AND seed = $2 ORDER BY id <> $3 LIMIT $4",
            player,
            seed,
            &record.id,
            MOST_TOMBSTONES_READ
        );
        for row in tombstones.fetch_all(&mut **write).await? {
            stored
                .tombstones
                .push(Tombstone { id: parse(row.try_get("id")?)?, trail: row.try_get("trail")? });
        }
    }
    Ok(stored)
}
