//! One public table.

use markup::prelude::*;
use shared::{
    api::{Score, ScorePage},
    game::{Outcome, Table},
    record::Id,
    route::Route,
};

use super::shown_name;
use crate::{
    platform::{http, site},
    session::Card,
    store::{account, results, sync},
    text::{format, t},
    ui::{self, empty, fetched, icons, list, nothing},
};

/// It is fetched again whenever a result or a new name has reached the server.
#[component]
pub fn ScoreTable(
    card: &'static Card,
    /// The request's query after the game: `table=classic&period=week`. Tracked.
    query: ui::Live,
    /// The most rows to show.
    #[prop(default = usize::MAX)]
    rows: usize,
    /// Puts the highest score above the table, and leaves out the player's own rank and the columns after the second.
    #[prop(optional)]
    brief: bool,
    /// Is told whether there is a next page.
    #[prop(optional)]
    more: Option<RwSignal<bool>>,
    /// Gives what to show in place of no rows, if it is not that the table is empty.
    #[prop(default = || None)]
    without_rows: fn() -> Option<View>,
) -> View {
    let name = ui::live(|| http::encoded(&account::name()));
    let path = move || {
        sync::SCORES_CHANGED.track();
        format!("/api/scores?game={}&own={}&name={}&{}", card.rules.name, !brief, name.get(), query.get())
    };
    fetched(path, move |reply| {
        let mut page: ScorePage = http::reply(reply)?;
        if let Some(more) = more {
            more.set(page.more);
        }
        page.scores.truncate(rows);
        let asked = query.get();
        let id = asked.split('&').find_map(|pair| pair.strip_prefix("table="));
        let shown = id.and_then(|id| card.rules.table(id)).unwrap_or(card.rules.tables[0]);
        Ok(table(card, shown, page, brief)
            .or_else(without_rows)
            .unwrap_or_else(|| empty(icons::TROPHY, t!("table-empty"))))
    })
}

pub fn outcome_of(&Score { score, moves, millis, reach, .. }: &Score) -> Outcome {
    Outcome { won: true, score, moves, millis, reach }
}

/// `None` without rows.
fn table(
    card: &'static Card,
    shown: Table,
    ScorePage { mut scores, own, .. }: ScorePage,
    brief: bool,
) -> Option<View> {
    let best = scores.first()?;
    let highest =
        if brief { ui::figures(vec![(t!("highest-score"), format::number(best.score))]) } else { nothing() };
    let mut own_ids: Vec<Id> = results::of(card.rules.name).into_iter().map(|result| result.id).collect();
    own_ids.extend(own.as_ref().map(|own| own.id.clone()));
    if let Some(own) = own.filter(|own| scores.iter().all(|score| score.id != own.id)) {
        scores.insert(if own.rank < best.rank { 0 } else { scores.len() }, own);
    }
    let (order, figures) = (shown.order, (card.level_figures)(&shown).unwrap_or(card.figures));
    let figures = &figures[..figures.len().min(if brief { 2 } else { usize::MAX })];
    let heads = [t!("table-rank"), t!("name")].into_iter().chain(figures.iter().map(|(label, _)| label()));
    let heads = list(heads.map(|label| view! { <th scope="col">{label}</th> }));
    let keys: Vec<i64> = scores.iter().map(|score| order.key(&outcome_of(score))).collect();
    let row = |score: Score| {
        let outcome = outcome_of(&score);
        let Score { rank, id, name, location, .. } = score;
        // The faster game wins a tie, so tied rows show their exact time unless a column does.
        let time = format::hundredths(outcome.millis);
        let is_tied = keys.iter().filter(|&&key| key == order.key(&outcome)).count() > 1;
        let has_column = figures.iter().any(|(_, value)| value(&outcome) == time);
        let tie_break = if is_tied && !has_column { t!("table-in-time", time = time) } else { String::new() };
        let cells = list(figures.iter().map(|(_, value)| view! { <td>{value(&outcome)}</td> }));
        let is_own = own_ids.contains(&id);
        let notes = format::details(&[&location, if is_own { t!("table-you") } else { "" }]);
        view! {
            <tr class=if is_own { "own" } else { "" }>
                <td><span class="rank" data-rank=rank.to_string()>{format::number(rank)}</span></td>
                <th scope="row">
                    <a href=site::href(Route::Replay(id)) dir="auto">{shown_name(&name)}</a>
                    <small>{notes}</small>
                    <span class="tie-break">{tie_break}</span>
                </th>
                {cells}
            </tr>
        }
    };
    let table = view! {
        {highest}
        <div class="scores-frame">
            <table class="scores">
                <thead><tr>{heads}</tr></thead>
                <tbody>{list(scores.into_iter().map(row))}</tbody>
            </table>
        </div>
    };
    Some(table)
}
