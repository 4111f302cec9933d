//! The stars that the person who is playing has earned on each picture.

use leptos::prelude::*;
use shared::{record::Id, swap::Swap, verify};

use super::CARD;
use crate::store::{self, results};

/// Pictures, each with the most stars that one level of a run has earned on it. One may be listed more than once.
pub(super) fn earned() -> Memo<Vec<(String, u8)>> {
    let results = Memo::new(|_| results::of(CARD.rules.name));
    // The server's list lacks the stars of a game that it has yet to take, or took before it counted any.
    let uncounted = Memo::new(move |_| {
        let results = results.read();
        let lacks_stars = |id: &Id| results.iter().any(|result| result.id == *id && result.stars == 0);
        let games = store::with_result(CARD.rules.name).into_iter().filter(|game| lacks_stars(game.id()));
        games.map(|game| (game.id().clone(), game.events())).collect::<Vec<_>>()
    });
    let replayed = Memo::new(move |_| {
        let stars_of = |(id, _): &(Id, usize)| {
            let record = store::record(id)?;
            let stars = verify::levels::<Swap>(&record).iter().map(|level| level.stars).max()?;
            Some((record.picture?, stars))
        };
        uncounted.read().iter().filter_map(stars_of).collect::<Vec<_>>()
    });
    Memo::new(move |_| {
        let mut best = replayed.get();
        for result in results.read().iter().filter(|result| result.stars > 0) {
            if !best.iter().any(|(picture, stars)| *picture == result.picture && *stars >= result.stars) {
                best.push((result.picture.clone(), result.stars));
            }
        }
        best
    })
}
