//! Has the worker lay the mines after the first reveal, and lets the player choose when it cannot.

use leptos::prelude::*;
use shared::{
    game::Game,
    mines::{Mines, Move, Phase, question},
    record::Action,
};

use super::{table::Table, text};
use crate::{
    platform::{
        events::{spawn, watch},
        solver,
        sound::{self, Sound},
    },
    session::NewGame,
    ui::{self, Button, Dialog, Look},
};

pub fn dealer(table: Table) -> AnyView {
    let game = table.game;
    let no_board = RwSignal::new(false);
    // Any question starts the worker, so that the first reveal does not wait for its code.
    spawn(async move { _ = solver::ask(Mines::NAME, &game.with(question::review), &[]).await });
    watch(move || {
        let due = game
            .with(|game| game.phase() == Phase::Dealing && matches!(game.last_move(), Some(Move::Reveal(_))));
        table.dealing.set_value(due);
        if due {
            spawn(deal(table, no_board));
        }
    });
    ui::when(move || no_board.get(), move || choice(table, no_board))
}

async fn deal(table: Table, no_board: RwSignal<bool>) {
    let game = table.game;
    let seed = game.peek(|play| play.record().seed);
    let answer = solver::ask(Mines::NAME, &game.with(|game| question::deal(game, seed)), &[]).await;
    table.dealing.set_value(false);
    match answer {
        Err(problem) => table.refusal.set(problem.into()),
        Ok(deal) if deal.is_empty() => no_board.set(true),
        Ok(deal) => {
            _ = game.push(Action::Deal(deal));
            ui::announce(&text::opened(game.with(Mines::uncovered)));
            if game.is_over() {
                sound::play(Sound::Win);
            } else if document().hidden() {
                game.pause();
            }
        }
    }
}

fn choice(table: Table, no_board: RwSignal<bool>) -> AnyView {
    let close = move || no_board.set(false);
    let random = move || {
        table.game.replace_with(NewGame::fresh(table.settings().with_no_guess(false).to_string(), None))
    };
    view! {
        <Dialog title=text::NO_BOARD on_close=close>
            <p>{text::NO_BOARD_DETAIL}</p>
            <div class="buttons">
                <Button label=text::CHANGE_BOARD href="/mines/custom" />
                <Button label=text::ANOTHER_CELL on_press=close />
                <Button label=text::PLAY_RANDOM look=Look::Primary on_press=random autofocus=true />
            </div>
        </Dialog>
    }
    .into_any()
}
