//! Counts the games that were given up in this browser. They leave no result, and the server forgets
//! them, but statistics without them would flatter.

use serde::{Deserialize, Serialize};
use shared::record::Id;

use super::{account, browser};

const KEY: &str = "given-up";

/// So many games of one person with the same settings.
#[derive(Serialize, Deserialize)]
pub struct Count {
    game: String,
    pub settings: String,
    name: String,
    pub games: u32,
}

fn change(change: impl FnOnce(&mut Vec<Count>)) {
    let mut counts = browser::get_json(KEY).unwrap_or_default();
    change(&mut counts);
    browser::set_json_and_notify(KEY, &counts);
}

/// For a game that is about to be deleted. It counts if it has a move and no result.
pub(super) fn note(id: &Id) {
    let Some(saved) = super::game(id).filter(|saved| saved.has_work() && saved.outcome.is_none()) else {
        return;
    };
    let (game, settings, name) = (&saved.record.game, &saved.record.settings, &saved.notes.name);
    change(|counts| {
        match counts
            .iter_mut()
            .find(|count| (&count.game, &count.settings, &count.name) == (game, settings, name))
        {
            Some(count) => count.games += 1,
            None => counts.push(Count {
                game: game.clone(),
                settings: settings.clone(),
                name: name.clone(),
                games: 1,
            }),
        }
    });
}

/// Those of the person who is playing. Tracked.
pub fn of(game: &str) -> Vec<Count> {
    let (mut counts, name): (Vec<Count>, _) = (browser::get_json(KEY).unwrap_or_default(), account::name());
    counts.retain(|count| count.game == game && count.name == name);
    counts
}

pub(super) fn clear(game: &str) {
    let name = account::name();
    change(|counts| counts.retain(|count| count.game != game || count.name != name));
}

pub(super) fn rename(former: &str, name: &str) {
    change(|counts| {
        counts.iter_mut().filter(|count| count.name == former).for_each(|count| count.name = name.into())
    });
}
