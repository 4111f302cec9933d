//! Chooses among the editions of a game that is played in several languages.

use markup::prelude::*;

use crate::{
    session::Card,
    text::t,
    ui::{Choice, nothing},
};

/// Nothing for a game that has no languages. `shown` is tracked, and always gives an edition of one game.
pub fn language_choice(
    shown: impl Fn() -> &'static Card + Send + Sync + 'static,
    choose: fn(&'static Card),
) -> View {
    boxed(Box::new(shown), choose)
}

fn boxed(shown: Box<dyn Fn() -> &'static Card + Send + Sync>, choose: fn(&'static Card)) -> View {
    let cards = untrack(&shown).editions();
    let (options, languages): (Vec<_>, Vec<_>) =
        cards.iter().filter_map(|card| card.edition).map(|edition| (edition.name, edition.tag)).unzip();
    if options.is_empty() {
        return nothing();
    }
    let chosen =
        Signal::derive(move || cards.iter().position(|card| std::ptr::eq(card, shown())).unwrap_or(0));
    view! { <Choice label=t!("words-language") options languages chosen on_choose=move |index: usize| choose(&cards[index]) /> }
}
