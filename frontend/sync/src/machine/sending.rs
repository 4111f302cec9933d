//! What is sent about a game, and the state that each answer leaves it in.

use std::sync::Arc;

use shared::{
    api::{KeptGame, Problem, Receipt, Save},
    game::Outcome,
    record::{Id, Origin, Record},
};

use super::Machine;
use crate::{
    Acknowledged, Device, Errand, Notes, Purpose, Request, SavedGame, State,
    messages::Obstacle,
    versions::{self, holds},
};

impl Machine {
    /// The oldest first, since the first attempt at a daily board is the one that counts.
    pub(super) fn next_game(&self, device: &dyn Device) -> Option<Request> {
        let is_due = |game: &&Arc<SavedGame>| {
            game.needs_sending()
                && !self.sent.contains(game.id())
                && !self.postponed.iter().any(|(id, outcome)| id == game.id() && *outcome == game.outcome)
        };
        device.games().iter().rev().filter(is_due).find_map(|game| {
            // Read afresh, since another tab may have changed it after the list was made.
            let (game, record) = (device.game(game.id())?, device.record(game.id())?);
            let save = Save { record, saved_at: game.notes.saved_at, name: game.notes.name.clone() };
            Some(Request::Send { save, outcome: game.outcome, purpose: purpose(&game) })
        })
    }

    pub(super) fn finish_errand(&mut self, device: &mut dyn Device, errand: &Errand) {
        let mut account = device.account();
        // Another tab may have finished it first.
        if account.errands.first() == Some(errand) {
            account.errands.remove(0);
            device.set_account(account);
        }
        self.look_again();
    }

    pub(super) fn hear_kept(
        &mut self,
        device: &mut dyn Device,
        sent: &Save,
        outcome: Option<Outcome>,
        purpose: Purpose,
        kept: KeptGame,
    ) {
        let Some(game) = still_held(device, sent) else { return };
        let events = sent.record.events.len();
        let played_on = game.events() > events;
        let state = match (kept.deleted, game.is_deleted()) {
            (true, _) if !played_on => State::Deleted { has_result: kept.outcome.is_some() },
            // Moves that the deletion did not know of outlive it.
            (true, false) => State::Unsent,
            (_, true) if played_on || purpose != Purpose::Delete => State::Deleting,
            _ => State::Sent(acknowledge(&game, sent, outcome, purpose, &kept)),
        };
        if matches!(state, State::Sent(_)) && kept.events > events {
            self.to_fetch.push((kept.id.clone(), Some(kept.changed)));
        }
        if !matches!(state, State::Unsent | State::Deleting) {
            self.sent.push(kept.id.clone());
        }
        // The server's name stands, unless the game was given one here while it travelled.
        if kept.name != sent.name && game.notes.name == sent.name {
            device.set_notes(game.id(), Notes { name: kept.name, ..game.notes.clone() });
        }
        if kept.id == *game.id() {
            device.set_state(game.id(), state);
        } else {
            versions::move_game(device, game.id(), kept.id, kept.origin, state);
            // The other version is there to be fetched.
            self.look_again();
        }
        if kept.outcome.is_some() || game.day().is_some() && !matches!(purpose, Purpose::Append(_)) {
            self.look_again();
        }
    }

    pub(super) fn hear_game_refused(
        &mut self,
        device: &mut dyn Device,
        sent: &Save,
        outcome: Option<Outcome>,
        purpose: Purpose,
        problem: Problem,
    ) {
        let Some(game) = still_held(device, sent) else { return };
        let id = game.id();
        // Deleted while it travelled: the deletion is sent next.
        if game.is_deleted() && purpose != Purpose::Delete {
            return;
        }
        match (Obstacle::of(&problem), game.acknowledged().cloned()) {
            (Obstacle::OutOfStep, known) => device.set_state(id, known.map_or(State::Unsent, State::Missing)),
            (Obstacle::IdTaken, Some(known)) if !game.has_moved_on() => {
                // A result of it that the other player has yet to get is the other player's to send.
                device.set_state(id, State::OtherPlayers(Acknowledged { outcome: game.outcome, ..known }));
            }
            (Obstacle::IdTaken, _) if game.is_deleted() && !game.over => {
                device.set_state(id, State::Deleted { has_result: false });
            }
            (Obstacle::IdTaken, _) => {
                let state = if game.is_deleted() { State::Deleting } else { State::Unsent };
                let copy = device.random_id();
                versions::move_game(device, id, copy, Origin::Fork, state);
            }
            (Obstacle::Final, _) if purpose == Purpose::Delete => delete_by_id(device, id),
            (Obstacle::Final, _) => device.set_state(id, State::Refused(sent.record.events.len(), problem)),
            _ => {
                self.postponed.push((id.clone(), outcome));
                if !game.is_deleted() {
                    device.set_state(id, State::Postponed(problem));
                }
            }
        }
    }
}

fn purpose(game: &SavedGame) -> Purpose {
    match &game.state {
        State::Deleting => Purpose::Delete,
        State::Sent(known)
            if !game.over
                && !game.result_is_waiting()
                && known.name == game.notes.name
                && known.events <= game.events() =>
        {
            Purpose::Append(known.events)
        }
        _ if game.outcome.is_some() => Purpose::Score,
        _ => Purpose::Save,
    }
}

/// The game that was sent, unless another tab has put another version in its place or removed it.
fn still_held(device: &dyn Device, sent: &Save) -> Option<Arc<SavedGame>> {
    let is_it = |record: &Record| record.origin == sent.record.origin && holds(record, &sent.record);
    device.record(&sent.record.id).filter(is_it).and_then(|record| device.game(&record.id))
}

fn acknowledge(
    game: &SavedGame,
    sent: &Save,
    outcome: Option<Outcome>,
    purpose: Purpose,
    kept: &KeptGame,
) -> Acknowledged {
    let (receipt, unranked_code) = match purpose {
        Purpose::Save | Purpose::Append(_) => game
            .acknowledged()
            .map(|known| (known.receipt.clone(), known.unranked_code.clone()))
            .unwrap_or_default(),
        Purpose::Score | Purpose::Delete => {
            let KeptGame { id, outcome, unranked, unranked_code, mut standings, level_standings, .. } =
                kept.clone();
            standings.extend(level_standings);
            (Some(Receipt { id, outcome, unranked, standings }), unranked_code)
        }
    };
    let (events, clock) = (sent.record.events.len(), sent.record.clock);
    let changed = (kept.events == events).then_some(kept.changed);
    Acknowledged { events, clock, name: kept.name.clone(), changed, outcome, receipt, unranked_code }
}

/// For a game whose record the server will not read.
fn delete_by_id(device: &mut dyn Device, id: &Id) {
    let mut account = device.account();
    account.errands.push(Errand::DeleteSave(id.clone()));
    device.set_account(account);
    device.forget(id);
}
