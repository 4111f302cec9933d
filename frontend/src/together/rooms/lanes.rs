//! Everybody's progress as bars, for those who watch a round or have finished it.

use leptos::html;
use markup::prelude::*;
use shared::api::Lane;

use super::{
    Sitting,
    strip::{follow_share, for_each_lane},
};
use crate::{
    panels::shown_name,
    platform::{self, events::watch},
    text::{format, t},
    ui::live,
};

/// A time once there is one, and otherwise the score or the percent of the way.
pub fn result(lane: &Lane, progress: i32, scored: bool) -> String {
    match lane.millis {
        _ if scored => format::number(progress),
        Some(millis) => format::hundredths(millis),
        None => format::percent(progress as usize),
    }
}

fn lane(sitting: Sitting, seat: u32) -> View {
    let scored = sitting.is_scored();
    let of_lane =
        move |words: fn(Lane) -> String| live(move || sitting.lane(seat).map(words).unwrap_or_default());
    let figure = live(move || {
        sitting.lane(seat).map(|lane| result(&lane, sitting.progress_of(seat), scored)).unwrap_or_default()
    });
    let place = of_lane(if scored {
        |_| String::new()
    } else {
        |lane| lane.millis.map(|_| lane.place.to_string()).unwrap_or_default()
    });
    view! {
        <div class=if sitting.seat.get() == Some(seat) { "lane own" } else { "lane" } role="listitem" node_ref=follow_share(sitting, seat)>
            <span class="rank" data-rank=place>{place}</span>
            <bdi>{of_lane(|lane| shown_name(&lane.name))}</bdi>
            <b>{figure}</b>
        </div>
    }
}

pub fn lanes(sitting: Sitting) -> View {
    let grid = NodeRef::<html::Div>::new();
    // A projector shows them all at once, as large as that allows.
    watch(move || {
        let count = sitting.round(|round| round.lanes.len()).unwrap_or(0).max(1);
        let columns = [8, 20, 36, 64].iter().filter(|&&most| count > most).count() + 1;
        for (name, lines) in [("--columns", columns), ("--rows", count.div_ceil(columns).max(6))] {
            _ = grid.get().map(|grid| platform::set_style(&grid, name, &lines.to_string()));
        }
    });
    let note = live(move || match sitting.seat.get().and_then(|seat| sitting.lane(seat)) {
        _ if sitting.is_projector() => String::new(),
        Some(_) => t!("room-finished").into(),
        None => t!("room-latecomer").into(),
    });
    view! {
        <div class="room-heading">
            <p role="status">{note}</p>
            <p class="room-time">{live(move || t!("room-time-left", time = format::clock(sitting.millis_left())))}</p>
        </div>
        <div class="lanes" role="list" node_ref=grid>{for_each_lane(sitting, lane)}</div>
    }
}
