//! Brings a player's moves in a round to the server. They are read from the saved game, so neither a reload
//! nor a lost connection loses any, and the task goes on when the screen has gone.

use std::{cell::RefCell, rc::Rc};

use markup::prelude::*;
use shared::{
    api::{Moves, Round},
    game::Outcome,
    record::{Action, Event, Id, Record},
    route::Route,
    together::LONGEST_ABSENCE_MILLIS,
};

use super::clock;
use crate::{
    games,
    platform::{
        self,
        events::{sleep, spawn_detached},
        http, json, router,
    },
    store::{self, account, sync},
};

/// How often the task looks for new moves, and how long it then rests.
const LOOKING_MILLIS: u32 = 30;
const RESTING_MILLIS: u32 = 80;
/// Without a move it still reports so often, which is what lets the server's clock bound a time.
const HEARTBEAT_MILLIS: i64 = 2_000;
const REQUEST_MILLIS: u32 = 4_000;
const RETRY_MILLIS: u32 = 700;
/// Events that are sent again with new ones, in case another server has had the last few.
const OVERLAP: usize = 8;
/// No round lasts as long.
const LEFT_OVER_MILLIS: i64 = 2 * 60 * 60 * 1_000;

/// One seat's attempts at one round's board.
#[derive(Clone)]
pub struct Attempts {
    pub board: Record,
    scored: bool,
    seat: u32,
    /// Those that the server knows of, which another device may have made.
    known_restarts: u32,
}

impl Attempts {
    pub fn of(round: &Round, seat: u32) -> Option<Self> {
        let lane = round.lanes.iter().find(|lane| lane.seat == seat)?;
        Some(Self { board: round.board.clone(), scored: round.scored, seat, known_restarts: lane.restarts })
    }

    /// The id of an attempt's saved game. Every tab works out the same, and no other player can.
    pub fn id(&self, restarts: u32) -> Id {
        let number = |id: &Id| u128::from_str_radix(id.as_str(), 16).unwrap_or_default();
        let player = untrack(account::profile).id.as_ref().map_or(0, number);
        Id::from_bytes(
            (number(&self.board.id) ^ player ^ u128::from(self.seat) << 32 ^ u128::from(restarts))
                .to_be_bytes(),
        )
    }

    /// Whether a game that has ended so is to be begun again. Otherwise it is finished.
    pub fn is_lost(&self, outcome: &Outcome) -> bool {
        !outcome.won && !self.scored
    }

    /// How many attempts came before the current one.
    pub fn restarts(&self) -> u32 {
        self.restarts_within(i64::MAX)
    }

    /// The same as it stood so long after the start.
    fn restarts_within(&self, millis: i64) -> u32 {
        let was_lost = |&restarts: &u32| {
            let outcome = store::game(&self.id(restarts)).and_then(|game| game.outcome);
            outcome.is_some_and(|outcome| self.is_lost(&outcome) && i64::from(outcome.millis) <= millis)
        };
        (self.known_restarts..u32::MAX).find(|restarts| !was_lost(restarts)).unwrap_or(0)
    }

    /// Ends the current attempt where it stands. If that leaves it without a result, it is given up.
    fn close(&self) {
        let id = self.id(self.restarts());
        let Some((game, card)) =
            store::game(&id).filter(|game| !game.over).zip(games::find(&self.board.game))
        else {
            return;
        };
        let Some(mut play) = store::record(&id).and_then(|record| (card.rules.resume)(&record).ok()) else {
            return;
        };
        let (at, was_played) = (play.record().clock, play.record().events.len() > self.board.events.len());
        let closing = play.closing_move().filter(|_| was_played);
        if closing.is_some_and(|step| play.push(Event { at, action: Action::Move(step) }).is_ok()) {
            store::write(play.record(), card.summary_of(&*play), game.notes.clone(), 0);
            sync::now();
        } else {
            store::delete(&id);
        }
    }
}

struct Outbox {
    code: String,
    attempts: Attempts,
    starts_at: i64,
    ends_at: i64,
    has_news: bool,
}

thread_local! {
    /// One for each round that this tab has been in.
    static OUTBOXES: RefCell<Vec<Rc<RefCell<Outbox>>>> = const { RefCell::new(Vec::new()) };
}

/// Whether the server would still take moves of a round.
pub fn may_deliver(round: &Round) -> bool {
    clock::now() < round.ends_at + LONGEST_ABSENCE_MILLIS
}

/// Delivers a seat's moves in a round from now on. Says whether the round or its end was news.
pub fn follow(code: &str, round: &Round, seat: u32) -> bool {
    let Some(attempts) = Attempts::of(round, seat) else { return false };
    let is_its = |outbox: &&Rc<RefCell<Outbox>>| {
        let own = &outbox.borrow().attempts;
        (&own.board.id, own.seat) == (&round.board.id, seat)
    };
    if let Some(outbox) = OUTBOXES.with_borrow(|all| all.iter().find(is_its).cloned()) {
        let outbox = &mut *outbox.borrow_mut();
        outbox.attempts = attempts;
        return std::mem::replace(&mut outbox.ends_at, round.ends_at) != round.ends_at;
    }
    store::drop_rounds_before(platform::unix_millis() - LEFT_OVER_MILLIS);
    let Round { starts_at, ends_at, .. } = *round;
    let outbox =
        Rc::new(RefCell::new(Outbox { code: code.to_owned(), attempts, starts_at, ends_at, has_news: true }));
    OUTBOXES.with_borrow_mut(|all| {
        // A round that this tab has not seen end has ended by now.
        for earlier in all.iter().filter(|earlier| {
            earlier.borrow().code == code && earlier.borrow().attempts.board.id != round.board.id
        }) {
            let earlier = &mut *earlier.borrow_mut();
            earlier.ends_at = earlier.ends_at.min(clock::now());
        }
        all.push(outbox.clone());
    });
    spawn_detached(async move {
        deliver(&outbox).await;
        let attempts = outbox.borrow().attempts.clone();
        attempts.close();
    });
    true
}

/// For a move that has just been saved.
pub fn note_move() {
    OUTBOXES.with_borrow(|all| all.iter().for_each(|outbox| outbox.borrow_mut().has_news = true));
}

/// Ends when the server has the finish or all that came before the round's end, or takes no more.
async fn deliver(outbox: &RefCell<Outbox>) {
    let code = outbox.borrow().code.clone();
    let (path, page) = (format!("/api/rooms/{code}/moves"), Some(Route::Rooms(Some(code))));
    // The attempt that the server has heard of last, and how many of its events it has.
    let (mut delivered, mut last_report) = ((0, 0), 0);
    loop {
        sleep(LOOKING_MILLIS).await;
        let Outbox { starts_at, ends_at, has_news, .. } = *outbox.borrow();
        let now = clock::now();
        let is_heartbeat_due = now - last_report > HEARTBEAT_MILLIS && untrack(router::route) == page;
        if now > ends_at + LONGEST_ABSENCE_MILLIS {
            return;
        }
        if now < ends_at && (now < starts_at || !(has_news || is_heartbeat_due)) {
            continue;
        }

        outbox.borrow_mut().has_news = false;
        let attempts = outbox.borrow().attempts.clone();
        let restarts = attempts.restarts_within(ends_at - starts_at);
        let has_finished = store::game(&attempts.id(restarts)).is_some_and(|game| game.outcome.is_some());
        let mut events =
            store::record(&attempts.id(restarts)).unwrap_or_else(|| attempts.board.clone()).events;
        let count = events.len();
        // A device that merely shows the board must not say that its player has not finished on another.
        if restarts == attempts.known_restarts && count == attempts.board.events.len() {
            if now >= ends_at {
                return;
            }
            last_report = now;
            continue;
        }
        let after = if delivered.0 == restarts { count.min(delivered.1).saturating_sub(OVERLAP) } else { 0 };
        let moves = Moves {
            round: attempts.board.id,
            seat: attempts.seat,
            restarts,
            after,
            events: events.split_off(after),
        };
        match clock::learn_from(http::post_within(REQUEST_MILLIS, &path, json::text(&moves))).await {
            Ok(()) if has_finished || now >= ends_at => return,
            Ok(()) => {
                (delivered, last_report) = ((restarts, count), now);
                sleep(RESTING_MILLIS).await;
                continue;
            }
            Err(failure) if failure.code == "out_of_step" && after > 0 => delivered = (restarts, 0),
            Err(failure) if failure.code == "ahead_of_clock" => {
                _ = clock::measure().await;
                sleep(RETRY_MILLIS).await;
            }
            Err(failure) if failure.is_final() && (now >= ends_at || failure.code != "illegal") => return,
            // The board stays for as long as the round does, whatever the server makes of it.
            Err(failure) if failure.is_final() => {
                last_report = now;
                continue;
            }
            Err(_) => sleep(RETRY_MILLIS).await,
        }
        outbox.borrow_mut().has_news = true;
    }
}
