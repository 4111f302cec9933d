//! The player's own statistics for a game, a tab for each mode.

mod selection;

use markup::prelude::*;
use selection::Selection;
use shared::{api::PersonalResult, game::Outcome, route::Route};

use crate::{
    coach,
    games::{self, family},
    panels::{ResultRows, TakingTurns},
    platform::{events::spawn, router},
    session::Card,
    store::{given_up, results},
    text::{format, t},
    ui::{self, Button, Choice, Look, Page, Panel, Question, confirm, dynamic, icons, nothing},
};

const ROWS: usize = 10;

#[component]
pub fn StatisticsPage(card: &'static Card) -> View {
    let all = Memo::new(move |_| results::of(card.rules.name));
    let any_given_up = ui::flag(move || !given_up::of(card.rules.name).is_empty());
    let selection = Memo::new(move |_| Selection::current(card, &all.read()));
    let given_up = Memo::new(move |_| {
        let counts = given_up::of(card.rules.name).into_iter();
        counts.filter(|count| selection.get().covers(card, &count.settings)).map(|count| count.games).sum()
    });
    let content = move || {
        let (selection, given_up) = (selection.get(), given_up.get());
        let results =
            all.read().iter().filter(|result| selection.covers(card, &result.settings)).cloned().collect();
        untrack(|| of_mode(card, results, given_up))
    };
    let table_choice = move || {
        let tables = Selection::tables(card, selection.get_untracked().mode);
        view! {
            <Choice
                label=t!("statistics-kind")
                options=tables.iter().map(card.variant).collect()
                chosen=Signal::derive(move || selection.get().table)
                on_choose=move |table: usize| Selection { table, ..selection.get_untracked() }.show(card)
            />
        }
    };
    let delete = move || {
        let (title, yes) = (t!("statistics-delete-ask"), t!("delete"));
        confirm(
            Question { title, detail: t!("statistics-delete-detail").into(), yes, dangerous: true },
            move || {
                spawn(async move {
                    for card in family(card) {
                        if let Err(failure) = results::clear(card.rules.name).await {
                            return ui::notify(&failure.text());
                        }
                    }
                });
            },
        );
    };
    view! {
        <Page title=t!("statistics") back=card.path() class="narrow">
            <TakingTurns />
            {coach::game_choice(card, show)}
            <div class="score-filters">
                {mode_choice(card, selection)}
                {if card.statistics_by_table { table_choice() } else { nothing() }}
            </div>
            {dynamic(content)}
            <div class="result-links">
                <Button label=t!("practice") icon=icons::TARGET look=Look::Quiet href=Route::Practice(Some(games::with_tables(card).rules.name)) />
                <Button label=t!("statistics-delete") icon=icons::TRASH look=Look::Quiet on_press=delete disabled=ui::flag(move || all.read().is_empty() && !any_given_up.get()) />
            </div>
        </Page>
    }
}

fn mode_choice(card: &'static Card, selection: Memo<Selection>) -> View {
    let played = |card: &'static Card| {
        (0..card.modes.len()).filter(|&mode| card.modes[mode].is_played).map(move |mode| (card, mode))
    };
    let modes = move || family(card).flat_map(played);
    let is_shown = move |(its, mode): (&Card, usize)| std::ptr::eq(its, card) && mode == selection.get().mode;
    let choose = move |index: usize| {
        _ = modes().nth(index).map(|(card, mode)| Selection { mode, ..selection.get_untracked() }.show(card));
    };
    view! {
        <Choice
            label=t!("mode")
            options=modes().map(|(card, mode)| (card.modes[mode].label)()).collect()
            chosen=Signal::derive(move || modes().position(is_shown).unwrap_or(0))
            on_choose=choose
        />
    }
}

fn show(card: &'static Card) {
    router::replace(&Route::Statistics(Some(card.rules.name)).to_string());
}

fn of_mode(card: &'static Card, results: Vec<PersonalResult>, given_up: u32) -> View {
    let outcomes: Vec<Outcome> = results.iter().map(|result| result.outcome).collect();
    let ranked: Vec<&PersonalResult> = results.iter().filter(|result| card.may_be_best(result)).collect();
    let mut totals =
        (card.totals)(&outcomes, &ranked.iter().map(|result| result.outcome).collect::<Vec<_>>());
    totals.extend((given_up > 0).then(|| (t!("statistics-given-up"), format::number(given_up))));
    let note = if given_up > 0 {
        view! { <p class="hint">{t!("statistics-given-up-note")}</p> }
    } else {
        nothing()
    };
    let totals = view! { {ui::figures(totals)}{note} };
    if results.is_empty() {
        return view! { <Panel>{totals}{ui::empty(card.icon, t!("statistics-empty"))}</Panel> };
    }
    let trends =
        view! { <Panel title=t!("statistics-progress")>{coach::trends(card, results.clone())}</Panel> };
    if !card.rules.is_competitive() {
        return view! { <Panel>{totals}</Panel>{trends}<Panel title=t!("statistics-latest")><ResultRows card results /></Panel> };
    }
    let mut best: Vec<PersonalResult> = Vec::new();
    for result in ranked.into_iter().filter(|result| result.outcome.won) {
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
        view! { <Panel title=t!("statistics-best")><ResultRows card results=best /></Panel> }
    };
    view! {
        <Panel>{totals}</Panel>
        {trends}
        {best}
        <Panel title=t!("statistics-latest")><ResultRows card results /></Panel>
    }
}
