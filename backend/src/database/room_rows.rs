//! A room as rows of four tables: read whole, and written as far as it has changed.

use shared::record::Id;
use sqlx::{AnyConnection, Row, any::AnyRow};

use super::{
    Fault, Result, Write, from_json, parse,
    rows::{self, count},
    statements::sql,
    to_json,
};
use crate::{
    random,
    together::{Lane, Mark, Plan, ROOM_LIFE_MILLIS, Room, Round, Seat, SeatState},
};

const STATES: [(SeatState, &str); 3] =
    [(SeatState::In, "in"), (SeatState::Left, "left"), (SeatState::Removed, "removed")];

fn seat(row: &AnyRow) -> Result<Seat> {
    let state: String = row.try_get("state")?;
    Ok(Seat {
        number: count(row, "seat")?,
        player: parse(row.try_get("player")?)?,
        person: row.try_get("person")?,
        name: row.try_get("name")?,
        racing: rows::flag(row, "racing")?,
        state: STATES.iter().find(|(_, word)| *word == state).ok_or_else(|| Fault::malformed(&state))?.0,
        joined: row.try_get("joined")?,
        seen: row.try_get("seen")?,
    })
}

fn lane(row: &AnyRow) -> Result<Lane> {
    let mark = Mark {
        restarts: count(row, "restarts")?,
        events: count(row, "events")?,
        progress: row.try_get::<i64, _>("progress")? as i32,
        millis: rows::flag(row, "finished")?.then_some(count(row, "millis")?),
        late: rows::flag(row, "late")?,
    };
    Ok(Lane { id: Some(parse(row.try_get("id")?)?), seat: count(row, "seat")?, mark })
}

/// `None` also for one that has been idle for too long, and waits for the sweep.
pub async fn load(connection: &mut AnyConnection, code: &str, now: i64) -> Result<Option<Room>> {
    let query = sql!("SELECT * FROM rooms WHERE code = $1 AND changed > $2", code, now - ROOM_LIFE_MILLIS);
    let Some(row) = query.fetch_optional(&mut *connection).await? else { return Ok(None) };
    let id: Id = parse(row.try_get("id")?)?;
    let seats = sql!("SELECT * FROM room_seats WHERE room = $1 ORDER BY seat", &id)
        .fetch_all(&mut *connection)
        .await?;
    let mut rounds = Vec::new();
    for row in sql!("SELECT * FROM room_rounds WHERE room = $1 ORDER BY number", &id)
        .fetch_all(&mut *connection)
        .await?
    {
        let lanes = sql!(
            "SELECT id, seat, restarts, events, progress, finished, millis, late FROM room_lanes WHERE round = $1 ORDER BY seat",
            &row.try_get::<String, _>("id")?
        );
        rounds.push(Round {
            board: from_json(row.try_get("board")?)?,
            scored: rows::flag(&row, "scored")?,
            starts_at: row.try_get("starts_at")?,
            ends_at: row.try_get("ends_at")?,
            lanes: lanes.fetch_all(&mut *connection).await?.iter().map(lane).collect::<Result<_>>()?,
        });
    }
    let plan = Plan {
        game: row.try_get("game")?,
        settings: row.try_get("settings")?,
        picture: row.try_get("picture")?,
        rounds: count(&row, "rounds")?,
        seconds: count(&row, "seconds")?,
    };
    Ok(Some(Room {
        id,
        code: code.to_owned(),
        version: row.try_get("version")?,
        plan,
        locked: rows::flag(&row, "locked")?,
        seats: seats.iter().map(seat).collect::<Result<_>>()?,
        rounds,
    }))
}

/// The room's own row, which also starts its idle time anew.
pub async fn store_heading(write: &mut Write, room: &Room, now: i64) -> Result<()> {
    let Plan { game, settings, picture, rounds, seconds } = &room.plan;
    sql!(
        "INSERT INTO rooms VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) ON CONFLICT (id) DO UPDATE
         SET version = $3, game = $4, settings = $5, picture = $6, rounds = $7, seconds = $8, locked = $9, changed = $10",
        &room.id,
        &room.code,
        room.version,
        game,
        settings,
        picture,
        *rounds,
        *seconds,
        room.locked,
        now
    )
    .execute(&mut **write)
    .await?;
    Ok(())
}

/// Those that differ from the stored ones.
pub async fn store_seats(write: &mut Write, room: &Room, stored: &[Seat]) -> Result<()> {
    for seat in room.seats.iter().filter(|seat| !stored.contains(seat)) {
        let Seat { number, player, person, name, racing, state, joined, seen } = seat;
        let state = STATES.iter().find(|(own, _)| own == state).map_or("", |(_, word)| word);
        sql!(
            "INSERT INTO room_seats VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT (room, seat) DO UPDATE
             SET person = $4, name = $5, racing = $6, state = $7, joined = $8, seen = $9",
            &room.id,
            *number,
            player,
            person,
            name,
            *racing,
            state,
            *joined,
            *seen
        )
        .execute(&mut **write)
        .await?;
    }
    Ok(())
}

/// As far as they differ from the stored ones, and but for their marks. New lanes get their ids.
pub async fn store_rounds(write: &mut Write, room: &mut Room, stored: &Room) -> Result<()> {
    for round in &stored.rounds {
        let Some(kept) = room.round(&round.board.id) else {
            sql!("DELETE FROM room_rounds WHERE id = $1", &round.board.id).execute(&mut **write).await?;
            continue;
        };
        for id in round.lanes.iter().filter(|lane| kept.lane(lane.seat).is_none()).flat_map(|lane| &lane.id) {
            sql!("DELETE FROM room_lanes WHERE id = $1", id).execute(&mut **write).await?;
        }
    }
    for (number, round) in (1_u32..).zip(&mut room.rounds) {
        let Round { board, scored, starts_at, ends_at, lanes } = round;
        if stored.round(&board.id).is_none_or(|stored| stored.ends_at != *ends_at) {
            sql!(
                "INSERT INTO room_rounds VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (id) DO UPDATE SET ends_at = $7",
                &board.id,
                &room.id,
                number,
                &to_json(board)?,
                *scored,
                *starts_at,
                *ends_at
            )
            .execute(&mut **write)
            .await?;
        }
        for lane in lanes.iter_mut().filter(|lane| lane.id.is_none()) {
            let id = &*lane.id.insert(random::id());
            sql!(
                "INSERT INTO room_lanes VALUES ($1, $2, $3, $4, 0, 0, 0, 0, 0, 0, '')",
                id,
                &board.id,
                &room.id,
                lane.seat
            )
            .execute(&mut **write)
            .await?;
        }
    }
    Ok(())
}
