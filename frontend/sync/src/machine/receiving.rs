//! What the browser makes of the server's news. Absence proves nothing: whatever the server does not
//! list is sent again, and only its answer to that can say that a game was deleted.

use shared::{
    api::{Overview, Renaming, ResultPage, Save, SaveHeader},
    record::Lineage,
};

use super::{Look, Machine};
use crate::{Account, Acknowledged, Device, Notes, SavedGame, State, results::Download};

impl Machine {
    pub(super) fn hear_overview(&mut self, device: &mut dyn Device, overview: Overview) {
        let before = device.overview();
        let new_player = before.profile.id != overview.profile.id;
        self.look = Look::No;
        Account::learn(device, &overview);
        for game in device.games() {
            if let Some(state) = state_in_doubt(&game, &overview, new_player) {
                self.send_again(device, &game, state);
            }
        }
        for (SaveHeader { id, events }, changed) in &overview.saves {
            let is_current = |game: &SavedGame| match &game.state {
                // The mark alone can be an older one than the copy that was fetched for it.
                State::Sent(known) if (known.changed, known.events) != (Some(*changed), *events as usize) => {
                    false
                }
                // In any other state, what this browser has to say about it comes first.
                _ => device.record(id).is_some(),
            };
            if !device.game(id).is_some_and(|game| is_current(&game)) {
                self.to_fetch.push((id.clone(), Some(*changed)));
            }
        }
        // Without a player there is no list to compare with, and the one held is all that is left of it.
        self.download = overview.profile.id.as_ref().and_then(|_| Download::of(device, overview.results));
        if self.download.is_none() {
            self.send_missing_results(device, overview.profile.id.is_some());
        }
        if overview != before {
            device.set_overview(overview);
        }
    }

    /// Takes over the server's copy of a game, unless this browser has moves that it lacks.
    pub(super) fn hear_game(&mut self, device: &mut dyn Device, save: Save, changed: Option<i64>) {
        let Save { record, saved_at, name } = save;
        let (id, game) = (&record.id, device.game(&record.id));
        if game.as_ref().is_some_and(|game| game.is_deleted()) {
            return;
        }
        let known = game.as_ref().and_then(|game| game.acknowledged().cloned());
        // A damaged copy makes way for the server's.
        let local = device.record(id).filter(|local| device.is_playable(local));
        let lineage = local.map_or(Lineage::Extends, |local| record.lineage(&local));
        match (lineage, game) {
            (Lineage::Same, Some(game)) => {
                // A name that was given here and is not sent yet stands.
                if known.as_ref().is_some_and(|known| known.name == game.notes.name)
                    && name != game.notes.name
                {
                    device.set_notes(id, Notes { name: name.clone(), ..game.notes.clone() });
                }
            }
            (Lineage::Behind | Lineage::Departs(_), Some(game)) => {
                return self.send_again(device, &game, known.map_or(State::Unsent, State::Missing));
            }
            _ => {
                if !device
                    .keep(&record, Notes { saved_at, held: true, name: name.clone(), ..Notes::default() })
                {
                    return;
                }
            }
        }
        let (events, clock) = (record.events.len(), record.clock);
        // Its result, if it has a new one, is sent in turn, which brings its standing here.
        let known = Acknowledged { events, clock, name, changed, ..known.unwrap_or_default() };
        device.set_state(id, State::Sent(known));
        self.sent.retain(|sent| sent != id);
    }

    pub(super) fn hear_results(&mut self, device: &mut dyn Device, page: ResultPage) {
        let Some(download) = &mut self.download else { return };
        if let Some(results) = download.add(page) {
            self.download = None;
            device.set_results(results);
            self.send_missing_results(device, true);
        }
    }

    /// Compares the results that the server acknowledged with those that it lists.
    fn send_missing_results(&mut self, device: &mut dyn Device, has_player: bool) {
        let (results, account) = (device.results(), device.account());
        for game in device.games().iter().filter(|game| game.outcome.is_some()) {
            let state = match &game.state {
                State::Sent(known) if known.outcome == game.outcome => State::Missing(known.clone()),
                State::Deleted { has_result: true } => State::Deleting,
                _ => continue,
            };
            // The games that a browser keeps are its latest, so the search starts at the end.
            let listed = results.iter().rfind(|result| result.id == *game.id()).filter(|_| has_player);
            match listed {
                Some(result) if Some(result.outcome) == game.outcome => {
                    if result.name == game.notes.name || game.needs_sending() || !account.errands.is_empty() {
                        continue;
                    }
                    // A name that nobody took off was lost in a restore.
                    let took_it_off = |renaming: &Renaming| renaming.name.is_empty();
                    if result.name.is_empty() && !account.renamings.iter().any(took_it_off) {
                        self.send_again(device, game, state);
                    } else {
                        game.rename(device, &result.name);
                    }
                }
                _ => self.send_again(device, game, state),
            }
        }
    }

    fn send_again(&mut self, device: &mut dyn Device, game: &SavedGame, state: State) {
        if !self.sent_again.contains(game.id()) {
            self.sent_again.push(game.id().clone());
            self.sent.retain(|sent| sent != game.id());
        }
        device.set_state(game.id(), state);
    }
}

/// The state in which a game is sent again, if the overview disagrees with what this browser believes.
fn state_in_doubt(game: &SavedGame, overview: &Overview, new_player: bool) -> Option<State> {
    let listed = overview.saves.iter().any(|(save, _)| save.id == *game.id());
    match &game.state {
        State::Sent(known) if listed == game.over => Some(State::Missing(known.clone())),
        State::OtherPlayers(known) if new_player || listed => Some(State::Missing(known.clone())),
        State::Deleted { .. } if listed || is_forgotten_daily(game, overview) => Some(State::Deleting),
        _ => None,
    }
}

/// Whether the server has lost a recent daily attempt that was given up, and would allow another.
fn is_forgotten_daily(game: &SavedGame, overview: &Overview) -> bool {
    game.day().is_some_and(|day| day + 1 >= overview.today)
        && overview.dailies.iter().all(|attempt| attempt.id != *game.id())
}
