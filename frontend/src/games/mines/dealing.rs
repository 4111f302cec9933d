//! Has the worker lay the mines after the first reveal, and lets the player choose when it cannot.

use markup::prelude::*;
use shared::{
    game::Game,
    mines::{Mines, Move, Phase},
    record::Action,
    route::Route,
};
use worker::{Reply, Request};

use super::state::MinesScreenState;
use crate::{
    platform::{
        events::{after, spawn, watch},
        solver,
        sound::{self, Sound},
    },
    session::NewGame,
    text::t,
    ui::{self, Button, Dialog, Look},
};

/// Most boards are dealt sooner than this, and a sign of waiting would only flicker.
const NOTICEABLE_MILLIS: u32 = 150;

pub fn dealer(state: MinesScreenState) -> View {
    let game = state.game;
    let no_board = RwSignal::new(false);
    spawn(async { _ = solver::ask(&Request::Start, &[]).await });
    watch(move || {
        let due = game
            .with(|game| game.phase() == Phase::Dealing && matches!(game.last_move(), Some(Move::Reveal(_))));
        state.dealing.set_value(due);
        if due {
            spawn(deal(state, no_board));
        }
    });
    ui::when(move || no_board.get(), move || choice(state, no_board))
}

/// Lies over the board while a slow deal is under way.
pub fn spinner(state: MinesScreenState) -> View {
    ui::when(
        move || state.waiting.get(),
        || view! { <div class="mines-dealing"><span class="spinner"></span></div> },
    )
}

async fn deal(state: MinesScreenState, no_board: RwSignal<bool>) {
    let game = state.game;
    let seed = game.peek(|play| play.record().seed);
    after(NOTICEABLE_MILLIS, move || state.waiting.set(state.dealing.get_value()));
    let answer = solver::ask(&Request::DealMines(game.with(Mines::rematch), seed), &[]).await;
    state.dealing.set_value(false);
    state.waiting.set(false);
    match answer {
        Err(solver::NoSolver) => state.refusal.set(t!("game-no-solver").into()),
        Ok(Reply::Minefield(deal)) => {
            _ = game.push(Action::Deal(deal.to_string()));
            ui::announce(&t!("mines-opened", cells = game.with(Mines::uncovered)));
            if game.is_over() {
                sound::play(Sound::Win);
            } else if document().hidden() {
                game.pause();
            }
        }
        Ok(_) => no_board.set(true),
    }
}

fn choice(state: MinesScreenState, no_board: RwSignal<bool>) -> View {
    let close = move || no_board.set(false);
    let random = move || {
        state.game.replace_with(NewGame::fresh(state.settings().with_no_guess(false).to_string(), None))
    };
    view! {
        <Dialog title=t!("mines-no-board") on_close=close>
            <p>{t!("mines-no-board-detail")}</p>
            <div class="buttons">
                <Button label=t!("mines-change-board") href=Route::GamePage("mines", "custom") />
                <Button label=t!("mines-another-cell") on_press=close />
                <Button label=t!("mines-play-random") look=Look::Primary on_press=random autofocus=true />
            </div>
        </Dialog>
    }
}
