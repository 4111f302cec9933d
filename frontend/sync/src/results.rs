//! The player's results: the server's list, fetched since a cursor, and those that it has yet to take.

use shared::{
    api::{PersonalResult, ResultPage, ResultTotals},
    record::Id,
};

use crate::{Device, SavedGame, State};

/// The server's list on its way. It is whole when its totals are the server's.
#[derive(Debug)]
pub(crate) struct Download {
    results: Vec<PersonalResult>,
    /// Whether it began with nothing.
    afresh: bool,
}

impl Download {
    /// `None` if the device has the server's list already.
    pub(crate) fn of(device: &dyn Device, totals: ResultTotals) -> Option<Self> {
        let held = device.results();
        (ResultTotals::of(&held) != totals).then(|| Self { results: held.to_vec(), afresh: held.is_empty() })
    }

    pub(crate) fn cursor(&self) -> Option<(i64, Id)> {
        self.results.last().map(|last| (last.changed, last.id.clone()))
    }

    /// Gives the list once it is whole.
    pub(crate) fn add(&mut self, page: ResultPage) -> Option<Vec<PersonalResult>> {
        let at_the_end = page.results.is_empty();
        let mut changed: Vec<&Id> = page.results.iter().map(|result| &result.id).collect();
        changed.sort_unstable();
        self.results.retain(|result| changed.binary_search(&&result.id).is_err());
        self.results.extend(page.results);
        if ResultTotals::of(&self.results) == page.totals || (at_the_end && self.afresh) {
            return Some(std::mem::take(&mut self.results));
        }
        // Something older has changed or gone, as after a restore or a link: the list is fetched anew.
        if at_the_end {
            *self = Self { results: Vec::new(), afresh: true };
        }
        None
    }
}

/// The results that `wanted` picks, the latest first. A game in this browser stands in for a result
/// that the server's list does not have yet.
pub fn matching(device: &dyn Device, wanted: &dyn Fn(&PersonalResult) -> bool) -> Vec<PersonalResult> {
    let listed = device.results();
    let mut local = Vec::new();
    for game in device.games() {
        let Some(result) = result_of(&game) else { continue };
        let has_name_to_send = game.acknowledged().is_some_and(|known| known.name != game.notes.name);
        match listed.iter().rfind(|other| other.id == result.id) {
            Some(other) if other.outcome.moves >= result.outcome.moves && !has_name_to_send => {}
            _ => local.push(result),
        }
    }
    let is_replaced = |result: &PersonalResult| local.iter().any(|other| other.id == result.id);
    let others = listed.iter().rev().filter(|result| wanted(result) && !is_replaced(result));
    let mut results: Vec<&PersonalResult> =
        local.iter().filter(|result| wanted(result)).chain(others).collect();
    results.sort_unstable_by_key(|result| (std::cmp::Reverse(result.finished_at), &result.id));
    results.into_iter().cloned().collect()
}

fn result_of(game: &SavedGame) -> Option<PersonalResult> {
    if matches!(game.state, State::Refused(..) | State::Deleted { has_result: false }) {
        return None;
    }
    let receipt = game.acknowledged().and_then(|known| known.receipt.as_ref());
    Some(PersonalResult {
        outcome: game.outcome?,
        id: game.id().clone(),
        changed: 0,
        finished_at: game.notes.saved_at,
        game: game.record.game.clone(),
        settings: game.record.settings.clone(),
        origin: game.record.origin.clone(),
        ranked: !game.result_is_waiting() && receipt.is_some_and(|receipt| !receipt.standings.is_empty()),
        cleared: false,
        name: game.notes.name.clone(),
        stars: 0,
        picture: String::new(),
        utc_offset: game.notes.utc_offset,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn result(number: u8, changed: i64) -> PersonalResult {
        format!(
            "{}\t{changed}\t0\tswap\tclassic\tfresh\twr\t5\t1\t900\t4\tAslı",
            Id::from_bytes([number; 16])
        )
        .parse()
        .unwrap()
    }

    /// Gives the list, and how many results travelled.
    fn download(held: &[PersonalResult], on_server: &[PersonalResult]) -> (Vec<PersonalResult>, usize) {
        let (mut download, mut travelled) = (Download { results: held.to_vec(), afresh: held.is_empty() }, 0);
        loop {
            let later = on_server
                .iter()
                .filter(|result| Some((result.changed, result.id.clone())) > download.cursor());
            let results: Vec<_> = later.take(2).cloned().collect();
            travelled += results.len();
            if let Some(list) = download.add(ResultPage { results, totals: ResultTotals::of(on_server) }) {
                return (list, travelled);
            }
        }
    }

    #[test]
    fn only_new_and_changed_results_travel() {
        let held = [result(1, 10), result(2, 20), result(3, 30)];
        let on_server = vec![result(2, 20), result(3, 30), result(4, 40), result(1, 50)];
        assert_eq!(download(&held, &on_server), (on_server, 2));
    }

    #[test]
    fn a_list_that_lost_or_gained_older_results_is_fetched_anew() {
        let held = [result(1, 10), result(2, 20), result(3, 30)];
        for on_server in
            [vec![], vec![result(1, 10), result(3, 30)], vec![result(1, 10), result(4, 15), result(3, 30)]]
        {
            assert_eq!(download(&held, &on_server).0, on_server);
        }
    }
}
