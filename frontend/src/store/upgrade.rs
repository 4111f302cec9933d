//! Opens storage of format 1. Games, the profile and the settings stay as they are; what said how much
//! of them the server had is rewritten.

use ::sync::{Acknowledged, Device, Errand, Notes, State};
use serde::Deserialize;
use shared::{
    api::{DailyAttempt, OwnResult, PersonalResult, Receipt, ResultList},
    game::{Millis, Outcome},
    games::GAMES,
    play::Unranked,
    record::Id,
};

use super::browser::{ACCOUNT, Browser, get_json};
use crate::platform::storage;

#[derive(Deserialize)]
struct Sent {
    events: Option<usize>,
    clock: Millis,
    outcome: Option<Outcome>,
    receipt: Option<Receipt>,
    refusal: Option<String>,
}

/// Runs at every start, since a tab of the old release may have written more since the last.
pub(super) fn from_format_1() {
    let (before, mut browser) = (Browser.account(), Browser);
    let mut account = before.clone();
    let name = &before.profile.name;
    // A game without a name was whoever's the profile was when it was sent.
    if storage::get(ACCOUNT).is_none() && !name.is_empty() {
        for game in browser.games().iter().filter(|game| game.notes.name.is_empty()) {
            browser.set_notes(game.id(), Notes { name: name.clone(), ..game.notes.clone() });
        }
    }
    let listed = get_json::<ResultList>("results").map(|list| list.results);
    for (key, id) in ids_after("sent:") {
        // What was refused is sent once more, since some refusals pass.
        if let (Some(Sent { events: Some(events), clock, outcome, receipt, refusal: None }), Some(game)) =
            (get_json(&key), browser.game(&id))
        {
            // Clearing statistics deleted unranked results, and left no tombstones to say so.
            let was_cleared = receipt.as_ref().is_some_and(|receipt| receipt.standings.is_empty())
                && listed.as_ref().is_some_and(|listed| listed.iter().all(|result| result.id != id));
            // Format 1 kept the reason as the server's sentence alone.
            let sentence = receipt.as_ref().and_then(|receipt| receipt.unranked.clone());
            let reason = Unranked::ALL.into_iter().find(|reason| Some(reason.to_string()) == sentence);
            let known = Acknowledged {
                events,
                clock,
                name: game.notes.name.clone(),
                changed: None,
                outcome,
                receipt,
                unranked_code: reason.map(|reason| reason.code().to_owned()),
            };
            if was_cleared && game.over && events == game.events() {
                browser.forget(&id);
            } else {
                browser.set_state(&id, State::Sent(known));
            }
        }
        storage::remove(&key);
    }
    for (_, id) in ids_after("deleted:") {
        match browser.game(&id) {
            Some(_) => browser.set_state(&id, State::Deleting),
            None => account.errands.push(Errand::DeleteSave(id)),
        }
    }
    account.errands.extend(get_json("profile-change").map(Errand::ChangeProfile));
    if account != before || storage::get(ACCOUNT).is_none() {
        browser.set_account(account);
    }
    if let Some(results) = listed {
        browser.set_results(results.into_iter().map(|result| named(result, name)).collect());
    }
    keep_given_up_dailies(name);
    for key in storage::keys("") {
        if matches!(key.split(':').next(), Some("deleted" | "profile-change" | "results" | "daily")) {
            storage::remove(&key);
        }
    }
}

fn ids_after(prefix: &str) -> impl Iterator<Item = (String, Id)> {
    storage::keys(prefix)
        .into_iter()
        .filter_map(|key| Some((key.clone(), key.split_once(':')?.1.parse().ok()?)))
}

/// With a mark from before any that the server gives, so that its whole list is fetched.
fn named(result: OwnResult, name: &str) -> PersonalResult {
    let OwnResult { id, game, settings, origin, outcome, ranked, at } = result;
    let (name, cleared) = (name.to_owned(), false);
    PersonalResult {
        id,
        changed: -1,
        finished_at: at,
        game,
        settings,
        origin,
        outcome,
        ranked,
        cleared,
        name,
        stars: 0,
        picture: String::new(),
        utc_offset: None,
    }
}

/// `daily:GAME` was the last day whose board was shown. Without a game to go with it, that one was given up.
fn keep_given_up_dailies(name: &str) {
    for game in GAMES.iter().map(|game| game.name) {
        let Some(day) = storage::get(&format!("daily:{game}")).and_then(|day| day.parse().ok()) else {
            continue;
        };
        if !Browser.games().iter().any(|saved| saved.record.game == game && saved.day() == Some(day)) {
            let mut overview = Browser.overview();
            let (id, game, name) = (Browser.random_id(), game.to_owned(), name.to_owned());
            overview.dailies.push(DailyAttempt { id, game, day, name, first: true, given_up: true });
            overview.version.clear();
            Browser.set_overview(overview);
        }
    }
}
