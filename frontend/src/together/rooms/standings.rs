//! How a round ended, the points so far, and after the last round the podium.

use markup::prelude::*;
use shared::{
    api::{Lane, Room, RoomPlayer, Round},
    route::Route,
};

use super::{Sitting, lanes::result};
use crate::{
    panels::shown_name,
    text::{format, t},
    ui::{Confetti, dynamic, icon, icons, list, live, nothing, when},
};

/// Everybody with points, the most first, each with their place. Equal points share one.
fn by_points(room: &Room) -> Vec<(usize, &RoomPlayer)> {
    let place =
        |player: &RoomPlayer| room.players.iter().filter(|other| other.points > player.points).count() + 1;
    let scorers = || room.players.iter().filter(|player| player.points > 0);
    (1..=room.players.len())
        .flat_map(|wanted| {
            scorers().filter(move |&player| place(player) == wanted).map(move |player| (wanted, player))
        })
        .collect()
}

/// A step for each of the first three places that somebody has.
fn podium(room: &Room) -> View {
    let ranked = by_points(room);
    let step = |place: usize| {
        let players: Vec<&RoomPlayer> =
            ranked.iter().filter(|(own, _)| *own == place).map(|(_, player)| *player).collect();
        let points = players.first()?.points;
        let names = list(players.iter().map(|player| view! { <bdi>{shown_name(&player.name)}</bdi> }));
        Some(view! {
            <li data-place=place.to_string()>
                {names}
                <div><span class="rank" data-rank=place.to_string()>{place.to_string()}</span>{t!("room-points", points = points)}</div>
            </li>
        })
    };
    view! { <ol class="podium" aria-label=t!("room-podium")>{list((1..=3).filter_map(step))}</ol> }
}

fn row(room: &Room, round: &Round, lane: &Lane, own: Option<u32>) -> View {
    let name = view! { <bdi>{shown_name(&lane.name)}</bdi> };
    let name = match &lane.replay {
        Some(id) => {
            view! { <a href=Route::Replay(id.clone()).to_string() title=t!("replay")>{name}{icon(icons::PLAY)}</a> }
        }
        None => name,
    };
    let restarts =
        if lane.restarts > 0 { t!("room-restarts", restarts = lane.restarts) } else { String::new() };
    let medal = if lane.points > 0 { lane.place } else { 0 };
    let total = room
        .players
        .iter()
        .find(|player| player.seat == lane.seat)
        .map(|player| format::number(player.points));
    view! {
        <tr class=if Some(lane.seat) == own { "own" } else { "" }>
            <td><span class="rank" data-rank=medal.to_string()>{format::number(lane.place)}</span></td>
            <th scope="row">{name}<small>{format::details(&[&restarts, if lane.late { t!("room-late") } else { "" }])}</small></th>
            <td>{result(lane, lane.progress, round.scored)}</td>
            <td>"+"{format::number(lane.points)}</td>
            <td>{format::or_dash(total)}</td>
        </tr>
    }
}

fn table(room: &Room, own: Option<u32>) -> View {
    let Some(round) = &room.round else { return nothing() };
    let heads = [t!("table-rank"), t!("name"), t!("result"), t!("room-round-points"), t!("room-total")];
    view! {
        <table class="scores standings">
            <thead><tr>{list(heads.map(|label| view! { <th scope="col">{label}</th> }))}</tr></thead>
            <tbody>{list(round.lanes.iter().map(|lane| row(room, round, lane, own)))}</tbody>
        </table>
    }
}

pub fn standings(sitting: Sitting) -> View {
    let is_final = sitting.read(|room| room.round.as_ref().is_some_and(|round| round.number >= room.rounds));
    // Somebody coming or going does not replace the links under a finger.
    let shown = live(move || {
        let lanes = sitting.round(|round| round.lanes.clone()).unwrap_or_default();
        let line = |lane: &Lane| {
            let total = sitting.player(lane.seat).map_or(0, |player| player.points);
            format!(
                "{} {} {} {total} {}\n",
                lane.name,
                lane.progress,
                lane.millis.unwrap_or(0),
                lane.replay.is_some()
            )
        };
        lanes.iter().map(line).collect()
    });
    let content = dynamic(move || {
        shown.get();
        let Some(room) = sitting.room.get_untracked() else { return nothing() };
        let has_podium = is_final && room.round.as_ref().is_some_and(|round| round.over);
        view! {
            {if has_podium { podium(&room) } else { nothing() }}
            <div class="scores-frame" tabindex="0" role="group" aria-label=t!("room-standings")>{table(&room, sitting.seat.get_untracked())}</div>
        }
    });
    let has_won = move || {
        let is_own =
            |&(place, player): &(usize, &RoomPlayer)| place == 1 && Some(player.seat) == sitting.seat.get();
        is_final && sitting.read(|room| by_points(room).iter().any(is_own))
    };
    view! {
        <section class="panel room-standings">
            <h2>{if is_final { t!("room-final") } else { t!("room-standings") }}</h2>
            {when(has_won, Confetti)}
            {content}
            <p class="hint">{t!("room-rule")}</p>
        </section>
    }
}
