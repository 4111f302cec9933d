//! The ways from one game to the next.

use shared::{mines::Mines, record::Origin};

use super::state::MinesScreenState;
use crate::{
    session::NewGame,
    text::t,
    ui::{Question, confirm},
};

pub fn is_reset_key(key: &str) -> bool {
    matches!(key, "n" | "N" | "F2")
}

/// A new game, after a question if this one took effort. A bare opening took none: speed players drop many.
pub fn reset(state: MinesScreenState) {
    if !state.game.with_untracked(Mines::is_past_opening) {
        return new_game(state);
    }
    let detail =
        if state.game.is_daily() { t!("mines-reset-daily-detail") } else { t!("mines-reset-detail") }.into();
    confirm(
        Question { title: t!("mines-reset-ask"), detail, yes: t!("mines-reset"), dangerous: true },
        move || new_game(state),
    );
}

pub fn new_game(state: MinesScreenState) {
    let settings = state.settings();
    let fresh = NewGame::fresh(settings.starting_at(None).unwrap_or(settings).to_string(), None);
    state.game.replace_with(fresh);
}

/// The same board again, unranked.
pub fn retry(state: MinesScreenState) {
    let (settings, seed) = state.game.peek(|play| (play.rematch(), play.record().seed));
    state.game.replace_with(NewGame { settings, picture: None, seed, origin: Origin::Retry });
}
