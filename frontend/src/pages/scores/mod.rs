//! The scores page.

mod filters;
mod selection;

use markup::prelude::*;
use selection::Selection;
use shared::{route::Route, swap::MISTAKE_MILLIS};

use crate::{
    games,
    panels::{ScoreTable, TakingTurns},
    platform::router,
    session::Card,
    store::{self, account},
    text::t,
    together,
    ui::{Button, Look, Page, Panel, dynamic, flag, icon, icons, list, live, nothing, when},
};

#[component]
pub fn ScoresPage() -> View {
    view! {
        <Page title=t!("scores")>
            <div class="lobby">
                <div class="lobby-side">{filters::filters()}{when(account::has_company, groups)}</div>
                <div class="stack scores-list">{for_edition(table)}<TakingTurns /></div>
            </div>
        </Page>
    }
}

fn groups() -> View {
    let choose =
        |id: &str| Selection { group: Selection::group_of(id), page: 1, ..Selection::current() }.show();
    together::group_choice(
        t!("scores-of"),
        t!("scores-everybody"),
        live(|| router::query("group").unwrap_or_default()),
        choose,
    )
}

/// A view that is built anew when another game or edition is shown.
fn for_edition(view: fn(&'static Card) -> View) -> View {
    let name = live(|| Selection::current().card.rules.name.into());
    dynamic(move || games::find(&name.get()).map_or_else(nothing, |card| untrack(|| view(card))))
}

fn table(card: &'static Card) -> View {
    let more = RwSignal::new(false);
    let turn = |pages: i32| {
        let now = Selection::current();
        Selection { page: now.page.saturating_add_signed(pages), ..now }.show();
    };
    let (first, last) = (flag(|| Selection::current().page == 1), flag(move || !more.get()));
    let pager = move || {
        view! {
            <div class="buttons">
                <Button label=t!("scores-previous") icon=icons::BACK on_press=move || turn(-1) disabled=first />
                <Button label=t!("scores-next") icon=icons::FORWARD on_press=move || turn(1) disabled=last />
            </div>
        }
    };
    let file = if card.rules.name == "swap" {
        view! { <Button label=t!("scores-file") icon=icons::DOWNLOAD look=Look::Quiet href="/enyuksekskor.txt" download=true /> }
    } else {
        nothing()
    };
    let note = live(move || match (card.level_figures)(&Selection::current().table) {
        Some(_) => t!("scores-by-level", seconds = MISTAKE_MILLIS / 1000) + " " + t!("scores-verified"),
        None => t!("scores-verified").into(),
    });
    view! {
        {waiting(card)}
        <Panel>
            <ScoreTable card query=live(|| Selection::current().query()) more without_rows=past_the_end />
            {when(move || !(first.get() && last.get()), pager)}
        </Panel>
        <p class="hint">{note}</p>
        <div class="result-links">
            <Button label=t!("scores-statistics") icon=icons::CHART look=Look::Quiet href=Route::Statistics(Some(card.rules.name)).to_string() />
            {file}
        </div>
    }
}

/// What a later page than the first shows when it has no rows.
fn past_the_end() -> Option<View> {
    let asked = Some(Selection::current()).filter(|asked| asked.page > 1)?;
    let to_first = move || Selection { page: 1, ..asked }.show();
    let state = view! {
        <div class="state">
            {icon(icons::TROPHY)}
            <p>{t!("scores-past-the-end", page = asked.page)}</p>
            <Button label=t!("scores-first-page") on_press=to_first />
        </div>
    };
    Some(state)
}

/// The player's results that the server has not taken yet.
fn waiting(card: &'static Card) -> View {
    let lines = live(move || {
        let games = store::waiting().into_iter().filter(|game| game.record.game == card.rules.name);
        games
            .filter_map(|game| Some(t!("scores-waiting", result = (card.summary)(&game.outcome?)) + "\n"))
            .collect()
    });
    dynamic(move || {
        list(
            lines
                .get()
                .lines()
                .map(|line| view! { <p class="notice">{icon(icons::CLOCK)}{line.to_owned()}</p> }),
        )
    })
}
