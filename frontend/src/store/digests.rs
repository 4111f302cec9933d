//! The coach's figures for each finished game. They are worked out once, and kept as long as there is room.

use std::collections::HashMap;

use coach_worker::Request;
use leptos::prelude::*;
use shared::{
    api::{PersonalResult, Save},
    coach::Digest,
    record::{Id, Origin, Record},
};

use super::browser;
use crate::platform::{
    events::spawn,
    http::{self, Failure},
    json, solver, storage,
};

/// Of each game.
const KEPT: usize = 300;
/// So many of the latest games are reviewed for a trend. Older ones count if they were reviewed in their time.
const FOR_A_TREND: usize = 30;

/// A result, with its digest if there is one.
pub type Digested = (PersonalResult, Option<Digest>);

/// A game that has a result: from this browser, or else from the server, which keeps them all.
pub async fn finished_record(id: &Id) -> Result<Record, Failure> {
    match super::game(id).filter(|game| game.outcome.is_some()).and_then(|_| super::record(id)) {
        Some(record) => Ok(record),
        None => Ok(http::reply::<Save>(http::send("GET", &format!("/api/replays/{id}"), None).await)?.record),
    }
}

fn kept(game: &str) -> Vec<(Id, Digest)> {
    browser::get_json(&format!("digests:{game}")).unwrap_or_default()
}

/// A board that was tried again says nothing about its player, and is left out.
fn with_kept(game: &str, results: &[PersonalResult]) -> Vec<Digested> {
    let kept: HashMap<Id, Digest> = kept(game).into_iter().collect();
    let digested = |result: &PersonalResult| {
        (result.clone(), kept.get(&result.id).filter(|digest| digest.moves == result.outcome.moves).cloned())
    };
    results.iter().filter(|result| result.origin != Origin::Retry).map(digested).collect()
}

/// Takes one game's results, the latest first, and reviews those among the `latest` that have no digest yet.
/// Offline, that is done for the records that this browser has.
pub async fn complete(game: &str, results: &[PersonalResult], latest: usize) -> Vec<Digested> {
    let (mut all, mut is_reachable) = (with_kept(game, results), true);
    for (result, digest) in all.iter_mut().take(latest).filter(|(_, digest)| digest.is_none()) {
        if !is_reachable && super::game(&result.id).is_none() {
            continue;
        }
        let record =
            finished_record(&result.id).await.inspect_err(|failure| is_reachable &= failure.is_final());
        let Ok(record) = record else { continue };
        let Ok(made) = solver::ask_coach::<Digest>(Request::Digest(record)).await else { break };
        if let Some(made) = &made {
            let mut kept = kept(game);
            kept.retain(|(id, _)| *id != result.id);
            kept.push((result.id.clone(), made.clone()));
            storage::cache(
                &format!("digests:{game}"),
                &json::text(&&kept[kept.len().saturating_sub(KEPT)..]),
            );
        }
        *digest = made;
    }
    all
}

/// For a screen: what is kept at once, and the rest when it has been worked out.
pub fn follow(game: &'static str, results: Vec<PersonalResult>) -> RwSignal<Vec<Digested>> {
    let shown = RwSignal::new(with_kept(game, &results));
    spawn(async move {
        let all = complete(game, &results, FOR_A_TREND).await;
        if *shown.read_untracked() != all {
            shown.set(all);
        }
    });
    shown
}
