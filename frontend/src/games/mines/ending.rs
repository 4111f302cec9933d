//! What follows a game: the result panel after a win, and after a loss a look at the board.

use leptos::prelude::*;
use shared::{
    game::Game,
    mines::{
        Mines, Phase,
        question::{self, Advice},
    },
};

use super::{
    advice, percent_cleared,
    screen::{new_game, retry},
    table::Table,
    text,
};
use crate::{
    platform::{
        events::{after, spawn, watch},
        solver,
    },
    session::{ADMIRE_MILLIS, ResultPanel},
    text::format,
    ui::{Button, Dialog, flag, live, nothing, when},
};

pub fn ending(table: Table, showing: RwSignal<bool>) -> AnyView {
    let over = flag(move || table.game.is_over());
    watch(move || match over.get().then(|| table.game.with_untracked(Mines::phase)) {
        Some(Phase::Won) => after(ADMIRE_MILLIS, move || showing.set(true)),
        Some(_) => spawn(async move {
            let answer = solver::ask(Mines::NAME, &table.game.with(question::review), &[]).await;
            table.advice.set(answer.ok().map(|answer| Advice::read(&answer)));
        }),
        None => {}
    });
    when(move || showing.get(), move || dialog(table, showing))
}

fn figures(game: &Mines) -> Vec<(&'static str, String)> {
    let outcome = game.outcome().unwrap_or_default();
    let (whole, done) = (game.rating().bbbv as u32, game.cleared_bbbv() as u32);
    let time = (text::TIME, format::hundredths(outcome.millis));
    let bbbv = (text::BBBV, if done == whole { whole.to_string() } else { format!("{done}/{whole}") });
    if !outcome.won {
        return vec![time, (text::CLEARED, format!("{}%", percent_cleared(game))), bbbv];
    }
    let rounded = |top: u32, bottom: u32| (top + bottom / 2).checked_div(bottom);
    let speed =
        rounded(done * 100_000, outcome.millis).map(|speed| format!("{}.{:02}", speed / 100, speed % 100));
    let efficiency = rounded(done * 100, outcome.moves).map(|percent| format!("{percent}%"));
    vec![
        time,
        bbbv,
        (text::BBBV_RATE, format::or_dash(speed)),
        (text::EFFICIENCY, format::or_dash(efficiency)),
    ]
}

fn dialog(table: Table, showing: RwSignal<bool>) -> AnyView {
    let won = table.phase() == Phase::Won;
    let (title, buttons, note) = if won {
        (text::WON_TITLE, nothing(), nothing())
    } else {
        let review = live(move || table.game.with(|game| advice::loss(game, table.advice.read().as_ref())));
        let again = view! { <Button label=text::RETRY_UNRANKED on_press=move || retry(table) /> }.into_any();
        (text::LOST_TITLE, again, view! { <p class="hint">{review}</p> }.into_any())
    };
    view! {
        <Dialog title=text::RESULT class="bare" on_close=move || showing.set(false)>
            <ResultPanel session=*table.game title figures=table.game.with(figures) on_again=move || new_game(table) buttons>
                {note}
            </ResultPanel>
        </Dialog>
    }
    .into_any()
}
