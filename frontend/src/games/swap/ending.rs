//! What follows a finished level, and the end of a run.

use leptos::prelude::*;
use shared::swap::{Move, Phase, Swap};

use super::{CARD, board::Hand, grid, screen::start_over};
use crate::{
    platform::{
        self,
        events::{after, watch},
    },
    session::{ADMIRE_MILLIS, ResultPanel},
    text::t,
    ui::{Button, Dialog, flag, keyed, nothing},
};

pub(super) fn ending(hand: Hand, showing: RwSignal<bool>) -> AnyView {
    let phase = Memo::new(move |_| hand.game.with(|game| game.phase()));
    let ended = flag(move || matches!(phase.get(), Phase::LevelDone | Phase::Over));
    watch(move || {
        showing.set(false);
        if ended.get() {
            hand.zoom.set_scale(1.0);
            after(ADMIRE_MILLIS, move || showing.set(true));
        }
    });
    keyed(move || (ended.get() && showing.get()).then(|| phase.get() as u32), move |_| dialog(hand, showing))
}

fn dialog(Hand { game, face, .. }: Hand, showing: RwSignal<bool>) -> AnyView {
    let (phase, solved, levels, level, banked) = game.with(|game| {
        let banked = shared::game::Game::outcome(game).is_some_and(|outcome| outcome.won);
        (game.phase(), game.order().is_solved(), game.mode().levels(), game.level(), banked)
    });
    let next_side = levels.get(level + 1).copied();
    let panel = if let (Phase::LevelDone, Some(side)) = (phase, next_side) {
        let stop = view! { <Button label=t!("swap-stop") on_press=move || _ = game.apply(&Move::Stop) /> }
            .into_any();
        let go_on = move || {
            _ = game.apply(&Move::Next);
            platform::focus_soon(".urged button");
        };
        view! {
            <ResultPanel
                session=*game
                title=t!("swap-level-done")
                picture=face.whole("result-picture")
                again_label=t!("swap-go-on", size = grid(side.into()))
                on_again=go_on
                buttons=stop
            />
        }
        .into_any()
    } else {
        let title = match next_side {
            _ if !solved => t!("swap-out-of-points"),
            Some(_) => t!("swap-stopped"),
            None if level == 0 => t!("swap-level-done"),
            None => t!("swap-all-done"),
        };
        let note = if solved {
            nothing()
        } else {
            let cause = t!("swap-score-fell", score = game.with(Swap::score));
            view! { <p class="hint">{cause}" "{if banked { t!("swap-run-stands") } else { "" }}</p> }
                .into_any()
        };
        let other = view! { <Button label=t!("swap-other-picture") href=CARD.path() /> }.into_any();
        view! {
            <ResultPanel
                session=*game
                title
                picture=face.whole("result-picture")
                on_again=move || start_over(game)
                buttons=other
                celebrate=solved && next_side.is_none()
            >
                {note}
            </ResultPanel>
        }
        .into_any()
    };
    view! { <Dialog title=t!("result") class="bare" on_close=move || showing.set(false)>{panel}</Dialog> }
        .into_any()
}
