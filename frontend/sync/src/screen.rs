//! What a screen does when its game has changed in storage, by another tab or through sync.

use shared::record::{Id, Record};

use crate::{Device, versions::holds};

/// How often a version can have moved to another id before a screen notices.
const MAX_MOVES: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Follow {
    /// The screen's version is the latest, and is to be saved under this id.
    Keep(Id),
    /// The game stored under this id has everything that the screen has.
    Take(Record),
    /// Both moved on. The screen's version continues under a new id.
    Fork,
    /// It was deleted, so the screen must not save it again.
    Leave,
}

/// `erasures` is the account's count of them when the screen opened.
pub fn follow(device: &dyn Device, shown: &Record, erasures: u32) -> Follow {
    if device.account().erasures != erasures {
        return Follow::Leave;
    }
    let ids = std::iter::successors(Some(shown.id.clone()), |id| device.moved_to(id)).take(MAX_MOVES);
    for stored in ids.filter_map(|id| device.record(&id)) {
        let is_behind = holds(&stored, shown);
        if is_behind || holds(shown, &stored) {
            return match device.game(&stored.id) {
                Some(game) if game.is_deleted() && is_behind => Follow::Leave,
                Some(game) if game.is_deleted() => Follow::Fork,
                _ if is_behind => Follow::Take(stored),
                _ => Follow::Keep(stored.id),
            };
        }
    }
    if device.record(&shown.id).is_some() { Follow::Fork } else { Follow::Keep(shown.id.clone()) }
}
