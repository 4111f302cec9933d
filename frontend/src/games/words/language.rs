//! The language that the game is played in. It is the app's until the player chooses another.

use markup::prelude::*;
use shared::words::Language;

use super::CARDS;
use crate::{panels::language_choice, platform::settings::Setting, session::Card, text};

/// `frontend/page/start.js` reads it too, to have the right dictionary kept for offline play.
const CHOSEN: Setting = Setting::new("words-language", "");

/// The app's own, or English if the game does not have that.
pub(super) fn of_app() -> Language {
    Language::from_tag(text::language::tag()).unwrap_or_default()
}

/// Tracked.
pub(super) fn chosen() -> Language {
    Language::from_tag(&CHOSEN.get()).unwrap_or_else(of_app)
}

pub(super) fn choose(language: Language) {
    CHOSEN.set(language.tag());
}

/// Tracked.
pub(super) fn chosen_card() -> &'static Card {
    &CARDS[chosen().index()]
}

pub(super) fn choice() -> View {
    language_choice(chosen_card, |card| choose(Language::of_game(card.rules.name).unwrap_or_default()))
}

/// A view for the chosen language, made anew when that changes.
pub(super) fn following(view: fn(&'static Card) -> View) -> View {
    crate::ui::keyed(|| Some(chosen().index() as u32), move |index| view(&CARDS[index as usize]))
}
