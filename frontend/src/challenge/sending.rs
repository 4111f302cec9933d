//! The sender's side of a challenge.

use leptos::prelude::*;
use shared::{
    api::{Challenge, ChallengeList, NewChallenge},
    record::Id,
};

use super::text;
use crate::{
    browser::{events::spawn, http, json, router},
    games,
    saves::sync,
    session::Session,
    ui::{Button, Dialog, Look, Panel, Sharer, fetched, format, icon, icons, list, live, notify, when},
};

#[component]
pub fn ChallengeButton(session: Session) -> impl IntoView {
    let sharer = Sharer::new();
    let (asking, problem) = (RwSignal::new(false), RwSignal::new(String::new()));
    let owner = StoredValue::new(Owner::current().unwrap_or_default().downgrade());
    let send = move |share_picture| {
        asking.set(false);
        problem.set(String::new());
        let request = async move {
            sync::settle().await;
            let body = json::text(&NewChallenge { record: session.id(), share_picture });
            match http::reply::<Challenge>(http::send("POST", "/api/challenges", Some(body)).await) {
                Ok(challenge) => sharer.show(router::absolute(&format!("/challenge/{}", challenge.id))),
                Err(failure) => problem.set(failure.message),
            }
        };
        // The request outlives the question that it may have come from.
        if let Some(owner) = owner.get_value().upgrade() {
            owner.with(|| spawn(request));
        }
    };
    let uploaded = session.picture().is_some_and(|picture| picture.parse::<Id>().is_ok());
    let question = move || {
        view! {
            <Dialog title=text::PICTURE_ASK on_close=move || asking.set(false)>
                <p>{text::PICTURE_DETAIL}</p>
                <div class="buttons">
                    <Button label=text::WITHOUT_PICTURE on_press=move || send(false) autofocus=true />
                    <Button label=text::WITH_PICTURE look=Look::Primary on_press=move || send(true) />
                </div>
            </Dialog>
        }
        .into_any()
    };
    let press = move || if uploaded { asking.set(true) } else { send(false) };
    view! {
        <Button label=text::SEND icon=icons::SEND look=Look::Quiet on_press=press />
        <p class="problem" role="alert">{live(move || problem.get())}</p>
        {when(move || asking.get(), question)}
        {sharer.dialog(text::SEND, text::SENT_LEAD)}
    }
    .into_any()
}

#[component]
pub fn SentChallenges() -> impl IntoView {
    let changed = Trigger::new();
    let path = move || {
        changed.track();
        "/api/challenges".to_owned()
    };
    let content = fetched(path, move |reply| {
        let ChallengeList { challenges } = http::reply(reply)?;
        if challenges.is_empty() {
            return Ok(view! { <p class="hint">{text::NONE}</p> }.into_any());
        }
        let rows = list(challenges.into_iter().filter_map(|challenge| row(challenge, changed)));
        Ok(view! { <ul class="rows">{rows}</ul> }.into_any())
    });
    view! { <Panel title=text::LIST>{content}</Panel> }.into_any()
}

fn row(challenge: Challenge, changed: Trigger) -> Option<AnyView> {
    let card = games::find(&challenge.game)?;
    let picture = if challenge.picture.is_some() { text::HAS_PICTURE } else { "" };
    let details = format!("{} · {}{picture}", (card.summary)(&challenge.outcome), format::date(challenge.at));
    let page = format!("/challenge/{}", challenge.id);
    let withdraw = move || {
        let path = format!("/api/challenges/{}", challenge.id);
        spawn(async move {
            match http::send("DELETE", &path, None).await {
                Ok(_) => changed.notify(),
                Err(failure) => notify(&failure.message),
            }
        });
    };
    let row = view! {
        <li class="row" data-game=card.rules.name>
            <a class="row-link" href=page>
                {icon(card.icon)}<span class="row-text"><strong>{card.title}</strong><small>{details}</small></span>
            </a>
            <Button label=text::WITHDRAW look=Look::Quiet on_press=withdraw />
        </li>
    };
    Some(row.into_any())
}
