//! Replays each player's moves as they come.
//!
//! A finish is written to the database before it is acknowledged. Mere progress is written now and then: the
//! browser has every move, and sends the whole game whenever a server cannot go on from what it holds.

use std::sync::Arc;

use shared::{
    api::Moves,
    game::{Refusal, Resources},
    games,
    race::Racer,
    record::{Action, Event, Id, Record},
};
use tokio::sync::{Mutex, OwnedSemaphorePermit};

use super::room::{LaneKey, LiveRoom};
use crate::{
    clock, database,
    referee::{self, Objection, Referee},
    together::{Denial, Mark, Round},
};

/// So many moves of a game without a dictionary are replayed sooner than a thread could be woken for them.
const FEW_EVENTS: usize = 8;
/// What an event takes in memory, besides its text.
const EVENT_BYTES: usize = 80;

#[derive(Debug)]
pub enum Fault {
    Denied(Denial),
    /// The server lacks the moves before these.
    OutOfStep,
    /// A move's time has not come yet.
    Early,
    Illegal(Refusal),
    Referee(Objection),
    Database(database::Fault),
}

/// One player in one round.
pub(super) struct Runner {
    racer: Box<dyn Racer>,
    mark: Mark,
    /// When the player last said how far they were.
    last_heard: i64,
    /// About how much memory its events take, and its share of what all runners may have.
    bytes: u32,
    share: Option<OwnedSemaphorePermit>,
}

pub(super) type SharedRunner = Arc<Mutex<Runner>>;

fn at_the_start(board: &Record) -> Result<Box<dyn Racer>, Fault> {
    games::racer(board).map_err(|rejection| Fault::Referee(Objection::Rules(rejection)))
}

impl Runner {
    pub fn lap(&self, (round, seat): LaneKey) -> database::Lap {
        database::Lap { round, seat, mark: self.mark, record: self.racer.record().clone() }
    }

    /// The events that it has yet to play. A new attempt, or a whole game that differs, is played from the start.
    fn new_events(&mut self, board: &Record, moves: Moves) -> Result<Vec<Event>, Fault> {
        let (after, mut events) = (moves.after, moves.events);
        let follows = |held: &[Event]| {
            held.get(after..).is_some_and(|held| held.iter().zip(&events).all(|(held, sent)| held == sent))
        };
        if moves.restarts != self.mark.restarts || !follows(&self.racer.record().events) {
            if !follows(&board.events) {
                return Err(Fault::OutOfStep);
            }
            (self.racer, self.bytes) = (at_the_start(board)?, 0);
            self.mark = Mark { restarts: moves.restarts, ..Mark::default() };
        }
        Ok(events.split_off(events.len().min(self.racer.record().events.len() - after)))
    }

    /// Plays events up to the finish. Those before an illegal one stand.
    fn play(&mut self, events: Vec<Event>, resources: &Resources) -> Result<(), Fault> {
        for event in events {
            if self.racer.finished_at().is_some() {
                break;
            }
            let text =
                if let Action::Deal(text) | Action::Move(text) = &event.action { text.len() } else { 0 };
            self.racer.push(event, resources).map_err(Fault::Illegal)?;
            self.bytes += (EVENT_BYTES + text) as u32;
            self.mark.events += 1;
            self.mark.progress = self.racer.progress();
        }
        Ok(())
    }

    fn note_finish(&mut self, round: &Round, now: i64) {
        if let Some(claimed) = self.racer.finished_at().filter(|_| self.mark.millis.is_none()) {
            let (millis, late) = round.bound(claimed, self.last_heard, now);
            (self.mark.millis, self.mark.late) = (Some(millis + self.racer.penalty()), late);
        }
    }
}

impl LiveRoom {
    /// The round without its lanes, and the player's runner in it. `None` once they have finished.
    fn runner(&self, player: &Id, moves: &Moves, now: i64) -> Result<Option<(Round, SharedRunner)>, Fault> {
        let state = &mut *self.state();
        state
            .room
            .seat(moves.seat)
            .filter(|seat| seat.player == *player)
            .ok_or(Fault::Denied(Denial::NoSeat))?;
        let round = state.room.round(&moves.round).filter(|round| round.takes_moves(now));
        let (round, lane) = round
            .and_then(|round| Some((round, round.lane(moves.seat)?)))
            .ok_or(Fault::Denied(Denial::RoundClosed))?;
        if lane.mark.millis.is_some() || moves.restarts < lane.mark.restarts {
            return Ok(None);
        }
        let key = (moves.round.clone(), moves.seat);
        if !state.runners.contains_key(&key) {
            let racer = at_the_start(&round.board)?;
            let runner = Runner { racer, mark: Mark::default(), last_heard: 0, bytes: 0, share: None };
            state.runners.insert(key.clone(), Arc::new(Mutex::new(runner)));
        }
        let round = Round { board: round.board.clone(), lanes: Vec::new(), ..*round };
        Ok(Some((round, state.runners[&key].clone())))
    }

    /// Gives the milliseconds since the player's last report.
    pub async fn take_moves(&self, referee: &Referee, player: &Id, mut moves: Moves) -> Result<i64, Fault> {
        let now = clock::now();
        let found = match self.runner(player, &moves, now) {
            // The seat or the round may have been made on another server a moment ago.
            Err(Fault::Denied(_)) => {
                self.reload().await.map_err(Fault::Database)?;
                self.runner(player, &moves, now)?
            }
            found => found?,
        };
        self.hear_from(player);
        let Some((round, runner)) = found else { return Ok(0) };
        moves
            .events
            .truncate(moves.events.iter().take_while(|event| round.was_under_way_at(event.at)).count());
        if moves.events.iter().any(|event| event.at > 0 && round.has_not_reached(event.at, now)) {
            return Err(Fault::Early);
        }

        // An attempt without a move in the round may have begun after it, and must not undo the last one.
        if round.is_over(now) && moves.after.saturating_add(moves.events.len()) <= round.board.events.len() {
            return Ok(0);
        }

        let key = (moves.round.clone(), moves.seat);
        let mut runner = runner.lock_owned().await;
        let events = runner.new_events(&round.board, moves)?;
        let played;
        if events.is_empty()
            || (events.len() <= FEW_EVENTS && !referee::consults_a_dictionary(&round.board.game))
        {
            played = runner.play(events, &Resources::default());
        } else {
            let game = round.board.game.clone();
            let play = move || (runner.play(events, &referee::resources(&game)), runner);
            (played, runner) = referee.run(play).await.map_err(Fault::Referee)?;
        }
        runner.note_finish(&round, now);
        let pause = now - std::mem::replace(&mut runner.last_heard, now);

        runner.share = None;
        runner.share = self.runners_memory.clone().try_acquire_many_owned(runner.bytes).ok();

        // A runner that there is no memory for is not kept, and its player sends the whole game each time.
        if runner.mark.millis.is_some() || round.is_over(now) || runner.share.is_none() {
            let lap = [runner.lap(key.clone())];
            drop(runner);
            let written = self.write(&[], &lap, |_, _| Ok(())).await;
            written.map_err(Fault::Database)?.map_err(Fault::Denied)?;
            self.state().runners.remove(&key);
        } else {
            self.note_progress(key, runner.mark);
        }
        played.map(|()| pause)
    }

    fn note_progress(&self, key: LaneKey, mark: Mark) {
        let mut state = self.state();
        if state.room.advance(&key.0, key.1, mark) {
            if self.relay.is_some() {
                state.untold.insert(key.clone(), mark);
            }
            state.unsaved.insert(key);
            self.changed.notify_one();
        }
    }
}
