//! How the result of a challenge compares with its sender's.

use std::cmp::Ordering;

use markup::prelude::*;
use shared::{api::ShapedChallenge, game::Outcome, record::Origin, together::Occasion};

use super::{Card, Session};
use crate::{
    store::challenges::taken,
    text::{format, t},
    ui::{dynamic, icon, icons, nothing},
};

/// Nothing unless the game was a challenge.
pub(super) fn comparison(session: Session, outcome: Outcome) -> View {
    let (origin, had_help) = session.peek(|play| (play.record().origin.clone(), play.had_help()));
    let (None, Origin::Challenge(id)) = (Occasion::of(&origin), origin) else { return nothing() };
    dynamic(move || {
        taken(id.as_str())
            .map_or_else(nothing, |challenge| lines(session.card, &challenge, outcome, had_help))
    })
}

fn verdict(order: Ordering, name: &str) -> String {
    match (order, name) {
        (Ordering::Less, "") => t!("challenge-beat-friend").into(),
        (Ordering::Less, _) => t!("challenge-beat", name = name),
        (Ordering::Equal, "") => t!("challenge-level-with-friend").into(),
        (Ordering::Equal, _) => t!("challenge-level-with", name = name),
        (Ordering::Greater, "") => t!("challenge-friend-ahead").into(),
        (Ordering::Greater, _) => t!("challenge-ahead", name = name),
    }
}

fn lines(card: &Card, challenge: &ShapedChallenge, yours: Outcome, had_help: bool) -> View {
    let theirs = challenge.outcome;
    let [(lost, key, millis), (they_lost, their_key, their_millis)] =
        [yours, theirs].map(|outcome| card.standing(&outcome));
    // Times count as they are shown, to the hundredth of a second.
    let by_time = if card.is_timed() { (millis / 10).cmp(&(their_millis / 10)) } else { Ordering::Equal };
    let by_result = (lost, key).cmp(&(they_lost, their_key));
    let tie = match by_result.is_eq() && by_time.is_ne() && !had_help {
        true => {
            t!("challenge-tie", yours = format::hundredths(millis), theirs = format::hundredths(their_millis))
        }
        false => String::new(),
    };
    let verdict = match by_result.then(by_time) {
        Ordering::Less | Ordering::Equal if had_help => t!("challenge-had-help").into(),
        order => verdict(order, &challenge.name),
    };
    view! {
        <div class="standing comparison">
            <p class="proud">{icon(icons::SEND)}<span>{verdict}</span></p>
            <p>{t!("challenge-their-result", result = (card.summary)(&theirs))}</p>
            <p>{tie}</p>
        </div>
    }
}
