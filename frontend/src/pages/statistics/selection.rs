//! Which of a game's statistics the page shows. That is in its address.

use shared::{api::PersonalResult, game::Table, route::Route};

use crate::{platform::router, session::Card};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Selection {
    /// A place in the card's `modes`.
    pub mode: usize,
    /// A place in [`Self::tables`].
    pub table: usize,
}

impl Selection {
    /// What the address asks for, or else that of the latest result. Tracked.
    pub fn current(card: &Card, results: &[PersonalResult]) -> Self {
        let asked = |name, below: usize| router::query(name)?.parse().ok().filter(|&place| place < below);
        let latest_mode = || results.iter().find_map(|result| card.mode_of_settings(&result.settings));
        let mode = asked("mode", card.modes.len()).or_else(latest_mode).unwrap_or(0);
        let tables = Self::tables(card, mode).len();
        let table_of = |result: &PersonalResult| {
            (0..tables).find(|&table| Self { mode, table }.covers(card, &result.settings))
        };
        let table = asked("table", tables).or_else(|| results.iter().find_map(table_of)).unwrap_or(0);
        Self { mode, table }
    }

    /// Those of a mode's tables that have statistics of their own.
    pub fn tables(card: &Card, mode: usize) -> Vec<Table> {
        if card.statistics_by_table { card.tables_of_mode(mode) } else { Vec::new() }
    }

    pub fn covers(self, card: &Card, settings: &str) -> bool {
        let table = Self::tables(card, self.mode).get(self.table).copied();
        card.mode_of_settings(settings) == Some(self.mode)
            && table.is_none_or(|table| (card.is_for)(&table, settings, 0))
    }

    pub fn show(self, card: &Card) {
        let table = if card.statistics_by_table { format!("&table={}", self.table) } else { String::new() };
        router::replace(&format!("{}?mode={}{table}", Route::Statistics(Some(card.rules.name)), self.mode));
    }
}
