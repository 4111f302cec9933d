//! Rooms. Every change reads the room, asks its rules, and writes what differs.

use shared::{
    api::Save,
    record::{Id, Record},
};
use sqlx::Row;

use super::{Database, Result, Write, from_json, room_rows, statements::sql, to_json};
use crate::{
    clock,
    together::{Denial, MAX_ROOMS, Mark, ROOM_LIFE_MILLIS, Room},
};

/// How far one player has come in a round, with the record that shows it.
pub struct Lap {
    pub round: Id,
    pub seat: u32,
    pub mark: Mark,
    pub record: Record,
}

/// Whether a player is in more rooms than they may be, with the one that is being written.
async fn has_too_many(write: &mut Write, player: &Id) -> Result<bool> {
    let rooms = sql!("SELECT DISTINCT room FROM room_seats WHERE player = $1 AND state = 'in'", player);
    Ok(rooms.fetch_all(&mut **write).await?.len() > MAX_ROOMS)
}

/// The room then goes on with the gallery.
async fn withdraw_picture_if_its_owner_has_gone(write: &mut Write, room: &Room) -> Result<()> {
    sql!(
        "UPDATE rooms SET picture = '' WHERE id = $1 AND EXISTS (
            SELECT 1 FROM pictures p WHERE p.id = $2
            AND NOT EXISTS (SELECT 1 FROM room_seats WHERE room = $1 AND player = p.player AND state = 'in')
         )",
        &room.id,
        &room.plan.picture
    )
    .execute(&mut **write)
    .await?;
    Ok(())
}

async fn store_lap(write: &mut Write, lap: &Lap) -> Result<()> {
    let Mark { restarts, events, progress, millis, late } = lap.mark;
    sql!(
        "UPDATE room_lanes SET restarts = $3, events = $4, progress = $5, finished = $6, millis = $7, late = $8, body = $9
         WHERE round = $1 AND seat = $2",
        &lap.round,
        lap.seat,
        restarts,
        events,
        progress,
        millis.is_some(),
        millis.unwrap_or(0),
        late,
        &to_json(&lap.record)?
    )
    .execute(&mut **write)
    .await?;
    Ok(())
}

impl Database {
    pub async fn room(&self, code: &str) -> Result<Option<Room>> {
        room_rows::load(&mut *self.pool.acquire().await?, code, clock::now()).await
    }

    /// The code and the game of each room that a player is in, the latest first.
    pub async fn rooms(&self, player: &Id) -> Result<Vec<(String, String)>> {
        let query = sqlx::query_as(
            "SELECT code, game FROM rooms WHERE id IN (SELECT room FROM room_seats WHERE player = $1 AND state = 'in')
             AND changed > $2 ORDER BY changed DESC",
        );
        Ok(query.bind(player.as_str()).bind(clock::now() - ROOM_LIFE_MILLIS).fetch_all(&self.pool).await?)
    }

    /// A room with its maker's seat. `new_code` is asked until it gives one that is free.
    pub async fn add_room(&self, mut room: Room, new_code: fn() -> String) -> Result<Result<Room, Denial>> {
        let mut write = self.write().await?;
        room.code = new_code();
        while sql!("SELECT 1 FROM rooms WHERE code = $1", &room.code)
            .fetch_optional(&mut *write)
            .await?
            .is_some()
        {
            room.code = new_code();
        }
        room_rows::store_heading(&mut write, &room, clock::now()).await?;
        room_rows::store_seats(&mut write, &room, &[]).await?;
        for seat in &room.seats {
            if has_too_many(&mut write, &seat.player).await? {
                return Ok(Err(Denial::TooManyRooms));
            }
        }
        write.commit_if(Ok(room)).await
    }

    /// Notes who is there, keeps the laps that are further than the stored ones, and makes a change. A room
    /// that nobody is left in is deleted. `change` is given the time.
    pub async fn change_room(
        &self,
        code: &str,
        present: &[Id],
        laps: &[Lap],
        change: impl FnOnce(&mut Room, i64) -> Result<(), Denial>,
    ) -> Result<Result<Room, Denial>> {
        let (mut write, now) = (self.write().await?, clock::now());
        let Some(stored) = room_rows::load(&mut write, code, now).await? else {
            return Ok(Err(Denial::NoRoom));
        };
        let mut room = stored.clone();
        present.iter().for_each(|player| room.see(player, now));
        // Mere progress is told by other ways than a new version.
        let mut changes_standings = false;
        for lap in laps {
            if room.advance(&lap.round, lap.seat, lap.mark) {
                store_lap(&mut write, lap).await?;
                changes_standings |= lap.mark.millis.is_some()
                    || room.round(&lap.round).is_some_and(|round| round.is_over(now));
            }
        }
        let before = room.clone();
        if let Err(denial) = change(&mut room, now) {
            return Ok(Err(denial));
        }
        room.settle(now);

        if changes_standings || room != before {
            room.version += 1;
            room_rows::store_heading(&mut write, &room, now).await?;
        }
        room_rows::store_seats(&mut write, &room, &stored.seats).await?;
        room_rows::store_rounds(&mut write, &mut room, &stored).await?;
        for seat in room.players().into_iter().filter(|seat| stored.seat(seat.number).is_none()) {
            if has_too_many(&mut write, &seat.player).await? {
                return Ok(Err(Denial::TooManyRooms));
            }
        }
        if room.players().len() < stored.players().len() {
            withdraw_picture_if_its_owner_has_gone(&mut write, &room).await?;
        }
        if room.players().is_empty() {
            sql!("DELETE FROM rooms WHERE id = $1", &room.id).execute(&mut *write).await?;
        }
        write.commit_if(Ok(room)).await
    }

    /// A round's board and the room's picture, for those who are in the room.
    pub async fn round_board(&self, round: &Id, viewer: &Id) -> Result<Option<(Record, String)>> {
        let query = sql!(
            "SELECT o.board, r.picture FROM room_rounds o JOIN rooms r ON r.id = o.room WHERE o.id = $1
             AND EXISTS (SELECT 1 FROM room_seats WHERE room = r.id AND player = $2 AND state = 'in')",
            round,
            viewer
        );
        let Some(row) = query.fetch_optional(&self.pool).await? else { return Ok(None) };
        Ok(Some((from_json(row.try_get("board")?)?, row.try_get("picture")?)))
    }

    /// For those who are in the room, once the round is over.
    pub async fn lane_replay(&self, lane: &Id, viewer: &Id) -> Result<Option<Save>> {
        let query = sql!(
            "SELECT l.body, s.name, o.ends_at FROM room_lanes l
             JOIN room_rounds o ON o.id = l.round JOIN room_seats s ON s.room = l.room AND s.seat = l.seat
             WHERE l.id = $1 AND l.body <> '' AND o.ends_at <= $3
             AND EXISTS (SELECT 1 FROM room_seats WHERE room = l.room AND player = $2 AND state = 'in')",
            lane,
            viewer,
            clock::now()
        );
        let Some(row) = query.fetch_optional(&self.pool).await? else { return Ok(None) };
        let record = Record { id: lane.clone(), ..from_json(row.try_get("body")?)? };
        Ok(Some(Save { record, name: row.try_get("name")?, saved_at: row.try_get("ends_at")? }))
    }

    pub(super) async fn sweep_rooms(&self, now: i64) -> Result<()> {
        let mut write = self.write().await?;
        sql!("DELETE FROM rooms WHERE changed <= $1", now - ROOM_LIFE_MILLIS).execute(&mut *write).await?;
        write.commit().await
    }
}
