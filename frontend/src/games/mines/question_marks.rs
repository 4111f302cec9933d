//! Question marks on covered cells. They are the player's notes, so no record holds them.

use markup::prelude::*;
use shared::{mines::Cell, record::Id};

use crate::{
    platform::{settings::Setting, storage},
    store,
    text::t,
    ui::Switch,
};

pub const QUESTION_MARKS: Setting = Setting::switch("mines-question-marks", false);
/// With a game's id after it, the key of that game's marked cells.
const PREFIX: &str = "question-marks:";

pub fn switch() -> View {
    view! { <Switch label=t!("mines-question-marks") hint=t!("mines-question-marks-hint") setting=QUESTION_MARKS /> }
}

pub fn kept(game: &Id) -> Vec<Cell> {
    let text = storage::get(&[PREFIX, game.as_str()].concat()).unwrap_or_default();
    text.split(' ').filter_map(|cell| cell.parse().ok()).collect()
}

/// Also forgets the marks of games that are over or gone.
pub fn keep(game: &Id, cells: &[Cell]) {
    let text: String = cells.iter().map(|cell| format!("{cell} ")).collect();
    storage::set(&[PREFIX, game.as_str()].concat(), &text);
    let is_open = |key: &str| {
        key[PREFIX.len()..].parse().ok().and_then(|id| store::game(&id)).is_some_and(|game| game.is_open())
    };
    storage::keys(PREFIX).iter().filter(|key| !is_open(key)).for_each(|key| storage::remove(key));
}
