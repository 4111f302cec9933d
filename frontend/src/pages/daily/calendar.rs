//! The calendar: what was done on each day. The day that it shows is in its address.

use markup::prelude::*;
use shared::{daily, route::Route};
use web_sys::MouseEvent;

use super::{Clock, board::share_day, day::day_panel};
use crate::{
    games::GAMES,
    panels::TakingTurns,
    platform::{self, calendar::day_of_month, motion, router, site},
    session::Card,
    store::{results, sync},
    text::{format, t},
    ui::{self, Button, Look, Page, Panel, dynamic, flag, icon, icons, keyed, list, live},
};

const WEEK: u32 = 7;

/// Each finished board's day, and the name of its game.
type Finished = Memo<Vec<(u32, String)>>;

fn finished() -> Finished {
    Memo::new(|_| results::dailies().into_iter().map(|(played, result)| (played.day, result.game)).collect())
}

fn address(day: u32) -> String {
    format!("{}?day={day}", Route::Daily(None))
}

fn first_of_month(day: u32) -> u32 {
    day + 1 - day_of_month(day)
}

/// A day's number, over a mark for each game that is filled if its board was finished.
fn cell(day: u32, finished: Finished, shown: Memo<u32>) -> View {
    let done = Memo::new(move |_| {
        let finished = finished.read();
        let is_done = |card: &&'static Card| {
            finished.iter().any(|(its_day, game)| *its_day == day && card.edition_named(game).is_some())
        };
        GAMES.iter().map(is_done).collect::<Vec<_>>()
    });
    let label = live(move || {
        let titles =
            GAMES.iter().zip(done.get()).filter(|(_, done)| *done).map(|(card, _)| (card.title)().into());
        let titles: Vec<String> = titles.collect();
        t!("daily-cell", date = format::day(day), boards = titles.len(), games = format::list(&titles))
    });
    let marks = dynamic(move || {
        list(GAMES.iter().zip(done.get()).map(|(card, done)| {
            view! { <i class=if done { "done" } else { "" } data-game=card.rules.name></i> }
        }))
    });
    let current = live(move || (shown.get() == day).to_string());
    view! {
        <a href=site::href(address(day)) aria-label=label aria-current=current data-day=day.to_string()>
            {day_of_month(day).to_string()}<span>{marks}</span>
        </a>
    }
}

/// The names of seven days in a row.
fn weekdays(first: u32) -> View {
    list((first..first + WEEK).map(|day| view! { <small aria-hidden="true">{format::weekday(day)}</small> }))
}

fn month(first: u32, today: u32, finished: Finished, shown: Memo<u32>) -> View {
    let monday = daily::monday(daily::week(first));
    let cells = (monday..first_of_month(first + 31)).map(|day| match day {
        _ if day < first => view! { <b></b> },
        _ if day > today => view! { <b>{day_of_month(day).to_string()}</b> },
        _ => cell(day, finished, shown),
    });
    // Back leaves the calendar, and does not go through the days that were looked at.
    let choose = |event: MouseEvent| {
        if let Some(day) =
            platform::number_around(&event, "data-day").filter(|_| router::is_plain_click(&event))
        {
            event.prevent_default();
            router::replace(&address(day));
            // On a phone the day's boards are below the calendar.
            platform::find(".daily-rows").inspect(motion::reveal);
        }
    };
    view! { <div class="calendar" on:click=choose>{weekdays(monday)}{list(cells)}</div> }
}

fn next_boards(clock: Clock) -> View {
    let left = move || clock.minutes_left.get();
    let words = live(move || t!("daily-next", hours = left() / 60, minutes = left() % 60));
    view! { <p class="hint daily-next">{icon(icons::CLOCK)}{words}</p> }
}

#[component]
pub fn CalendarPage() -> View {
    sync::refresh();
    let (clock, finished) = (Clock::start(), finished());
    let today = clock.today;
    let shown = Memo::new(move |_| {
        router::query("day").and_then(|day| day.parse().ok()).unwrap_or(u32::MAX).min(today.get())
    });
    let first = Memo::new(move |_| first_of_month(shown.get()));
    let figures = move || {
        let streaks = results::streaks(today.get());
        ui::figures(vec![
            (t!("daily-current-streak"), format::number(streaks.current)),
            (t!("daily-longest-streak"), format::number(streaks.longest)),
        ])
    };
    let earlier = move || router::replace(&address(first.get_untracked().saturating_sub(1)));
    let later = move || router::replace(&address(first_of_month(first.get_untracked() + 31)));
    let is_this_month = flag(move || first.get() == first_of_month(today.get()));
    view! {
        <Page title=t!("daily-boards") back="/">
            <TakingTurns />
            <div class="daily-page">
                <Panel>
                    {dynamic(figures)}
                    <div class="calendar-head">
                        <Button label=t!("daily-earlier-month") icon=icons::BACK look=Look::Icon on_press=earlier />
                        <h2 aria-live="polite">{live(move || format::month(first.get()))}</h2>
                        <Button label=t!("daily-later-month") icon=icons::FORWARD look=Look::Icon on_press=later disabled=is_this_month />
                    </div>
                    {dynamic(move || month(first.get(), today.get(), finished, shown))}
                    {next_boards(clock)}
                </Panel>
                {day_panel(shown, today)}
            </div>
        </Page>
    }
}

/// The last seven days, for the home page.
#[component]
pub fn Week() -> View {
    let (clock, finished) = (Clock::start(), finished());
    let days = move |today: u32| {
        let first = today.saturating_sub(WEEK - 1);
        view! {
            <div class="calendar">{weekdays(first)}{list((first..=today).map(|day| cell(day, finished, clock.today)))}</div>
            {next_boards(clock)}
            <div class="buttons">
                <Button label=t!("daily-calendar") icon=icons::CALENDAR href=Route::Daily(None) />
                {share_day(today)}
            </div>
        }
    };
    view! { <Panel title=t!("daily-week")>{keyed(move || Some(clock.today.get()), days)}</Panel> }
}
