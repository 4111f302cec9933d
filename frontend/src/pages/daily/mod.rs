//! The daily boards: which are done, and the streak.

use leptos::prelude::*;
use shared::{
    daily::{self, DAY_MILLIS},
    pictures::gallery,
    record::Origin,
};

use crate::{
    games::GAMES,
    platform::{self, events::every, router, storage},
    session::{self, Card, NewGame, ShareButton},
    store::{self, results},
    ui::{Look, dynamic, icon, icons, list, live},
};

mod text {
    pub const TITLE: &str = "Today’s boards";
    pub const LEAD: &str = "The same for everyone. Your first attempt counts.";
    pub const PLAY: &str = "Not played yet";
    pub const BEGUN: &str = "Begun: continue";
    pub const GIVEN_UP: &str = "Given up: play it unranked";

    pub fn streak(days: u32) -> String {
        if days == 0 { "No streak yet".into() } else { format!("{days}-day streak") }
    }

    pub fn next(hours: i64, minutes: i64) -> String {
        format!("Next in {hours} h {minutes} min")
    }
}

fn today() -> u32 {
    daily::day(platform::unix_millis())
}

/// Opens today's board of a game: the attempt that was begun, or the first.
pub fn play(card: &'static Card) {
    let day = today();
    if let Some(entry) = attempt(card, day) {
        return router::go(&entry.path());
    }
    let origin = if is_spent(card, day) { Origin::Retry } else { Origin::Daily(day) };
    storage::set(&format!("daily:{}", card.rules.name), &day.to_string());
    let (seed, settings) = (card.rules.daily)(day);
    let picture = gallery().cycle().nth(day as usize % 840 + card.rules.name.len()).filter(|_| card.pictured);
    session::start(
        card,
        NewGame { settings, picture: picture.map(|picture| picture.id.into()), seed, origin },
    );
}

/// Whether this browser has shown a day's board, even if that attempt was given up since.
fn is_spent(card: &Card, day: u32) -> bool {
    storage::get(&format!("daily:{}", card.rules.name)) == Some(day.to_string())
}

fn attempt(card: &Card, day: u32) -> Option<store::Entry> {
    let is_it = |entry: &store::Entry| {
        entry.record.game == card.rules.name && entry.record.origin == Origin::Daily(day)
    };
    store::entries().into_iter().rfind(is_it)
}

#[component]
pub fn Today() -> impl IntoView {
    let now = RwSignal::new(platform::unix_millis());
    every(10_000, move || now.set(platform::unix_millis()));
    let day = Memo::new(move |_| daily::day(now.get()));
    let streak = live(move || {
        let days = results::all().into_iter().filter_map(|result| match result.origin {
            Origin::Daily(day) => Some(day),
            _ => None,
        });
        text::streak(daily::streak(&days.collect::<Vec<_>>(), day.get()))
    });
    let next = live(move || {
        let minutes = (DAY_MILLIS - now.get() % DAY_MILLIS) / 60_000;
        text::next(minutes / 60, minutes % 60)
    });
    view! {
        <section class="panel today" aria-label=text::TITLE>
            <div class="today-head">
                <div class="row-text"><h2>{text::TITLE}</h2><small>{text::LEAD}</small></div>
                <span class="chip">{icon(icons::FLAME)}{streak}</span>
                <span class="chip">{icon(icons::CLOCK)}{next}</span>
            </div>
            <ul class="today-boards">{list(GAMES.iter().map(|card| board(card, day)))}</ul>
        </section>
    }
    .into_any()
}

fn board(card: &'static Card, day: Memo<u32>) -> AnyView {
    let state = Memo::new(move |_| {
        let first = results::of(card.rules.name)
            .into_iter()
            .rfind(|result| result.origin == Origin::Daily(day.get()));
        (day.get(), first.map(|result| result.outcome), attempt(card, day.get()).is_some())
    });
    dynamic(move || {
        let about = |picture, line: String| {
            view! { {icon(picture)}<span class="row-text"><strong>{card.title}</strong><small>{line}</small></span> }.into_any()
        };
        let content = match state.get() {
            (day, Some(outcome), _) => view! {
                <a class="row-link done" href=format!("/scores?game={}&table=daily", card.rules.name)>
                    {about(icons::CHECK, (card.summary)(&outcome))}
                </a>
                <ShareButton card day outcome look=Look::Icon />
            }
            .into_any(),
            (day, None, begun) => view! {
                <button class="row-link" on:click=move |_| play(card)>
                    {about(card.icon, if begun { text::BEGUN } else if is_spent(card, day) { text::GIVEN_UP } else { text::PLAY }.into())}
                </button>
            }
            .into_any(),
        };
        view! { <li class="row" data-game=card.rules.name>{content}</li> }.into_any()
    })
}
