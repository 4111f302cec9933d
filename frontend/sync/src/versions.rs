//! Two versions of one game: which holds which, and giving one of them an id of its own.

use shared::record::{Id, Origin, Record};

use crate::{Device, State};

/// Whether one version has every event of another.
pub(crate) fn holds(longer: &Record, shorter: &Record) -> bool {
    longer.seed == shorter.seed && longer.events.starts_with(&shorter.events)
}

/// Moves a game to another id. What is stored there already loses no move by it.
pub(crate) fn move_game(device: &mut dyn Device, from: &Id, to: Id, origin: Origin, state: State) {
    let (Some(game), Some(record)) = (device.game(from), device.record(from)) else { return };
    let mut moved = Record { id: to, origin, ..record };
    let state = match device.record(&moved.id) {
        // It is there already. If this was a deletion, the server's next list shows what is left.
        Some(there) if holds(&there, &moved) && there.events.len() > moved.events.len() => None,
        Some(there) if !holds(&moved, &there) => {
            (moved.id, moved.origin) = (device.random_id(), Origin::Fork);
            Some(if game.is_deleted() { State::Deleting } else { State::Unsent })
        }
        Some(there) if there.events.len() == moved.events.len() && is_deleted(device, &moved.id) => None,
        _ => Some(state),
    };
    if let Some(state) = state {
        if !device.keep(&moved, game.notes.clone()) {
            return;
        }
        device.set_state(&moved.id, state);
    }
    // Noted first, so that a screen which has the game open never finds it simply gone.
    device.set_moved_to(from, &moved.id);
    device.forget(from);
}

fn is_deleted(device: &dyn Device, id: &Id) -> bool {
    device.game(id).is_some_and(|game| game.is_deleted())
}
