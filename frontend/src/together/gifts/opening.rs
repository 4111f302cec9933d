//! A gift as whoever got its link sees it: the scrambled photo, and one button.

use std::sync::Arc;

use markup::prelude::*;
use shared::{
    api::Gift,
    record::{Id, Record},
};

use super::{scrambled_address, sent_by};
use crate::{
    platform::{self, router},
    session::{Card, save_new},
    store::{self, SavedGame, account, challenges, sync},
    text::t,
    together::{board_name, requests::Errand},
    ui::{Button, Look, icons},
};

fn own_game(card: &Card, board: &Record) -> Option<Arc<SavedGame>> {
    let mut games = store::open_games().into_iter().chain(store::with_result(card.rules.name));
    games.find(|game| game.record.origin == board.origin && account::may_continue(game))
}

/// Starts the puzzle, or leads to the game that whoever is playing has on it.
pub fn play_button(card: &'static Card, board: Record, label: &'static str, look: Look) -> View {
    if let Some(game) = own_game(card, &board) {
        let label = if game.outcome.is_some() { t!("gift-see-again") } else { t!("home-continue") };
        return view! { <Button label icon=icons::PLAY look href=card.play_path(game.id()) /> };
    }
    let errand = Errand::new();
    let play = move || {
        let board = board.clone();
        errand.run(async move {
            challenges::fetch(&board.id).await?;
            let record = Record { id: Id::from_bytes(platform::random_bytes()), ..board };
            if save_new(card, &record) {
                sync::soon();
                router::go(&card.play_path(&record.id));
            }
            Ok(())
        });
    };
    view! { <Button label icon=icons::PLAY look on_press=play /> }
}

pub fn view(card: &'static Card, Gift { id, name, board, .. }: Gift) -> View {
    let is_solved = own_game(card, &board).is_some_and(|game| game.outcome.is_some());
    view! {
        <section class="panel result gift" data-game=card.rules.game()>
            <img class="gift-scrambled" src=scrambled_address(&id) alt=t!("gift-scrambled") />
            <h2>{sent_by(&name)}</h2>
            <p class="hint">{board_name(card, &board.settings)}</p>
            {play_button(card, board, t!("home-play"), Look::Primary)}
            <p class="hint">{if is_solved { t!("gift-sender-sees") } else { t!("gift-invitation") }}</p>
        </section>
    }
}
