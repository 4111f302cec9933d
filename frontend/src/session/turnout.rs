//! One line on a table: who leads it, and where the person who is playing stands.

use leptos::prelude::*;
use shared::api::{ScorePage, Turnout};

use super::Card;
use crate::{
    platform::{
        events::{spawn, watch},
        http, json,
    },
    store::{account, sync},
    text::{format, t},
    ui::{Live, live},
};

/// Empty until the server has answered. It keeps what it last heard while the server cannot be reached.
fn line(card: &'static Card, query: Live, words: fn(ScorePage, u32) -> String) -> Live {
    let (line, name) = (RwSignal::new(String::new()), live(|| http::encoded(&account::name())));
    watch(move || {
        sync::SCORES_CHANGED.track();
        let path =
            format!("/api/scores?game={}&own=true&name={}&{}", card.rules.name, name.get(), query.get());
        spawn(async move {
            let reply = http::send("GET", &path, None).await.unwrap_or_default();
            if let Some((page, Turnout { persons })) = json::parse(&reply).zip(json::parse(&reply)) {
                line.set(words(page, persons));
            }
        });
    });
    live(move || line.get())
}

/// `Best 70 · You: 3 of 12`, for a table by score. `query` is as for a score table.
pub fn best_and_own(card: &'static Card, query: Live) -> Live {
    line(card, query, |page, persons| {
        let Some(best) = page.scores.first() else { return t!("table-line-empty").into() };
        let own = page.own.map(|own| t!("table-line-own", rank = own.rank, persons = persons));
        format::details(&[&t!("table-line-best", score = best.score), &own.unwrap_or_default()])
    })
}

/// Among that day's players.
pub fn daily_standing(card: &'static Card, day: u32) -> Live {
    line(card, live(move || format!("table=daily&day={day}")), |page, persons| match page.own {
        Some(own) => t!("daily-standing", rank = own.rank, persons = persons),
        None => t!("daily-turnout", persons = persons),
    })
}
