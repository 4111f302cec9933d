//! One day of the calendar: its boards, and their tables.

use markup::prelude::*;
use shared::route::Route;

use super::board::{Board, share_day};
use crate::{
    games::{self, GAMES},
    panels::ScoreTable,
    session::start_daily,
    store::results::Attempt,
    text::{format, t},
    ui::{Button, Choice, Look, Panel, dynamic, icon, icons, keyed, list, live},
};

const TABLE_ROWS: usize = 10;

pub(super) fn day_panel(day: Memo<u32>, today: Memo<u32>) -> View {
    let boards = Memo::new(move |_| Board::all(day.get()));
    let rows = move || list(boards.get().iter().map(|board| row(board, board.day == today.get())));
    let game = RwSignal::new(0);
    let table = move |game: u32| {
        let card = GAMES[game as usize].chosen();
        let query = live(move || format!("table=daily&day={}", day.get()));
        let all = move |_| {
            let href = format!("{}&{}", Route::Scores.for_game(card.rules.name), query.get());
            view! { <Button label=t!("table-all") icon=icons::TROPHY look=Look::Quiet href /> }
        };
        view! { <ScoreTable card query rows=TABLE_ROWS />{keyed(move || Some(day.get()), all)} }
    };
    view! {
        <div class="stack">
            <Panel>
                <h2>{live(move || format::day(day.get()))}</h2>
                <ul class="rows daily-rows">{dynamic(rows)}</ul>
                {keyed(move || Some(day.get()), share_day)}
            </Panel>
            <Panel title=t!("daily-tables")>
                <Choice
                    label=t!("game")
                    options=games::short_titles()
                    chosen=game
                    on_choose=move |index| game.set(index)
                />
                {keyed(move || Some(game.get() as u32), table)}
            </Panel>
        </div>
    }
}

fn row(board: &Board, is_today: bool) -> View {
    let &Board { card, day, .. } = board;
    let play = move || start_daily(card, day);
    let button = match &board.attempt {
        Attempt::Done(result) => {
            view! { <Button label=t!("replay") look=Look::Quiet href=Route::Replay(result.id.clone()) /> }
        }
        Attempt::Begun(_) => {
            view! { <Button label=t!("home-continue") look=Look::Primary on_press=play /> }
        }
        Attempt::NotBegun if is_today => {
            view! { <Button label=t!("home-play") look=Look::Primary href=card.daily_path() /> }
        }
        _ => view! { <Button label=t!("daily-play-unranked") look=Look::Quiet on_press=play /> },
    };
    let state = if board.attempt == Attempt::NotBegun && !is_today {
        t!("daily-missed").into()
    } else {
        board.state()
    };
    view! {
        <li class=if board.is_done() { "row done" } else { "row" } data-game=card.rules.game()>
            {icon(if board.is_done() { icons::CHECK } else { card.icon })}
            <span class="row-text"><strong>{board.title()}</strong><small>{state}</small></span>
            {button}
        </li>
    }
}
