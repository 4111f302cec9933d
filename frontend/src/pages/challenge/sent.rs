//! The challenges that the player has sent, to look at or withdraw.

use markup::prelude::*;
use serde::Deserialize;
use shared::{api::ShapedChallenge, route::Route};

use crate::{
    games,
    platform::{events::spawn, http, site},
    text::{format, t},
    ui::{Button, Look, Panel, fetched, icon, list, notify},
};

#[derive(Deserialize)]
struct ChallengeList {
    challenges: Vec<ShapedChallenge>,
}

#[component]
pub fn SentChallenges() -> View {
    let changed = Trigger::new();
    let path = move || {
        changed.track();
        "/api/challenges".to_owned()
    };
    let content = fetched(path, move |reply| {
        let ChallengeList { challenges } = http::reply(reply)?;
        if challenges.is_empty() {
            return Ok(view! { <p class="hint">{t!("challenge-none")}</p> });
        }
        let rows = list(challenges.into_iter().filter_map(|challenge| row(challenge, changed)));
        Ok(view! { <ul class="rows">{rows}</ul> })
    });
    view! { <Panel title=t!("challenge-list")>{content}</Panel> }
}

fn row(challenge: ShapedChallenge, changed: Trigger) -> Option<View> {
    let card = games::find(&challenge.game)?;
    let picture = if challenge.picture.is_some() { t!("challenge-has-picture") } else { "" };
    let details =
        format::details(&[&(card.summary)(&challenge.outcome), &format::date(challenge.at), picture]);
    let page = Route::Challenge(challenge.id.clone()).to_string();
    let withdraw = move || {
        let path = format!("/api/challenges/{}", challenge.id);
        spawn(async move {
            match http::send("DELETE", &path, None).await {
                Ok(_) => changed.notify(),
                Err(failure) => notify(&failure.text()),
            }
        });
    };
    let row = view! {
        <li class="row" data-game=card.rules.game()>
            <a class="row-link" href=site::href(page)>
                {icon(card.icon)}<span class="row-text"><strong>{card.with_language((card.title)())}</strong><small>{details}</small></span>
            </a>
            <Button label=t!("challenge-withdraw") look=Look::Quiet on_press=withdraw />
        </li>
    };
    Some(row)
}
