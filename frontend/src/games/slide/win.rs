//! The win screen, with the player's moves beside the solver's.

use markup::prelude::*;
use shared::slide::Slide;
use web_sys::MouseEvent;

use super::{hand::Hand, lobby::PICTURE_LIST, options::reshuffle, solving, wording};
use crate::{
    platform::{
        self,
        events::{after, listen, on_keys, spawn, watch},
        router,
    },
    session::{ADMIRE_MILLIS, ResultPanel, beside_board},
    text::t,
    ui::{Button, Live, SETTLE_MILLIS, flag, icons, live, when},
};

/// How long the last tile takes to drop in.
const DROP_MILLIS: u32 = 350;

pub(super) fn win(hand: Hand) -> View {
    let won = flag(move || hand.game.is_over());
    let (showing, comparison) = (RwSignal::new(false), RwSignal::new(t!("slide-thinking").to_owned()));
    watch(move || {
        if won.get() {
            let (shuffle, moves) = hand.game.with_untracked(|game| (game.shuffle().cloned(), game.moves()));
            let had_help = hand.game.peek(|play| play.had_help());
            after(DROP_MILLIS + ADMIRE_MILLIS, move || showing.set(true));
            spawn(async move {
                let Some(shuffle) = shuffle else { return };
                let plan = solving::solve(&shuffle, solving::COMPARISON).await.ok();
                let compared = plan.and_then(|plan| {
                    Some(wording::comparison(
                        moves,
                        plan.rest(&shuffle)?.len() as u32,
                        plan.is_shortest(),
                        had_help,
                    ))
                });
                comparison.set(compared.unwrap_or_else(|| t!("slide-no-comparison").into()));
            });
        }
    });
    when(move || showing.get(), move || panel(hand, live(move || comparison.get())))
}

fn panel(Hand { game, .. }: Hand, comparison: Live) -> View {
    let leave = || router::go(PICTURE_LIST);
    on_keys(move |key, _| (key == "Escape").then(leave).is_some());
    let (opened, pressed) = (platform::steady_millis(), StoredValue::new(false));
    // A click anywhere leaves too, unless it is meant for something, was on its way to the board, or a gift is being looked at.
    let is_plain = move |event: &MouseEvent| {
        !game.is_gift() && platform::closest(event, "a, button, form, input, .result-name, dialog").is_none()
    };
    listen(&window(), "pointerdown", move |event: MouseEvent| {
        pressed.set_value(is_plain(&event) && platform::steady_millis() - opened > SETTLE_MILLIS);
    });
    listen(&window(), "click", move |event: MouseEvent| {
        if pressed.get_value() && is_plain(&event) {
            leave();
        }
    });
    let size = game.with(Slide::size);
    let pictures = view! { <Button label=t!("slide-other-picture") icon=icons::PICTURE href=PICTURE_LIST /> };
    beside_board(view! {
        <ResultPanel session=*game title=t!("slide-won") on_again=move || reshuffle(game, size) buttons=pictures>
            <p class="slide-comparison" role="status">{comparison}</p>
        </ResultPanel>
    })
}
