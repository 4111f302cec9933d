//! Which table the scores page shows. That is in its address.

use shared::{daily, game::Table, route::Route};

use crate::{
    games::{self, GAMES},
    platform::{calendar, router},
    session::Card,
};

const PERIODS: [&str; 3] = ["today", "week", "all"];

#[derive(Clone, Copy)]
pub(super) struct Selection {
    pub card: &'static Card,
    pub table: Table,
    /// Today, this week or all time, from 0.
    pub period: usize,
    /// Whose table the daily one is.
    pub day: u32,
    pub page: u32,
    /// The id of the group that it is narrowed to, as a number.
    pub group: Option<u128>,
}

impl Selection {
    /// What the address asks for. Tracked.
    pub fn current() -> Self {
        let number = |name| router::query(name)?.parse().ok();
        let card = router::query("game").and_then(|game| games::find(&game)).unwrap_or(GAMES[0]);
        let card = games::with_tables(card);
        Self {
            card,
            table: router::query("table")
                .and_then(|id| card.rules.table(&id))
                .unwrap_or(card.rules.tables[0]),
            period: PERIODS
                .iter()
                .position(|&period| router::query("period").as_deref() == Some(period))
                .unwrap_or(2),
            day: number("day").unwrap_or_else(calendar::today),
            page: number("page").unwrap_or(1).max(1),
            group: router::query("group").and_then(|id| Self::group_of(&id)),
        }
    }

    pub fn group_of(id: &str) -> Option<u128> {
        u128::from_str_radix(id, 16).ok()
    }

    pub fn is_daily(self) -> bool {
        self.table.id == daily::TABLE
    }

    pub fn query(self) -> String {
        let day = if self.is_daily() { format!("&day={}", self.day) } else { String::new() };
        let group = self.group.map(|group| format!("&group={group:032x}")).unwrap_or_default();
        format!("table={}&period={}&page={}{day}{group}", self.table.id, PERIODS[self.period], self.page)
    }

    pub fn show(self) {
        router::replace(&format!("{}&{}", Route::Scores.for_game(self.card.rules.name), self.query()));
    }

    /// The game's tables for which `keep` holds, the daily one last.
    pub fn tables(self, mut keep: impl FnMut(&Table) -> bool) -> Vec<Table> {
        let rules = &self.card.rules;
        rules.tables.iter().chain([&rules.daily_table]).copied().filter(|table| keep(table)).collect()
    }
}
