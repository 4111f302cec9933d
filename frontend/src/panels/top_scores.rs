//! The head of a table, on a game's own screens.

use markup::prelude::*;
use shared::route::Route;

use super::ScoreTable;
use crate::{
    session::Card,
    text::t,
    ui::{Button, Live, Look, Panel, icons},
};

/// Its properties are [`ScoreTable`]'s.
#[component]
pub fn TopScores(
    card: &'static Card,
    title: &'static str,
    query: Live,
    #[prop(default = 5)] rows: usize,
    #[prop(optional)] brief: bool,
    /// Which table this is, where the title does not say.
    #[prop(optional)]
    about: Option<Live>,
) -> View {
    view! {
        <Panel title>
            <p class="hint">{about}</p>
            <ScoreTable card query rows brief />
            <Button label=t!("table-all") icon=icons::TROPHY look=Look::Quiet href=Route::Scores.for_game(card.rules.name) />
        </Panel>
    }
}
