//! A room as its players see it. Whoever has moved gets a point, and one for each player behind.

use std::{cmp::Reverse, collections::BTreeMap};

use shared::{api, record::Id};

use super::{Lane, Mark, Room, Round, Seat, SeatState};

impl Round {
    /// Lower for the better mark.
    fn sort_key(&self, mark: &Mark) -> (i32, u32) {
        // Times count as they are shown, to the hundredth of a second.
        let time = mark.millis.filter(|_| !self.scored).map_or(u32::MAX, |millis| millis / 10);
        (-mark.progress, time)
    }
}

impl Room {
    /// The best first. Whoever was removed is left out, and whoever left keeps their place.
    fn standings(&self, round: &Round, now: i64) -> Vec<api::Lane> {
        let seat_of =
            |number| self.seats.iter().find(|seat| seat.number == number && seat.state != SeatState::Removed);
        let mut lanes: Vec<_> =
            round.lanes.iter().filter_map(|lane| Some((lane, seat_of(lane.seat)?))).collect();
        lanes.sort_by_key(|(lane, _)| (round.sort_key(&lane.mark), lane.seat));
        let keys: Vec<_> = lanes.iter().map(|(lane, _)| round.sort_key(&lane.mark)).collect();
        let standing = |(&(lane, seat), key): (&(&Lane, &Seat), &(i32, u32))| {
            let Mark { restarts, events, progress, millis, late } = lane.mark;
            let behind = keys.len() - keys.partition_point(|other| other <= key);
            api::Lane {
                seat: seat.number,
                name: seat.name.clone(),
                progress,
                restarts,
                millis,
                late,
                place: keys.partition_point(|other| other < key) as u32 + 1,
                points: if events > 0 || restarts > 0 { 1 + behind as u32 } else { 0 },
                replay: lane.id.clone().filter(|_| events > 0 && round.is_over(now)),
            }
        };
        lanes.iter().zip(&keys).map(standing).collect()
    }

    fn totals(&self, now: i64) -> Vec<api::Total> {
        let mut by_seat = BTreeMap::new();
        let over = self.rounds.iter().filter(|round| round.is_over(now));
        for api::Lane { seat, name, points, .. } in over.flat_map(|round| self.standings(round, now)) {
            by_seat.entry(seat).or_insert(api::Total { seat, name, points: 0, place: 0 }).points += points;
        }
        let mut totals: Vec<api::Total> = by_seat.into_values().collect();
        totals.sort_by_key(|total| Reverse(total.points));
        for index in 0..totals.len() {
            totals[index].place =
                totals.partition_point(|other| other.points > totals[index].points) as u32 + 1;
        }
        totals
    }

    pub fn view(&self, viewer: Option<&Id>, now: i64) -> api::Room {
        let seats = self.players();
        let players = seats.iter().map(|seat| api::RoomPlayer {
            seat: seat.number,
            name: seat.name.clone(),
            racing: seat.racing,
            away: seat.is_away(now),
        });
        let own = seats.iter().filter(|seat| Some(&seat.player) == viewer);
        api::Room {
            code: self.code.clone(),
            version: self.version,
            game: self.plan.game.clone(),
            settings: self.plan.settings.clone(),
            rounds: self.plan.rounds,
            seconds: self.plan.seconds,
            locked: self.locked,
            leader: self.leader(now).map_or(0, |seat| seat.number),
            players: players.collect(),
            totals: self.totals(now),
            own: own.map(|seat| (seat.number, seat.person.clone())).collect(),
            round: self.rounds.last().map(|round| api::Round {
                number: self.rounds.len() as u32,
                seed: round.board.seed,
                settings: round.board.settings.clone(),
                board: round.board.clone(),
                scored: round.scored,
                starts_at: round.starts_at,
                ends_at: round.ends_at,
                over: round.is_over(now),
                lanes: self.standings(round, now),
            }),
        }
    }
}
