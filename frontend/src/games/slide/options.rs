//! The game's menu: Restart, the difficulties and the numbers.

use leptos::prelude::*;
use shared::slide::{Size, Slide};

use super::{NUMBERS, SIZE, countdown, lobby::PICTURE_LIST, text};
use crate::{
    session::{NewGame, Playing},
    ui::{Button, Dialog, Look, Switch, flag, icons, list},
};

/// A new shuffle of the same picture.
pub(super) fn reshuffle(game: Playing<Slide>, size: Size) {
    countdown::skip_next();
    game.replace_with(NewGame::fresh(size.to_string(), game.picture()));
}

pub(super) fn numbers_switch() -> AnyView {
    view! { <Switch label=text::NUMBERS hint=text::NUMBERS_HINT setting=NUMBERS /> }.into_any()
}

/// Buttons rather than radios: arrowing through those would reshuffle at each step. The choice is remembered.
pub(super) fn sizes(chosen: Signal<Size>, on_choose: Callback<Size>) -> AnyView {
    let button = |size: Size| {
        let choose = move || {
            SIZE.set(&size.to_string());
            on_choose.run(size);
        };
        view! { <Button label=text::size(size) on_press=choose pressed=flag(move || chosen.get() == size) /> }
            .into_any()
    };
    view! { <div class="slide-sizes" role="group" aria-label=text::DIFFICULTY>{list(Size::ALL.map(button))}</div> }.into_any()
}

pub(super) fn options(game: Playing<Slide>, open: RwSignal<bool>) -> AnyView {
    let size = game.with_untracked(Slide::size);
    view! {
        <Dialog title=text::OPTIONS on_close=move || open.set(false)>
            {numbers_switch()}
            {sizes(Signal::stored(size), Callback::new(move |size| reshuffle(game, size)))}
            <p class="hint">{text::RESHUFFLES}</p>
            <div class="buttons">
                <Button label=text::OTHER_PICTURE icon=icons::PICTURE href=PICTURE_LIST />
                <Button label=text::RESTART icon=icons::RESTART look=Look::Primary on_press=move || reshuffle(game, size) />
            </div>
        </Dialog>
    }
    .into_any()
}
