//! What follows a finished level, and the end of a run.

use leptos::prelude::*;
use shared::swap::{Move, Phase, Swap};

use super::{CARD, board::Hand, screen::start_over, text};
use crate::{
    platform::{
        self,
        events::{after, watch},
    },
    session::{ADMIRE_MILLIS, ResultPanel},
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
        let stop =
            view! { <Button label=text::STOP on_press=move || _ = game.apply(&Move::Stop) /> }.into_any();
        let go_on = move || {
            _ = game.apply(&Move::Next);
            platform::focus_soon(".urged button");
        };
        view! {
            <ResultPanel
                session=*game
                title=text::LEVEL_DONE
                picture=face.whole("result-picture")
                again_label=text::go_on(side)
                on_again=go_on
                buttons=stop
            />
        }
        .into_any()
    } else {
        let title = match next_side {
            _ if !solved => text::OUT_OF_POINTS,
            Some(_) => text::STOPPED,
            None if level == 0 => text::LEVEL_DONE,
            None => text::ALL_DONE,
        };
        let note = if solved {
            nothing()
        } else {
            let cause = text::out_of_points(game.with(Swap::score));
            view! { <p class="hint">{cause}" "{if banked { text::RUN_STANDS } else { "" }}</p> }.into_any()
        };
        let other = view! { <Button label=text::OTHER_PICTURE href=CARD.path() /> }.into_any();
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
    view! { <Dialog title=text::RESULT class="bare" on_close=move || showing.set(false)>{panel}</Dialog> }
        .into_any()
}
