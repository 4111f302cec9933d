//! Today's boards, which lead the home page.

use markup::prelude::*;
use shared::route::Route;

use super::{Clock, board::Board};
use crate::{
    games::GAMES,
    platform::site,
    session::Card,
    store::results::{self, Attempt},
    text::t,
    ui::{dynamic, icon, icons, list, live},
};

#[component]
pub fn Today() -> View {
    let today = Clock::start().today;
    let streak = live(move || t!("daily-streak", days = results::streaks(today.get()).current));
    view! {
        <section class="today" aria-label=t!("daily-title")>
            <div class="today-head">
                <h2>{t!("daily-title")}</h2>
                <a class="chip" href=site::href(Route::Daily(None))>{icon(icons::FLAME)}{streak}</a>
            </div>
            <ul class="today-boards">{list(GAMES.iter().map(|card| tile(card, today)))}</ul>
        </section>
    }
}

fn tile(card: &'static Card, today: Memo<u32>) -> View {
    let board = Memo::new(move |_| Board::of(card.chosen(), today.get()));
    dynamic(move || {
        let board = board.get();
        let (picture, words, href) = match &board.attempt {
            Attempt::NotBegun => (icons::PLAY, t!("daily-play").into(), card.daily_path()),
            Attempt::Begun(id) => (icons::PLAY, board.state(), board.card.play_path(id)),
            Attempt::GivenUp => (icons::RESTART, board.state(), card.daily_path()),
            Attempt::Done(_) => (icons::CHECK, board.state(), card.daily_path()),
        };
        view! {
            <li data-game=card.rules.name>
                <a class=if board.is_done() { "today-board done" } else { "today-board" } href=site::href(href)>
                    {board.cover()}
                    <span class="row-text"><strong>{board.title()}</strong><small>{icon(picture)}{words}</small></span>
                </a>
            </li>
        }
    })
}
