//! Who is in a room, and who leads it.

use shared::{names::MAX_NAME, record::Id};

use super::{Denial, MAX_PLAYERS, Room};

/// Whoever has not been heard from for so long is away, and the next in line leads until they are back.
pub const AWAY_MILLIS: i64 = 45_000;
/// With those who have gone, whose points and whose removal are remembered.
const MAX_SEATS: usize = 3 * MAX_PLAYERS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatState {
    In,
    Left,
    Removed,
}

/// One person in a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub number: u32,
    pub player: Id,
    /// The name that they joined under.
    pub person: String,
    /// The one that the room shows. No two seats have the same.
    pub name: String,
    pub racing: bool,
    pub state: SeatState,
    pub joined: i64,
    pub seen: i64,
}

impl Seat {
    pub fn is_away(&self, now: i64) -> bool {
        now - self.seen > AWAY_MILLIS
    }
}

impl Room {
    /// Those who are in the room, in the order in which they joined.
    pub fn players(&self) -> Vec<&Seat> {
        let mut players: Vec<&Seat> = self.seats.iter().filter(|seat| seat.state == SeatState::In).collect();
        players.sort_by_key(|seat| (seat.joined, seat.number));
        players
    }

    pub fn seat(&self, number: u32) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.number == number && seat.state == SeatState::In)
    }

    /// Whether a player has a seat, also one that they have left or were removed from.
    pub fn knows(&self, player: &Id) -> bool {
        self.seats.iter().any(|seat| seat.player == *player)
    }

    pub fn leader(&self, now: i64) -> Option<&Seat> {
        let players = self.players();
        players.iter().find(|seat| !seat.is_away(now)).or(players.first()).copied()
    }

    /// Notes that a player is there.
    pub fn see(&mut self, player: &Id, now: i64) {
        for seat in self.seats.iter_mut().filter(|seat| seat.player == *player) {
            seat.seen = seat.seen.max(now);
        }
    }

    pub fn check_leader(&self, player: &Id, now: i64) -> Result<(), Denial> {
        if self.leader(now).is_some_and(|seat| seat.player == *player) {
            Ok(())
        } else {
            Err(Denial::NotLeader)
        }
    }

    /// Whoever has the code may look in, unless they were removed. A lock must not shut out a projector.
    pub fn check_onlooker(&self, player: Option<&Id>) -> Result<(), Denial> {
        let has = |state| self.seats.iter().any(|seat| Some(&seat.player) == player && seat.state == state);
        if has(SeatState::Removed) && !has(SeatState::In) { Err(Denial::Removed) } else { Ok(()) }
    }

    /// A person who had a seat gets it back, with its points. A seat without a name takes its player's first.
    /// Gives the seat's number.
    pub fn join(&mut self, player: &Id, person: &str, now: i64) -> Result<u32, Denial> {
        let seat_of =
            |name: &str| self.seats.iter().position(|seat| seat.player == *player && seat.person == name);
        let held = seat_of(person).or(seat_of(""));
        if !held.is_some_and(|held| self.seats[held].state == SeatState::In) {
            self.check_entry(player, held.is_none())?;
        }
        let index = held.unwrap_or_else(|| {
            let number = self.seats.last().map_or(1, |last| last.number + 1);
            let (player, person, name) = (player.clone(), String::new(), String::new());
            let state = SeatState::Left;
            self.seats.push(Seat {
                number,
                player,
                person,
                name,
                racing: true,
                state,
                joined: now,
                seen: now,
            });
            self.seats.len() - 1
        });
        if self.seats[index].person != person {
            self.seats[index].name = self.free_name(person, self.seats[index].number);
            self.seats[index].person = person.to_owned();
        }
        let last_joined = self.seats.iter().map(|seat| seat.joined).max().unwrap_or(now);
        let seat = &mut self.seats[index];
        if seat.state == SeatState::Left {
            (seat.state, seat.joined, seat.seen) = (SeatState::In, now.max(last_joined + 1), now);
        }
        Ok(seat.number)
    }

    fn check_entry(&self, player: &Id, needs_a_seat: bool) -> Result<(), Denial> {
        if self.seats.iter().any(|seat| seat.player == *player && seat.state == SeatState::Removed) {
            Err(Denial::Removed)
        } else if self.locked {
            Err(Denial::RoomLocked)
        } else if self.players().len() >= MAX_PLAYERS || (needs_a_seat && self.seats.len() >= MAX_SEATS) {
            Err(Denial::RoomFull)
        } else {
            Ok(())
        }
    }

    /// The second Ali is `Ali 2`.
    fn free_name(&self, wanted: &str, number: u32) -> String {
        let is_free = |name: &String| {
            let is_same = |seat: &Seat| seat.name.to_lowercase() == name.to_lowercase();
            name.is_empty() || !self.seats.iter().any(|seat| seat.number != number && is_same(seat))
        };
        let numbered = (2..).map(|nth| {
            let ending = format!(" {nth}");
            wanted.chars().take(MAX_NAME - ending.len()).chain(ending.chars()).collect()
        });
        [wanted.to_owned()].into_iter().chain(numbered).find(is_free).unwrap_or_default()
    }

    /// For the leader alone, so that a name which they have put right stays so.
    pub fn rename(&mut self, by: &Id, number: u32, name: &str, now: i64) -> Result<(), Denial> {
        self.check_leader(by, now)?;
        self.seat_mut(number)?.name = self.free_name(name, number);
        Ok(())
    }

    /// For the leader, or the seat's own player.
    pub fn set_racing(&mut self, by: &Id, number: u32, racing: bool, now: i64) -> Result<(), Denial> {
        if self.seat_mut(number)?.player != *by {
            self.check_leader(by, now)?;
        }
        self.seat_mut(number)?.racing = racing;
        Ok(())
    }

    /// The seat's own player leaves it, or the leader removes that player for good, from all their seats.
    /// Doing it twice is no fault.
    pub fn vacate(&mut self, by: &Id, number: u32, now: i64) -> Result<(), Denial> {
        let Some(player) = self.seat(number).map(|seat| seat.player.clone()) else { return Ok(()) };
        if player == *by {
            self.seat_mut(number)?.state = SeatState::Left;
            return Ok(());
        }
        self.check_leader(by, now)?;
        // Whoever stands in for the leader cannot make that last.
        if self.players().first().is_some_and(|first| first.player == player) {
            return Err(Denial::NotLeader);
        }
        for seat in self.seats.iter_mut().filter(|seat| seat.player == player) {
            seat.state = SeatState::Removed;
        }
        Ok(())
    }

    fn seat_mut(&mut self, number: u32) -> Result<&mut Seat, Denial> {
        let mut seats = self.seats.iter_mut();
        seats.find(|seat| seat.number == number && seat.state == SeatState::In).ok_or(Denial::NoSeat)
    }
}
