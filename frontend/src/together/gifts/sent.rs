//! A gift as its sender sees it: the link to share, and who has solved it.

use markup::prelude::*;
use serde::Serialize;
use shared::{
    api::{Gift, Solver},
    route::Route,
};

use super::{opening::play_button, scrambled_address};
use crate::{
    panels::shown_name,
    platform::{events::spawn_detached, http, json, router, site},
    session::Card,
    text::{format, t},
    together::{board_name, invite, requests::Errand},
    ui::{self, Button, Look, Panel, Question, confirm, icon, icons, list, nothing, notify},
};

#[derive(Serialize)]
struct Seen {
    until: i64,
}

fn solver(card: &Card, Solver { record, name, outcome, at, new }: Solver) -> View {
    view! {
        <li class="row">
            <a class="row-link" href=site::href(Route::Replay(record))>
                {icon(icons::PLAY)}
                <span class="row-text">
                    <strong dir="auto">{shown_name(&name)}</strong>
                    <small>{format::details(&[&(card.summary)(&outcome), &format::date(at)])}</small>
                </span>
                {if new { view! { <span class="new">{t!("gift-new")}</span> } } else { nothing() }}
            </a>
        </li>
    }
}

pub fn view(card: &'static Card, Gift { id, message, board, group, solvers, .. }: Gift) -> View {
    let (path, solvers, errand) = (format!("/api/gifts/{id}"), solvers.unwrap_or_default(), Errand::new());
    if let Some(latest) = solvers.first().filter(|latest| latest.new) {
        let (path, body) = (format!("{path}/seen"), json::text(&Seen { until: latest.at }));
        spawn_detached(async move { _ = http::send("POST", &path, Some(body)).await });
    }
    let withdraw = move || {
        let (title, detail, yes) =
            (t!("gift-withdraw-ask"), t!("gift-withdraw-detail").into(), t!("challenge-withdraw"));
        let path = path.clone();
        confirm(Question { title, detail, yes, dangerous: true }, move || {
            let path = path.clone();
            errand.run(async move {
                http::send("DELETE", &path, None).await?;
                notify(t!("gift-withdrawn"));
                router::replace(&Route::Gifts(None).to_string());
                Ok(())
            });
        });
    };
    let audience = if group.is_some() { t!("gift-in-group") } else { t!("gift-for-link") };
    // Once somebody has solved it, that is what its sender comes for.
    let panel = |content: View| view! { <Panel title=t!("gift-solvers")>{content}</Panel> };
    let (above, below) = match solvers.is_empty() {
        true => (nothing(), panel(view! { <p class="hint">{t!("gift-no-solvers")}</p> })),
        false => (
            panel(view! { <ul class="rows">{list(solvers.into_iter().map(|one| solver(card, one)))}</ul> }),
            nothing(),
        ),
    };
    view! {
        {above}
        <section class="panel result gift" data-game=card.rules.game()>
            <img class="gift-scrambled" src=scrambled_address(&id) alt=t!("gift-scrambled") />
            <h2>{t!("gift-ready")}</h2>
            <p class="hint">{board_name(card, &board.settings)}</p>
            {if message.is_empty() { nothing() } else { view! { <div class="gift-note"><p dir="auto">{message}</p></div> } }}
            {ui::only_nearby()}
            {invite::share_button(&Route::Gifts(Some(id)), audience, Look::Primary)}
            <p class="hint">{audience}</p>
        </section>
        {below}
        <div class="buttons">
            {play_button(card, board, t!("gift-try"), Look::Plain)}
            <Button label=t!("challenge-withdraw") icon=icons::TRASH look=Look::Danger on_press=withdraw />
        </div>
    }
}
