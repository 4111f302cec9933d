//! The deck of drills that the person who is playing has for a game, and the dealing from it.

use coach_worker::Request;
use leptos::prelude::untrack;
use shared::coach::{Deck, Drill, Source, Topic};

use crate::{
    games, pictures,
    platform::{
        self,
        solver::{self, NoSolver},
    },
    session::Card,
    store::{self, challenges, coaching, digests, results},
};

/// The mistakes of so many of the latest games are practised.
const RECENT_GAMES: usize = 5;

fn kind(card: &Card) -> String {
    format!("deck-{}", card.rules.name)
}

/// Tracked.
pub fn of(card: &Card) -> Deck {
    coaching::get(&kind(card)).unwrap_or_default()
}

pub fn change(card: &Card, change: impl FnOnce(&mut Deck)) {
    coaching::change(&kind(card), change);
}

/// Takes in the mistakes of the latest games.
pub async fn refresh(card: &'static Card) {
    for member in games::family(card) {
        let name = member.rules.name;
        let recent = digests::complete(name, &untrack(|| results::of(name)), RECENT_GAMES).await;
        let recent = recent
            .iter()
            .take(RECENT_GAMES)
            .rev()
            .filter_map(|(result, digest)| Some((&result.id, digest.as_ref()?)));
        let mut deck = untrack(|| of(card));
        let before = deck.clone();
        recent.for_each(|(game, digest)| deck.add(game, digest));
        if deck != before {
            coaching::set(&kind(card), &deck);
        }
    }
}

/// What a round's next drill is to be, after those that it has dealt.
pub fn next(card: &Card, dealt: &[(Topic, Source)]) -> Option<(Topic, Source)> {
    untrack(|| of(card)).next(
        Topic::of_game(card.rules.name),
        dealt,
        platform::unix_millis(),
        platform::random_seed(),
    )
}

/// Deals a round's first drill for nothing, so that all it needs is there when the round starts.
pub async fn get_ready(card: &'static Card) {
    (card.get_ready)(card);
    refresh(card).await;
    if let Some((topic, source)) = next(card, &[]) {
        _ = deal(card, topic, &source).await;
    }
}

/// `None` for a drill that cannot be had now. Its card is dropped if its game is gone for good.
pub async fn deal(card: &'static Card, topic: Topic, source: &Source) -> Result<Option<Drill>, NoSolver> {
    let request = match source {
        Source::Own { game, event } => match digests::finished_record(game).await {
            Ok(record) => Some(Request::OwnDrill(record, *event)),
            Err(failure) if failure.is_final() && store::game(game).is_none() => None,
            Err(_) => return Ok(None),
        },
        Source::Fresh { seed } | Source::Again { seed } => {
            Some(Request::FreshDrill(card.rules.name.into(), topic, *seed))
        }
        _ => None,
    };
    let mut drill: Option<Drill> = match request {
        Some(request) => solver::ask_coach(request).await?,
        None => None,
    };
    match &mut drill {
        Some(Drill { record, .. }) if card.rules.pictured && !matches!(source, Source::Own { .. }) => {
            record.picture = pictures::any()
        }
        Some(drill) => challenges::fetch_if_missing(&drill.record),
        None => change(card, |deck| deck.drop_card(source)),
    }
    Ok(drill)
}
