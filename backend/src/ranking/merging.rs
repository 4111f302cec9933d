//! What changes when two players, or two persons of one player, become one.

use shared::record::{Id, Origin};

use super::{Barred, SavedGame, Stage};

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Merged {
    /// Daily attempts that no longer count, as they are to be stored.
    pub barred: Vec<SavedGame>,
    /// Forks that are the same finished game as another, and go.
    pub duplicates: Vec<Id>,
}

/// Takes the player's games that share a seed with another of theirs.
pub fn merge(games: &[SavedGame], now: i64) -> Merged {
    let mut merged = Merged::default();
    for game in games {
        if games.iter().any(|other| counts_before(other, game)) {
            let mut later = game.clone();
            later.bar(Barred::PlayedBefore);
            later.mark_changed(now);
            merged.barred.push(later);
        }
        let stays =
            |other: &SavedGame| other.record.origin != Origin::Fork || other.record.id < game.record.id;
        let is_finished_fork = game.stage == Stage::Closed && game.record.origin == Origin::Fork;
        if is_finished_fork && games.iter().any(|other| other.is_twin_of(&game.record) && stays(other)) {
            merged.duplicates.push(game.record.id.clone());
        }
    }
    merged
}

/// Of a person's attempts at one daily board, the one that was finished first counts.
fn counts_before(one: &SavedGame, other: &SavedGame) -> bool {
    let order = |game: &'_ SavedGame| {
        (game.result.as_ref().map_or(i64::MAX, |result| result.finished_at), game.record.id.clone())
    };
    one.is_daily()
        && (one.barred, other.barred) == (None, None)
        && (&one.name, &one.record.game, &one.record.origin)
            == (&other.name, &other.record.game, &other.record.origin)
        && order(one) < order(other)
}
