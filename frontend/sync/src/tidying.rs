//! Deleting a game, and which games a browser lets go by itself. None with work in it that the server
//! lacks is ever among them.

use std::sync::Arc;

use shared::{daily::DAY_MILLIS, record::Id};

use crate::{Device, SavedGame, State};

/// How many finished and how many deleted games stay after the server has them, so that a server
/// which is restored from a backup can be told again.
const KEPT_FINISHED: usize = 200;
const KEPT_DELETED: usize = 50;

/// Gives up a game, here and on every device. A result that it has stays.
pub fn delete(device: &mut dyn Device, id: &Id) {
    match device.game(id) {
        Some(game) if game.is_begun() => device.set_state(id, State::Deleting),
        _ => device.forget(id),
    }
}

/// For a game that has just begun: while there are more than `limit` of its kind, the oldest boards
/// on which no move was made go.
pub fn make_room(device: &mut dyn Device, begun: &Id, limit: usize) {
    let Some(kind) = device.game(begun).map(|game| game.record.game.clone()) else { return };
    let mut open = device.games();
    open.retain(|game| game.record.game == kind && game.is_open() && game.is_begun());
    let untouched = open.iter().rev().filter(|game| !game.has_work() && game.id() != begun);
    for game in untouched.take(open.len().saturating_sub(limit)) {
        delete(device, game.id());
    }
}

/// Lets go of boards that were only opened, once that is over a day ago or their daily table has closed,
/// and of the oldest closed games.
pub fn tidy(device: &mut dyn Device, now: i64) {
    let (mut finished, mut deleted) = (0, 0);
    // By the server's clock, since this one may be days off.
    let today = device.overview().today;
    for game in device.games() {
        if game.is_open() && game.events() == 0 && game.day().is_some_and(|day| day + 1 < today) {
            delete(device, game.id());
        }
        let goes = match game.state {
            _ if !game.is_begun() => now - game.notes.saved_at > DAY_MILLIS,
            _ if !is_closed(&game) => false,
            State::Deleted { has_result: false } => {
                deleted += 1;
                deleted > KEPT_DELETED
            }
            _ => {
                finished += 1;
                finished > KEPT_FINISHED
            }
        };
        if goes {
            device.forget(game.id());
        }
    }
}

/// The games that may make way when storage is full, in that order: those that the server refused for
/// good, and then the closed ones, the oldest first.
pub fn spare(device: &dyn Device) -> Vec<Id> {
    let games = device.games();
    let refused = games.iter().rev().filter(|game| game.over && matches!(game.state, State::Refused(..)));
    let closed = games.iter().rev().filter(|game| is_closed(game));
    refused.chain(closed).map(|game: &Arc<SavedGame>| game.id().clone()).collect()
}

/// Finished or deleted, as the server knows.
fn is_closed(game: &SavedGame) -> bool {
    !game.is_open() && !game.needs_sending() && !matches!(game.state, State::Refused(..))
}
