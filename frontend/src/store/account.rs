//! The player, and the persons who take turns at this browser.

use ::sync::{Account, Device, SavedGame};
use shared::api::{PersonChange, Profile};

use super::{
    browser::{Browser, tracked},
    coaching, given_up, sync,
};
use crate::platform::{
    http::{self, Failure},
    storage,
};

/// With the name of the person who is playing. Tracked.
pub fn profile() -> Profile {
    tracked().account().profile
}

/// Whether the player has sent a gift, or is in a group or a room, as far as sync has heard. Tracked.
pub fn has_company() -> bool {
    tracked().overview().has_company
}

/// Whether this browser is the host's. Tracked.
pub fn is_host() -> bool {
    tracked().overview().is_host
}

/// Empty for somebody who gave none. Tracked.
pub fn name() -> String {
    profile().name
}

/// Everybody who has played here, in the order of the alphabet, which puts the nameless first. Tracked.
pub fn names() -> Vec<String> {
    let browser = tracked();
    let (Account { mut names, profile, .. }, games, results) =
        (browser.account(), browser.games(), browser.results());
    let of_games = games.iter().filter(|game| game.is_open() && game.has_work()).map(|game| &game.notes.name);
    let of_results = results.iter().filter(|result| !result.cleared).map(|result| &result.name);
    let chosen = std::mem::take(&mut names);
    for name in chosen.iter().chain([&profile.name]).chain(of_games).chain(of_results) {
        if let Err(place) = names.binary_search(name) {
            names.insert(place, name.clone());
        }
    }
    names
}

/// Whether somebody here chose to play without a name. Otherwise a nameless game is only one that was
/// begun before anybody was asked. Tracked.
pub fn has_nameless_person() -> bool {
    tracked().account().names.contains(&String::new())
}

/// Whether several people take turns here. A few games from before the first name do not count. Tracked.
pub fn is_shared() -> bool {
    let chose_none = has_nameless_person();
    names().iter().filter(|name| chose_none || !name.is_empty()).count() > 1
}

/// Whether the person who is playing has any game or result. Tracked.
pub fn has_played() -> bool {
    let (browser, name) = (tracked(), name());
    browser.games().iter().any(|game| game.notes.name == name)
        || browser.results().iter().any(|result| result.name == name)
}

/// Whether a game is offered unasked to the person who is playing: it is theirs, or nobody's. Tracked.
pub fn may_continue(game: &SavedGame) -> bool {
    game.notes.name == name() || (game.notes.name.is_empty() && !has_nameless_person())
}

/// Lets another person play. No game changes its name.
pub fn switch_to(name: String) {
    let Account { profile, names, .. } = Browser.account();
    if profile.name != name || !names.contains(&name) {
        change(PersonChange { name, location: None, former_name: None });
    }
}

pub fn change(change: PersonChange) {
    if let Some(former) = &change.former_name {
        given_up::rename(former, &change.name);
        coaching::rename(former, &change.name);
    } else if leptos::prelude::untrack(|| name().is_empty() && !has_nameless_person()) {
        // What was practised before anybody was asked for a name goes to whoever gives the first.
        coaching::rename("", &change.name);
    }
    Account::change_person(&mut Browser, change);
    sync::now();
}

/// Makes sure that the server knows this browser, before a request that sync does not make itself.
pub async fn ensure() -> Result<(), Failure> {
    sync::with_player().await;
    if Browser.account().profile.id.is_some() && sync::is_reachable() {
        Ok(())
    } else {
        Err(Failure::from_reply(0, ""))
    }
}

/// Deletes the player from the server, and everything from this browser.
pub async fn delete() -> Result<(), Failure> {
    http::send("DELETE", "/api/me", None).await?;
    Account::erase(&mut Browser);
    storage::keys("setting:").iter().for_each(|key| storage::remove(key));
    Ok(())
}
