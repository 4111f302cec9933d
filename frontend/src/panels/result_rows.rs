//! A list of the player's own results.

use markup::prelude::*;
use shared::{api::PersonalResult, route::Route};

use crate::{
    platform::site,
    session::Card,
    store,
    text::{format, t},
    ui::{self, Button, Look, dynamic, icon, icons, list},
};

const ROWS: usize = 10;

/// Results that lead to their replays and reviews, ten at first and more on request.
#[component]
pub fn ResultRows(card: &'static Card, results: Vec<PersonalResult>) -> View {
    let shown = RwSignal::new(ROWS);
    let total = results.len();
    let waiting = store::waiting();
    let row = move |result: &PersonalResult| {
        let note = match result.ranked {
            _ if !card.rules.is_competitive() => "",
            true => "",
            false if waiting.iter().any(|game| game.record.id == result.id) => t!("results-waiting"),
            false => t!("results-unranked"),
        };
        let mode = crate::session::mode_label(card, &result.settings, &result.origin);
        view! {
            <li class="row result-row">
                <a class="row-link" href=site::href(Route::Replay(result.id.clone()))>
                    {icon(icons::PLAY)}
                    <span class="row-text">
                        <strong>{(card.summary)(&result.outcome)}</strong>
                        <small>{format::details(&[&mode, &format::date(result.finished_at), note])}</small>
                    </span>
                    {if result.stars > 0 { ui::stars(result.stars) } else { ui::nothing() }}
                </a>
                <Button label=t!("review") icon=icons::CAP look=Look::Quiet href=Route::Review(result.id.clone()).to_string() />
            </li>
        }
    };
    let more = move || {
        view! { <Button label=t!("results-more") on_press=move || shown.update(|shown| *shown += 5 * ROWS) /> }
    };
    view! {
        <ol class="rows">{dynamic(move || list(results.iter().take(shown.get()).map(&row)))}</ol>
        {ui::when(move || shown.get() < total, more)}
    }
}
