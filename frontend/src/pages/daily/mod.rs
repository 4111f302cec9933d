//! The daily boards: which are done, and the streak.

use leptos::prelude::*;
use shared::{
    daily::{self, DAY_MILLIS},
    pictures::gallery,
    record::Origin,
    route::Route,
};

use crate::{
    games::GAMES,
    platform::{self, events::every, router},
    session::{self, Card, NewGame, ShareButton},
    store::results::{self, Attempt},
    text::t,
    ui::{Look, dynamic, flag, icon, icons, list, live},
};

fn today() -> u32 {
    daily::day(platform::unix_millis())
}

/// Opens today's board of a game: the attempt that was begun, or the first.
pub fn play(card: &'static Card) {
    let day = today();
    let origin = match results::attempt(card.rules.name, day) {
        Attempt::Begun(id) => return router::go(&card.play_path(&id)),
        Attempt::NotBegun => Origin::Daily(day),
        Attempt::GivenUp | Attempt::Done(_) => Origin::Retry,
    };
    let (seed, settings) = card.rules.daily(day);
    let picture = gallery().cycle().nth(day as usize % 840 + card.rules.name.len()).filter(|_| card.pictured);
    session::start(
        card,
        NewGame { settings, picture: picture.map(|picture| picture.id.into()), seed, origin },
    );
}

#[component]
pub fn Today() -> impl IntoView {
    let now = RwSignal::new(platform::unix_millis());
    every(10_000, move || now.set(platform::unix_millis()));
    let day = Memo::new(move |_| daily::day(now.get()));
    let streak = live(move || t!("daily-streak", days = results::streak(day.get())));
    let next = live(move || {
        let minutes = (DAY_MILLIS - now.get() % DAY_MILLIS) / 60_000;
        t!("daily-next", hours = minutes / 60, minutes = minutes % 60)
    });
    view! {
        <section class="panel today" aria-label=t!("daily-title")>
            <div class="today-head">
                <div class="row-text"><h2>{t!("daily-title")}</h2><small>{t!("daily-lead")}</small></div>
                <span class="chip">{icon(icons::FLAME)}{streak}</span>
                <span class="chip">{icon(icons::CLOCK)}{next}</span>
            </div>
            <ul class="today-boards">{list(GAMES.iter().map(|card| board(card.chosen(), day)))}</ul>
        </section>
    }
    .into_any()
}

fn to_play(attempt: &Attempt) -> &'static str {
    match attempt {
        Attempt::Begun(_) => t!("daily-begun"),
        Attempt::GivenUp => t!("daily-given-up"),
        _ => t!("daily-not-played"),
    }
}

fn board(card: &'static Card, day: Memo<u32>) -> AnyView {
    let state = Memo::new(move |_| (day.get(), results::attempt(card.rules.name, day.get())));
    let ranked =
        flag(move || results::daily(card.rules.name, day.get()).iter().any(|result| card.is_ranked(result)));
    dynamic(move || {
        let about = |picture, line: String| {
            view! { {icon(picture)}<span class="row-text"><strong>{card.with_language((card.title)())}</strong><small>{line}</small></span> }.into_any()
        };
        let content = match state.get() {
            (day, Attempt::Done(outcome)) => view! {
                <a class="row-link done" href=format!("{}&table=daily", Route::Scores.for_game(card.rules.name))>
                    {about(icons::CHECK, card.daily_summary(&outcome, ranked.get()))}
                </a>
                <ShareButton card day outcome ranked look=Look::Icon />
            }
            .into_any(),
            (_, attempt) => view! {
                <button class="row-link" on:click=move |_| play(card)>
                    {about(card.icon, to_play(&attempt).into())}
                </button>
            }
            .into_any(),
        };
        view! { <li class="row" data-game=card.rules.game()>{content}</li> }.into_any()
    })
}
