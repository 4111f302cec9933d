//! The choice of a table. On a phone it is folded into one line, which says what is shown.

use markup::prelude::*;
use shared::game::Table;

use super::{Selection, for_edition};
use crate::{
    games::{self, GAMES},
    panels::language_choice,
    session::Card,
    text::{format, t},
    ui::{Choice, icon, icons, keyed, live, nothing, when},
};

fn period_names() -> [&'static str; 3] {
    [t!("scores-today"), t!("scores-this-week"), t!("scores-all-time")]
}

pub(super) fn filters() -> View {
    let open = RwSignal::new(false);
    let summary = live(|| {
        let shown @ Selection { card, table, period, day, .. } = Selection::current();
        let time = if shown.is_daily() { format::day(day) } else { period_names()[period].into() };
        format::details(&[&card.with_language((card.short_title)()), &card.table_name(&table), &time])
    });
    let game = Signal::derive(|| games::place(Selection::current().card));
    let choose = |index: usize| {
        let card = GAMES[index].chosen();
        Selection { card, table: card.rules.tables[0], page: 1, ..Selection::current() }.show();
    };
    // The choice of language stays in place, and so keeps the focus, while the options below it change.
    let languages = |_| {
        language_choice(
            || Selection::current().card,
            |card| Selection { card, page: 1, ..Selection::current() }.show(),
        )
    };
    view! {
        <div class="table-filters">
            <button class="button" aria-expanded=live(move || open.get().to_string()) on:click=move |_| open.set(!open.get())>
                {icon(icons::SETTINGS)}<span>{summary}</span>{icon(icons::FORWARD)}
            </button>
            <div class="score-filters">
                <Choice label=t!("game") options=games::short_titles() chosen=game on_choose=choose />
                {keyed(move || Some(game.get() as u32), languages)}
                {for_edition(of_game)}
            </div>
        </div>
    }
}

fn of_game(card: &'static Card) -> View {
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
        let options = period_names().into();
        let choose = |period| Selection { period, page: 1, ..Selection::current() }.show();
        view! { <Choice label=t!("scores-period") options chosen on_choose=choose /> }
    };
    view! {
        {table_choice(t!("mode"), modes, |table| card.mode_name(table), move |one, other| mode(one) == mode(other))}
        {keyed(move || Some(mode(&Selection::current().table) as u32), variants)}
        {when(|| !Selection::current().is_daily(), periods)}
    }
}

/// `stands_for` says whether an option is the one to show as chosen while a table is.
fn table_choice(
    label: &'static str,
    tables: Vec<Table>,
    name: impl Fn(&Table) -> &'static str,
    stands_for: impl Fn(&Table, &Table) -> bool + Send + Sync + 'static,
) -> View {
    let (options, offered) = (tables.iter().map(name).collect(), tables.clone());
    let chosen = Signal::derive(move || {
        offered.iter().position(|option| stands_for(option, &Selection::current().table)).unwrap_or(0)
    });
    let choose =
        move |index: usize| Selection { table: tables[index], page: 1, ..Selection::current() }.show();
    view! { <Choice label options chosen on_choose=choose /> }
}
