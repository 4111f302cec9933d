//! Flags that place themselves where a number leaves no choice. They count as help.

use markup::prelude::*;
use shared::{
    game::Game,
    mines::{Mines, Move},
    record::Action,
};

use crate::{
    platform::{events::watch, settings::Setting},
    session::Playing,
    text::t,
    ui::Switch,
};

const AUTO_FLAGS: Setting = Setting::switch("mines-auto-flags", false);

pub fn switch() -> View {
    view! { <Switch label=t!("mines-auto-flags") hint=t!("mines-auto-flags-hint") setting=AUTO_FLAGS /> }
}

/// Tracked.
pub fn are_on(game: Playing<Mines>) -> bool {
    AUTO_FLAGS.is_on() && !game.is_contested()
}

/// Looks for flags to place whenever cells have been uncovered, so one that the player takes away stays away until then.
pub fn start(game: Playing<Mines>) {
    let uncovered = Memo::new(move |_| game.with(Mines::uncovered));
    watch(move || {
        if uncovered.get() == 0
            || !are_on(game)
            || game.is_paused()
            || !game.with_untracked(Mines::clock_runs)
        {
            return;
        }
        let help = (!game.peek(|play| play.had_help())).then_some(Action::Hint);
        let flags = game
            .with_untracked(Mines::forced_flags)
            .into_iter()
            .map(|cell| Action::Move(Move::Flag(cell).to_string()));
        help.into_iter().chain(flags).for_each(|action| _ = untrack(|| game.push_with_last(action)));
    });
}
