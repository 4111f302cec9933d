//! How a round ended and the points so far. After the last round: the podium, and everybody by their points.

use markup::prelude::*;
use shared::{
    api::{Lane, Round, Total},
    route::Route,
};

use super::{Sitting, lanes::result};
use crate::{
    panels::shown_name,
    text::{format, t},
    ui::{Confetti, dynamic, icon, icons, list, loading, nothing, when},
};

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

/// `lane` is the player's in the last round, if they played it.
fn row(total: &Total, lane: Option<&Lane>, scored: bool, is_own: bool) -> View {
    let name = view! { <bdi>{shown_name(&total.name)}</bdi> };
    let name = match lane.and_then(|lane| lane.replay.clone()) {
        Some(id) => {
            view! { <a href=Route::Replay(id).to_string() title=t!("replay")>{name}{icon(icons::PLAY)}</a> }
        }
        None => name,
    };
    let restarts =
        lane.filter(|lane| lane.restarts > 0).map(|lane| t!("room-restarts", restarts = lane.restarts));
    let late = if lane.is_some_and(|lane| lane.late) { t!("room-late") } else { "" };
    let medal = if total.points > 0 { total.place } else { 0 };
    view! {
        <tr class=if is_own { "own" } else { "" }>
            <td><span class="rank" data-rank=medal.to_string()>{format::number(total.place)}</span></td>
            <th scope="row">{name}<small>{format::details(&[&restarts.unwrap_or_default(), late])}</small></th>
            <td>{format::or_dash(lane.map(|lane| result(lane, lane.progress, scored)))}</td>
            <td>"+"{format::number(lane.map_or(0, |lane| lane.points))}</td>
            <td>{format::number(total.points)}</td>
        </tr>
    }
}

/// In the order of the totals at the end of a match, and until then in that of the round.
fn table(round: &Round, totals: &[Total], is_final: bool, own: Option<u32>) -> View {
    let in_round = |lane: &Lane| {
        let points = totals.iter().find(|total| total.seat == lane.seat).map_or(0, |total| total.points);
        Total { seat: lane.seat, name: lane.name.clone(), points, place: lane.place }
    };
    let rows = if is_final && round.number > 1 {
        totals.to_vec()
    } else {
        round.lanes.iter().map(in_round).collect()
    };
    let row = |total: &Total| {
        row(
            total,
            round.lanes.iter().find(|lane| lane.seat == total.seat),
            round.scored,
            Some(total.seat) == own,
        )
    };
    let result = if is_final && round.number > 1 { t!("room-last-round") } else { t!("result") };
    let heads = [t!("table-rank"), t!("name"), result, t!("room-round-points"), t!("room-total")];
    view! {
        <table class="scores standings">
            <thead><tr>{list(heads.map(|label| view! { <th scope="col">{label}</th> }))}</tr></thead>
            <tbody>{list(rows.iter().map(row))}</tbody>
        </table>
    }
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
                {table(&round, &totals, is_final, sitting.seat.get_untracked())}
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
