//! The player's own board in a round.

use markup::prelude::*;
use shared::record::Record;

use super::{
    Sitting, clock,
    outbox::{self, Attempts},
    strip::strip,
};
use crate::{
    platform::events::{after, watch},
    session::{Card, Race, Session, save_new},
    store,
    text::t,
    ui::{self, icon, icons, keyed, nothing},
};

/// How long a finished board is left to be looked at.
const ADMIRE_MILLIS: u32 = 900;
/// How long a lost one is covered, so that the presses which were on their way do not land on the new one.
const SETBACK_MILLIS: u32 = 1_200;

pub fn screen(sitting: Sitting) -> View {
    let own = |seat| sitting.round(|round| Some((Attempts::of(round, seat)?, round.starts_at)))?;
    let Some((card, (attempts, starts_at))) = sitting.card().zip(sitting.seat.get().and_then(own)) else {
        return nothing();
    };
    // A lost board would show where its mines are, so there is none until the next attempt.
    let restarts = RwSignal::new(Some(attempts.restarts()));
    let race = Race { starts_at, clock_offset: clock::offset };
    let attempts = StoredValue::new(attempts);
    watch(move || {
        if restarts.get().is_none() {
            after(SETBACK_MILLIS, move || restarts.set(Some(attempts.read_value().restarts())));
        }
    });
    let board = move |nth| attempt(sitting, card, attempts.get_value(), nth, race, restarts);
    let setback = || view! { <div class="game setback"><div class="state" role="alert">{icon(icons::RESTART)}<h1>{t!("room-lost")}</h1><p>{t!("room-lost-detail")}</p></div></div> };
    view! {
        <div class="racing">
            {strip(sitting)}
            {keyed(move || restarts.get(), board)}
            {ui::when(move || restarts.get().is_none(), setback)}
        </div>
    }
}

fn attempt(
    sitting: Sitting,
    card: &'static Card,
    attempts: Attempts,
    nth: u32,
    race: Race,
    restarts: RwSignal<Option<u32>>,
) -> View {
    let id = attempts.id(nth);
    if store::game(&id).is_none() {
        save_new(card, &Record { id: id.clone(), ..attempts.board.clone() });
    }
    let Some(session) = Session::racing(card, &id, race) else {
        return ui::empty(icons::ALERT, t!("game-cannot-start"));
    };
    let mut was_finished = session.peek(|play| play.outcome().is_some());
    if was_finished {
        sitting.finished.set(Some(attempts.board.id.clone()));
    }
    watch(move || {
        let outcome = session.read(|play| play.outcome());
        outbox::note_move();
        match outcome {
            Some(outcome) if attempts.is_lost(&outcome) => restarts.set(None),
            Some(_) if !std::mem::replace(&mut was_finished, true) => {
                sitting.admiring.set(true);
                sitting.finished.set(Some(attempts.board.id.clone()));
            }
            _ => {}
        }
    });
    (card.screen)(session)
}

/// Ends the look at a finished board, whatever becomes of its screen meanwhile.
pub fn admire(sitting: Sitting) {
    watch(move || {
        if sitting.admiring.get() {
            after(ADMIRE_MILLIS, move || sitting.admiring.set(false));
        }
    });
}
