//! The page that says what a daily board is. Nothing is spent until its button is pressed.

use markup::prelude::*;
use shared::route::Route;

use super::{Clock, board::Board};
use crate::{
    panels::{ScoreTable, TakingTurns},
    platform::calendar,
    session::{Card, GuideButton, ShareButton, daily_standing, onward, start_daily},
    store::{results::Attempt, sync},
    text::{format, t},
    ui::{Button, Look, Page, Panel, dynamic, icons, list, live, nothing},
};

/// A game's own name stands for the edition that the player has chosen.
#[component]
pub fn StartPage(card: &'static Card) -> View {
    // The board may have been played on another device since.
    sync::refresh();
    let today = Clock::start().today;
    let edition = move || if card.rules.name == card.rules.game() { card.chosen() } else { card };
    let board = Memo::new(move |_| Board::of(edition(), today.get()));
    view! {
        <Page title=t!("daily-board") class="narrow">
            <TakingTurns />
            {dynamic(move || {
                let board = board.get();
                untrack(|| about(board))
            })}
        </Page>
    }
}

fn about(board: Board) -> View {
    let Board { card, day, .. } = board;
    // Midnight may have passed since this was drawn, and Start must not lead to an unranked board.
    let is_new = board.attempt == Attempt::NotBegun;
    let start = move || start_daily(card, if is_new { calendar::today() } else { day });
    let again = move || view! { <Button label=t!("daily-play-unranked") on_press=start /> };
    let go = move |label: &'static str| {
        view! { <Button label icon=icons::PLAY look=Look::Primary on_press=start /> }
    };
    let guide = || view! { <GuideButton card /> };
    let (note, buttons) = match board.attempt {
        Attempt::NotBegun => (t!("daily-first-counts").into(), [go(t!("start")), guide()]),
        Attempt::Begun(_) => (t!("daily-waits").into(), [go(t!("home-continue")), guide()]),
        Attempt::GivenUp => (t!("daily-spent").into(), [onward(card, false), again()]),
        Attempt::Done(_) => (board.state(), [onward(card, false), again()]),
    };
    let note = if board.is_done() {
        let boards = move || Vec::from_iter(Board::of(card, day).shared());
        view! { <strong>{note}</strong><p role="status">{daily_standing(card, day)}</p><ShareButton day boards /> }
    } else {
        view! { <p>{(card.daily_lead)()}</p><strong>{note}</strong> }
    };
    let table = board.is_done().then(|| {
        view! {
            <Panel title=t!("daily-table")>
                <ScoreTable card query=live(move || format!("table=daily&day={day}")) rows=10 />
            </Panel>
        }
    });
    view! {
        <section class="panel daily-start">
            {board.cover()}
            <div><h2>{board.title()}</h2><p class="hint">{format::day(day)}</p></div>
            {note}
            <div class="buttons">{list(buttons)}</div>
        </section>
        {table.unwrap_or_else(nothing)}
        <Button label=t!("daily-calendar") icon=icons::CALENDAR look=Look::Quiet href=Route::Daily(None) />
    }
}
