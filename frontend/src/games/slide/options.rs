//! The game's menu: Restart, the difficulties and the numbers.

use markup::prelude::*;
use shared::slide::{Size, Slide};

use super::{NUMBERS, SIZE, countdown, lobby::PICTURE_LIST, size_name};
use crate::{
    session::{NewGame, Playing},
    text::t,
    ui::{Button, Dialog, Look, Question, Switch, confirm, flag, icons, list},
};

/// A new shuffle of the same picture.
pub(super) fn reshuffle(game: Playing<Slide>, size: Size) {
    SIZE.set(&size.to_string());
    countdown::skip_next();
    game.replace_with(NewGame::fresh(size.to_string(), game.picture()));
}

/// Asks first, unless there is no move to lose.
fn restart(game: Playing<Slide>, size: Size) {
    let detail = match game.with_untracked(Slide::moves) {
        _ if game.is_daily() => t!("slide-restart-daily").into(),
        0 => return reshuffle(game, size),
        moves => t!("slide-restart-detail", moves = moves),
    };
    let question =
        Question { title: t!("slide-restart-ask"), detail, yes: t!("slide-restart-yes"), dangerous: true };
    confirm(question, move || reshuffle(game, size));
}

pub(super) fn numbers_switch() -> View {
    view! { <Switch label=t!("slide-numbers") hint=t!("slide-numbers-hint") setting=NUMBERS /> }
}

/// Buttons rather than radios: arrowing through those would reshuffle at each step.
pub(super) fn sizes(chosen: Signal<Size>, on_choose: Callback<Size>) -> View {
    let button = |size: Size| {
        let choose = move || on_choose.run(size);
        view! { <Button label=size_name(size) on_press=choose pressed=flag(move || chosen.get() == size) /> }
    };
    view! { <div class="slide-sizes" role="group" aria-label=t!("slide-difficulty")>{list(Size::ALL.map(button))}</div> }
}

pub(super) fn options(game: Playing<Slide>, open: RwSignal<bool>) -> View {
    let size = game.with_untracked(Slide::size);
    view! {
        <Dialog title=t!("slide-options-title") on_close=move || open.set(false)>
            {numbers_switch()}
            {sizes(Signal::stored(size), Callback::new(move |size| restart(game, size)))}
            <p class="hint">{t!("slide-reshuffles")}</p>
            <div class="buttons">
                <Button label=t!("slide-other-picture") icon=icons::PICTURE href=PICTURE_LIST />
                <Button label=t!("slide-restart") icon=icons::RESTART look=Look::Primary on_press=move || restart(game, size) />
            </div>
        </Dialog>
    }
}
