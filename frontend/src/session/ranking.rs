//! Whether a game can still enter the public tables, and the help that keeps it out of them.

use leptos::prelude::*;
use shared::{
    daily,
    game::Table,
    record::{Action, Origin},
};

use super::Session;
use crate::{
    platform, store,
    text::t,
    ui::{Question, confirm},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ranking {
    Ranked,
    /// Long pauses have cost it the races against the clock, and other tables remain.
    ExceptByTime,
    Unranked,
}

impl Ranking {
    pub fn label(self) -> &'static str {
        match self {
            Self::Ranked => "",
            Self::ExceptByTime => t!("game-time-unranked"),
            Self::Unranked => t!("game-unranked"),
        }
    }
}

impl Session {
    /// The tables that the game is played for, ranked or not.
    pub(super) fn tables(self) -> Vec<Table> {
        self.peek(|play| match play.record().origin {
            Origin::Daily(_) => vec![self.card.rules.daily_table],
            _ => self.card.tables_of(&play.record().settings, play.outcome().unwrap_or_default().reach),
        })
    }

    /// Tracked.
    pub(super) fn ranking(self) -> Ranking {
        let is_out = self.read(|play| {
            let record = play.record();
            let is_late = matches!(record.origin, Origin::Daily(day)
                if play.outcome().is_none() && daily::has_closed(day, platform::unix_millis()));
            let is_out = play.unranked().is_some() || record.version != self.card.rules.version || is_late;
            is_out || (play.outcome().is_some() && self.server_left_it_out())
        });
        let (tables, paused) = (self.tables(), self.paused_millis());
        match tables.iter().filter(|table| !is_out && table.allows_pauses_of(paused)).count() {
            0 => Ranking::Unranked,
            open if open < tables.len() => Ranking::ExceptByTime,
            _ => Ranking::Ranked,
        }
    }

    /// For a cause that the record does not show, such as a board that was played before. Tracked.
    fn server_left_it_out(self) -> bool {
        store::track();
        let game = store::game(&self.id());
        let receipt = game.as_ref().and_then(|game| game.acknowledged()?.receipt.as_ref());
        receipt.is_some_and(|receipt| receipt.unranked.is_some() && receipt.standings.is_empty())
    }

    /// Runs something that makes the game unranked, such as a hint or an undo, after telling the
    /// player so if it was ranked until now.
    pub fn with_help(self, action: impl Fn() + Send + Sync + 'static) {
        if untrack(|| self.ranking()) == Ranking::Unranked {
            return action();
        }
        let (title, yes) = (t!("game-help-title"), t!("game-help-yes"));
        confirm(Question { title, detail: t!("game-help-detail").into(), yes, dangerous: false }, action);
    }

    /// Whether help that nobody asked for just now would spoil something: a day's one attempt, or a contest.
    pub fn is_contested(self) -> bool {
        self.peek(|play| {
            !play.had_help() && matches!(play.record().origin, Origin::Daily(_) | Origin::Challenge(_))
        })
    }

    /// Writes down that a hint was given. Once is enough.
    pub fn note_hint(self) {
        if !self.peek(|play| play.had_help()) {
            _ = self.push(Action::Hint);
        }
    }
}
