//! The scores page. What it shows is in its address.

use leptos::prelude::*;
use shared::{daily, game::Table, route::Route};

use crate::{
    games::{self, GAMES},
    panels::{ScoreTable, TakingTurns, language_choice},
    platform::router,
    session::Card,
    store,
    text::t,
    ui::{Button, Choice, Look, Page, Panel, dynamic, flag, icon, icons, keyed, list, live, nothing, when},
};

const PERIODS: [&str; 3] = ["today", "week", "all"];

/// What the address asks for. Tracked.
#[derive(Clone, Copy)]
struct Selection {
    card: &'static Card,
    table: Table,
    period: usize,
    page: u32,
}

impl Selection {
    fn current() -> Self {
        let card = router::query("game").and_then(|game| games::find(&game)).unwrap_or(GAMES[0]);
        Self {
            card,
            table: router::query("table")
                .and_then(|id| card.rules.table(&id))
                .unwrap_or(card.rules.tables[0]),
            period: PERIODS
                .iter()
                .position(|&period| router::query("period").as_deref() == Some(period))
                .unwrap_or(2),
            page: router::query("page").and_then(|page| page.parse().ok()).unwrap_or(1).max(1),
        }
    }

    fn query(self) -> String {
        format!("table={}&period={}&page={}", self.table.id, PERIODS[self.period], self.page)
    }

    fn show(self) {
        router::replace(&format!("{}&{}", Route::Scores.for_game(self.card.rules.name), self.query()));
    }

    /// The game's tables for which `keep` holds, the daily one last.
    fn tables(self, mut keep: impl FnMut(&Table) -> bool) -> Vec<Table> {
        self.card
            .rules
            .tables
            .iter()
            .chain([&self.card.rules.daily_table])
            .copied()
            .filter(|table| keep(table))
            .collect()
    }
}

#[component]
pub fn ScoresPage() -> impl IntoView {
    let game = Signal::derive(|| games::place(Selection::current().card));
    let choose = |index: usize| {
        let card = GAMES[index].chosen();
        Selection { card, table: card.rules.tables[0], page: 1, ..Selection::current() }.show();
    };
    view! {
        <Page title=t!("scores") lead=t!("scores-verified") class="narrow">
            <TakingTurns />
            <Choice label=t!("game") options=GAMES.iter().map(|card| (card.short_title)()).collect() chosen=game on_choose=choose />
            {keyed(move || Some(game.get() as u32), |_| editions())}
        </Page>
    }
    .into_any()
}

/// The choice of language stays in place, and so keeps the focus, while the tables below it change.
fn editions() -> AnyView {
    let shown = || Selection::current().card;
    let place = move || shown().editions().iter().position(|card| std::ptr::eq(card, shown()));
    view! {
        {language_choice(shown, |card| Selection { card, page: 1, ..Selection::current() }.show())}
        {keyed(move || place().map(|place| place as u32), move |_| of_game(shown()))}
    }
    .into_any()
}

fn of_game(card: &'static Card) -> AnyView {
    // A game's first table is its default one, which need not be of its easiest mode.
    let first_of =
        |mode| Selection::current().tables(|table| card.mode_of_table(table) == mode).first().copied();
    let modes: Vec<Table> = (0..=card.modes.len()).filter_map(first_of).collect();
    let mode = move |table: &Table| card.mode_of_table(table);
    let variants = move |chosen: u32| {
        let variants = Selection::current().tables(|table| mode(table) == chosen as usize);
        if variants.len() > 1 {
            table_choice(t!("scores-variant"), variants, card.variant, |one, other| one.id == other.id)
        } else {
            nothing()
        }
    };
    let periods = || {
        let chosen = Signal::derive(|| Selection::current().period);
        let options = vec![t!("scores-today"), t!("scores-this-week"), t!("scores-all-time")];
        let choose = |period| Selection { period, page: 1, ..Selection::current() }.show();
        view! { <Choice label=t!("scores-period") options chosen on_choose=choose /> }.into_any()
    };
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
        .into_any()
    };
    let file = if card.rules.name == "swap" {
        view! { <Button label=t!("scores-file") icon=icons::DOWNLOAD look=Look::Quiet href="/enyuksekskor.txt" download=true /> }.into_any()
    } else {
        nothing()
    };
    view! {
        <div class="score-filters">
            {table_choice(t!("mode"), modes, |table| card.mode_name(table), move |one, other| mode(one) == mode(other))}
            {keyed(move || Some(mode(&Selection::current().table) as u32), variants)}
            {when(|| Selection::current().table.id != daily::TABLE, periods)}
        </div>
        {waiting(card)}
        <Panel>
            <ScoreTable card query=live(|| Selection::current().query()) more without_rows=past_the_end />
            {when(move || !(first.get() && last.get()), pager)}
        </Panel>
        <div class="result-links">
            <Button label=t!("scores-statistics") icon=icons::CHART look=Look::Quiet href=Route::Statistics(Some(card.rules.name)).to_string() />
            {file}
        </div>
    }
    .into_any()
}

/// What a later page than the first shows when it has no rows.
fn past_the_end() -> Option<AnyView> {
    let asked = Some(Selection::current()).filter(|asked| asked.page > 1)?;
    let to_first = move || Selection { page: 1, ..asked }.show();
    let state = view! {
        <div class="state">
            {icon(icons::TROPHY)}
            <p>{t!("scores-past-the-end", page = asked.page)}</p>
            <Button label=t!("scores-first-page") on_press=to_first />
        </div>
    };
    Some(state.into_any())
}

/// `stands_for` says whether an option is the one to show as chosen while a table is.
fn table_choice(
    label: &'static str,
    tables: Vec<Table>,
    name: impl Fn(&Table) -> &'static str,
    stands_for: impl Fn(&Table, &Table) -> bool + Send + Sync + 'static,
) -> AnyView {
    let (options, offered) = (tables.iter().map(name).collect(), tables.clone());
    let chosen = Signal::derive(move || {
        offered.iter().position(|option| stands_for(option, &Selection::current().table)).unwrap_or(0)
    });
    let choose =
        move |index: usize| Selection { table: tables[index], page: 1, ..Selection::current() }.show();
    view! { <Choice label options chosen on_choose=choose /> }.into_any()
}

/// The player's results that the server has not taken yet.
fn waiting(card: &'static Card) -> AnyView {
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
                .map(|line| view! { <p class="notice">{icon(icons::CLOCK)}{line.to_owned()}</p> }.into_any()),
        )
    })
}
