//! The player's own statistics for a game, a tab for each mode.

mod chart;
mod text;

use leptos::prelude::*;
use shared::{api::PersonalResult, game::Outcome, route::Route};

use crate::{
    games::GAMES,
    panels::{ResultRows, TakingTurns},
    platform::{events::spawn, router},
    session::Card,
    store::results,
    ui::{self, Button, Choice, Look, Page, Panel, Question, confirm, dynamic, icons, nothing},
};

const ROWS: usize = 10;

#[component]
pub fn StatisticsPage(card: &'static Card) -> impl IntoView {
    let game = GAMES.iter().position(|&other| std::ptr::eq(other, card)).unwrap_or(0);
    let all = Memo::new(move |_| results::of(card.rules.name));
    let tab_of = move |result: &PersonalResult| card.mode_of_settings(&result.settings);
    let mode = Memo::new(move |_| {
        let asked =
            router::query("mode").and_then(|mode| mode.parse().ok()).filter(|&mode| mode < card.modes.len());
        asked.or_else(|| all.read().iter().find_map(tab_of)).unwrap_or(0)
    });
    let content = move || {
        let mode = Some(mode.get());
        let results = all.read().iter().filter(|result| tab_of(result) == mode).cloned().collect();
        untrack(|| of_mode(card, results))
    };
    let delete = move || {
        let (title, yes) = (text::DELETE_ASK, text::DELETE_YES);
        confirm(Question { title, detail: text::DELETE_DETAIL.into(), yes, dangerous: true }, move || {
            spawn(async move {
                _ = results::clear(card.rules.name).await.map_err(|failure| ui::notify(&failure.message))
            });
        });
    };
    view! {
        <Page title=text::TITLE back=card.path() class="narrow">
            <TakingTurns />
            <Choice
                label=text::GAME
                options=GAMES.iter().map(|card| card.short_title).collect()
                chosen=game
                on_choose=|game: usize| router::replace(&Route::Statistics(Some(GAMES[game].rules.name)).to_string())
            />
            <div class="score-filters">
                <Choice
                    label=text::MODE
                    options=card.modes.iter().map(|mode| mode.label).collect()
                    chosen=mode
                    on_choose=move |mode: usize| router::replace(&format!("{}?mode={mode}", Route::Statistics(Some(card.rules.name))))
                />
            </div>
            {dynamic(content)}
            <div class="result-links">
                <Button label=text::DELETE icon=icons::TRASH look=Look::Quiet on_press=delete disabled=ui::flag(move || all.read().is_empty()) />
            </div>
        </Page>
    }
    .into_any()
}

fn of_mode(card: &'static Card, results: Vec<PersonalResult>) -> AnyView {
    let mut outcomes: Vec<Outcome> = results.iter().map(|result| result.outcome).collect();
    let totals = ui::figures((card.totals)(&outcomes));
    if results.is_empty() {
        return view! { <Panel>{totals}{ui::empty(card.icon, text::EMPTY)}</Panel> }.into_any();
    }
    outcomes.retain(|outcome| outcome.won);
    let chart = chart::chart(card.rules.daily_table.order, &outcomes);
    let mut best: Vec<PersonalResult> = Vec::new();
    for result in results.iter().filter(|result| result.outcome.won) {
        let place =
            best.partition_point(|other| card.standing(&other.outcome) < card.standing(&result.outcome));
        if place < ROWS {
            best.insert(place, result.clone());
            best.truncate(ROWS);
        }
    }
    let best = if best.is_empty() {
        nothing()
    } else {
        view! { <Panel title=text::BEST><ResultRows card results=best /></Panel> }.into_any()
    };
    view! {
        <Panel>{totals}</Panel>
        <Panel title=text::PROGRESS>{chart}</Panel>
        {best}
        <Panel title=text::LATEST><ResultRows card results /></Panel>
    }
    .into_any()
}
