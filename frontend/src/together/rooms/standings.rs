//! How a round ended and the points so far. After the last round: the podium, and everybody by their points.

use markup::prelude::*;
use shared::api::{Lane, Round, Total};

use super::{Sitting, lanes::result};
use crate::{
    panels::shown_name,
    platform::site,
    text::{format, t},
    ui::{Confetti, dynamic, icon, icons, list, loading, nothing, when},
};

/// A projector puts up to so many tables side by side, to show a whole class at once.
const MOST_TABLES: usize = 3;
const ROWS_ON_A_PROJECTOR: usize = 8;

/// A step for each of the first three places that somebody has.
fn podium(totals: &[Total]) -> View {
    let step = |place: u32| {
        let on_it = || totals.iter().filter(|total| total.place == place && total.points > 0);
        let points = on_it().next()?.points;
        Some(view! {
            <li data-step=place.to_string()>
                {list(on_it().map(|total| view! { <bdi>{shown_name(&total.name)}</bdi> }))}
                <div><span class="rank" data-rank=place.to_string()>{place.to_string()}</span>{t!("room-points", points = points)}</div>
            </li>
        })
    };
    view! { <ol class="podium" aria-label=t!("room-podium")>{list((1..=3).filter_map(step))}</ol> }
}

fn row(sitting: Sitting, round: &Round, total: &Total, has_medal: bool) -> View {
    let lane = round.lanes.iter().find(|lane| lane.seat == total.seat);
    let name = view! { <bdi>{shown_name(&total.name)}</bdi> };
    let name = match lane.and_then(|lane| lane.replay.as_ref()) {
        Some(id) => {
            view! { <a href=site::href(sitting.replay_address(id)) title=t!("replay")>{name}{icon(icons::PLAY)}</a> }
        }
        None => name,
    };
    let restarts =
        lane.filter(|lane| lane.restarts > 0).map(|lane| t!("room-restarts", restarts = lane.restarts));
    let late = if lane.is_some_and(|lane| lane.late) { t!("room-late") } else { "" };
    let medal = if has_medal { total.place } else { 0 };
    view! {
        <tr class=if sitting.seat.get_untracked() == Some(total.seat) { "own" } else { "" }>
            <td><span class="rank" data-rank=medal.to_string()>{format::number(total.place)}</span></td>
            <th scope="row">{name}<small>{format::details(&[&restarts.unwrap_or_default(), late])}</small></th>
            <td>{format::or_dash(lane.map(|lane| result(lane, lane.progress, round.scored)))}</td>
            <td>"+"{format::number(lane.map_or(0, |lane| lane.points))}</td>
            <td>{format::number(total.points)}</td>
        </tr>
    }
}

/// In the order of the totals at the end of a match, and until then in that of the round.
fn tables(sitting: Sitting, round: &Round, totals: &[Total], is_final: bool) -> View {
    let in_round = |lane: &Lane| {
        let points = totals.iter().find(|total| total.seat == lane.seat).map_or(0, |total| total.points);
        (Total { seat: lane.seat, name: lane.name.clone(), points, place: lane.place }, lane.points > 0)
    };
    let by_totals = is_final && round.number > 1;
    let rows: Vec<(Total, bool)> = if by_totals {
        totals.iter().map(|total| (total.clone(), total.points > 0)).collect()
    } else {
        round.lanes.iter().map(in_round).collect()
    };
    let result = if by_totals { t!("room-last-round") } else { t!("result") };
    let heads = [t!("table-rank"), t!("name"), result, t!("room-round-points"), t!("room-total")];
    let table = |rows: &[(Total, bool)]| {
        view! {
            <table class="scores standings">
                <thead><tr>{list(heads.map(|label| view! { <th scope="col">{label}</th> }))}</tr></thead>
                <tbody>{list(rows.iter().map(|(total, has_medal)| row(sitting, round, total, *has_medal)))}</tbody>
            </table>
        }
    };
    let most = if untrack(|| sitting.is_projector()) { MOST_TABLES } else { 1 };
    let count = rows.len().div_ceil(ROWS_ON_A_PROJECTOR).clamp(1, most);
    list(rows.chunks(rows.len().div_ceil(count).max(1)).map(table))
}

pub fn standings(sitting: Sitting) -> View {
    let is_final = sitting.read(|room| room.round.as_ref().is_some_and(|round| round.number >= room.rounds));
    let title = if is_final { t!("room-final") } else { t!("room-standings") };
    // Somebody coming or going does not replace the links under a finger.
    let shown = Memo::new(move |_| sitting.read(|room| (room.round.clone(), room.totals.clone())));
    let content = dynamic(move || match shown.get() {
        (Some(round), totals) if round.over => view! {
            {if is_final { podium(&totals) } else { nothing() }}
            <div class="scores-frame" tabindex="0" role="group" aria-label=title>
                {tables(sitting, &round, &totals, is_final)}
            </div>
        },
        // Time is up by this browser's clock, and the server has yet to say how the round ended.
        _ => loading(),
    });
    let has_won = move || {
        let is_own =
            |total: &Total| total.place == 1 && total.points > 0 && Some(total.seat) == sitting.seat.get();
        is_final
            && sitting.round(|round| round.over) == Some(true)
            && sitting.read(|room| room.totals.iter().any(is_own))
    };
    view! {
        <section class="panel room-standings">
            <h2>{title}</h2>
            {when(has_won, Confetti)}
            {content}
            <p class="hint">{t!("room-rule")}</p>
        </section>
    }
}
