//! What follows a game: the result panel after a win, and after a loss a look at the board.

use markup::prelude::*;
use shared::{
    game::Game,
    mines::{Mines, Phase},
};
use web_sys::KeyboardEvent;
use worker::{Reply, Request};

use super::{
    auto_flags, percent_cleared,
    restart::{is_reset_key, new_game, retry},
    state::MinesScreenState,
};
use crate::{
    platform::{
        self,
        events::{after, listen, spawn, watch},
        keys, solver,
    },
    session::{ADMIRE_MILLIS, ResultPanel},
    text::{format, t},
    ui::{Button, Dialog, flag, live, nothing, when},
};

pub fn ending(state: MinesScreenState, showing: RwSignal<bool>) -> View {
    let over = flag(move || state.game.is_over());
    watch(move || match over.get().then(|| state.game.with_untracked(Mines::phase)) {
        Some(Phase::Won) => after(ADMIRE_MILLIS, move || showing.set(true)),
        Some(_) => spawn(async move {
            let request =
                state.game.with(|game| Request::ReviewMines(game.position(), game.settings().mines()));
            if let Ok(Reply::Advice(advice)) = solver::ask(&request, &[]).await {
                state.advice.set(Some(advice));
            }
        }),
        None => {}
    });
    when(move || showing.get(), move || dialog(state, showing))
}

fn figures(game: &Mines) -> Vec<(&'static str, String)> {
    let outcome = game.outcome().unwrap_or_default();
    let (whole, done) = (game.rating().bbbv, game.cleared_bbbv());
    let time = (t!("time"), format::hundredths(outcome.millis));
    let bbbv = (t!("mines-bbbv"), if done == whole { whole.to_string() } else { format!("{done}/{whole}") });
    if !outcome.won {
        return vec![time, (t!("mines-cleared"), format::percent(percent_cleared(game))), bbbv];
    }
    let speed = game.bbbv_rate().map(format::two_decimals);
    let efficiency = game.efficiency().map(|percent| format::percent(percent as usize));
    vec![
        time,
        bbbv,
        (t!("mines-bbbv-rate"), format::or_dash(speed)),
        (t!("mines-efficiency"), format::or_dash(efficiency)),
    ]
}

/// The screen's keys are silent under a dialog, so the result's dialog hears the keys of Reset itself.
fn reset_by_key(state: MinesScreenState, event: &KeyboardEvent) {
    let key = keys::key(event);
    let is_typing = key != "F2" && platform::closest(event, "input").is_some();
    let is_covered = platform::find("dialog[open]:not(.bare)").is_some();
    let is_modified = event.ctrl_key() || event.meta_key() || event.alt_key();
    if is_reset_key(&key) && !(is_typing || is_covered || is_modified || event.repeat()) {
        event.prevent_default();
        new_game(state);
    }
}

fn dialog(state: MinesScreenState, showing: RwSignal<bool>) -> View {
    listen(&window(), "keydown", move |event: KeyboardEvent| reset_by_key(state, &event));
    let won = state.phase() == Phase::Won;
    let (title, buttons, note) = if won {
        let note = || view! { <p class="hint">{t!("mines-auto-flags-note")}</p> };
        (t!("mines-won-title"), nothing(), when(move || auto_flags::are_on(state.game), note))
    } else {
        let review = live(move || state.explained().unwrap_or_default());
        let again = view! { <Button label=t!("mines-retry-unranked") on_press=move || retry(state) /> };
        (t!("mines-lost-title"), again, view! { <p class="hint">{review}</p> })
    };
    view! {
        <Dialog title=t!("result") class="bare" on_close=move || showing.set(false)>
            <ResultPanel session=*state.game title figures=state.game.with(figures) on_again=move || new_game(state) buttons>
                {note}
            </ResultPanel>
        </Dialog>
    }
}
