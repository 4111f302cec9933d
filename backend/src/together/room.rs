//! A room, and what its leader does with it.

use shared::{
    game::Millis,
    record::{Id, Record},
};

use super::{Denial, Lane, Mark, Round, Seat, SeatState};

/// From the leader's press to the start. It gives every browser time to hear of the round.
pub const COUNTDOWN_MILLIS: i64 = 4_000;

/// What is played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub game: String,
    pub settings: String,
    /// An uploaded picture's id or a gallery picture's name. Empty for another of the gallery's in each round.
    pub picture: String,
    pub rounds: u32,
    pub seconds: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    pub id: Id,
    pub code: String,
    /// Rises with each change that players are told of.
    pub version: i64,
    pub plan: Plan,
    pub locked: bool,
    /// In the order of their numbers, with those who have gone.
    pub seats: Vec<Seat>,
    /// Those of the current match.
    pub rounds: Vec<Round>,
}

impl Room {
    pub fn round_under_way(&self, now: i64) -> Option<&Round> {
        self.rounds.last().filter(|round| !round.is_over(now))
    }

    pub fn round(&self, id: &Id) -> Option<&Round> {
        self.rounds.iter().find(|round| round.board.id == *id)
    }

    /// Another plan begins another match, so the points go.
    pub fn set_plan(&mut self, plan: Plan, now: i64) -> Result<(), Denial> {
        if self.round_under_way(now).is_some() {
            return Err(Denial::RoundUnderWay);
        }
        self.plan = plan;
        self.rounds.clear();
        Ok(())
    }

    /// Starts the next round, or after the last one another match. A second press finds a round under way, and
    /// changes nothing. `own_limit` is the game's own time limit.
    pub fn start(
        &mut self,
        board: Record,
        scored: bool,
        own_limit: Option<Millis>,
        now: i64,
    ) -> Result<(), Denial> {
        if self.round_under_way(now).is_some() {
            return Ok(());
        }
        let lanes: Vec<Lane> = self.racers().map(|seat| Lane::new(seat.number)).collect();
        if lanes.is_empty() {
            return Err(Denial::NobodyRacing);
        }
        if self.rounds.len() >= self.plan.rounds as usize {
            self.rounds.clear();
        }
        let starts_at = now + COUNTDOWN_MILLIS;
        let ends_at = starts_at + i64::from(own_limit.unwrap_or(self.plan.seconds * 1_000));
        self.rounds.push(Round { board, scored, starts_at, ends_at, lanes });
        Ok(())
    }

    pub fn end_round(&mut self, now: i64) {
        match self.rounds.last_mut() {
            // Nobody has seen the board, so it is as if it had not been started.
            Some(round) if now < round.starts_at => _ = self.rounds.pop(),
            Some(round) => round.ends_at = round.ends_at.min(now),
            None => {}
        }
    }

    /// Takes a lane's mark if it is further than the one it has, and says whether it was.
    pub fn advance(&mut self, round: &Id, seat: u32, mark: Mark) -> bool {
        let rounds = self.rounds.iter_mut().filter(|own| own.board.id == *round);
        let lane = rounds.flat_map(|round| &mut round.lanes).find(|lane| lane.seat == seat);
        lane.filter(|lane| mark.is_beyond(&lane.mark)).map(|lane| lane.mark = mark).is_some()
    }

    /// Brings the round into line with the seats and the marks, after any change to them.
    pub fn settle(&mut self, now: i64) {
        let racers: Vec<u32> = self.racers().map(|seat| seat.number).collect();
        let Some(round) = self.rounds.last_mut().filter(|round| !round.is_over(now)) else { return };
        // Whoever comes during the countdown is in time.
        if now < round.starts_at {
            round.lanes.retain(|lane| racers.contains(&lane.seat));
            for &seat in &racers {
                if round.lane(seat).is_none() {
                    round.lanes.push(Lane::new(seat));
                }
            }
        }
        if round.lanes.iter().all(|lane| lane.mark.millis.is_some() || !racers.contains(&lane.seat)) {
            self.end_round(now);
        }
    }

    fn racers(&self) -> impl Iterator<Item = &Seat> {
        self.seats.iter().filter(|seat| seat.state == SeatState::In && seat.racing)
    }
}
