//! The slim strip above a racing board: the player's place, a dot for each racer, and the time left.

use leptos::html;
use markup::prelude::*;

use super::{Sitting, frame};
use crate::{
    panels::shown_name,
    platform::{self, events::watch},
    text::{format, t},
    ui::{Look, dynamic, icon, icons, list, live, when},
};

/// An element that styles place by `--share`: how far a seat has come, from 0 to 100.
pub fn follow_share(sitting: Sitting, seat: u32) -> NodeRef<html::Div> {
    let (element, share) = (NodeRef::<html::Div>::new(), live(move || sitting.share_of(seat).to_string()));
    watch(move || _ = element.get().map(|element| platform::set_style(&element, "--share", &share.get())));
    element
}

/// A view for each lane, in the order of the seats, which stays as it is while they overtake each other.
pub fn for_each_lane(sitting: Sitting, view: fn(Sitting, u32) -> View) -> View {
    let seats = Memo::new(move |_| {
        let mut seats: Vec<u32> =
            sitting.round(|round| round.lanes.iter().map(|lane| lane.seat).collect()).unwrap_or_default();
        seats.sort_unstable();
        seats
    });
    dynamic(move || list(seats.get().into_iter().map(|seat| untrack(|| view(sitting, seat)))))
}

fn dot(sitting: Sitting, seat: u32) -> View {
    let name = sitting.lane(seat).map(|lane| shown_name(&lane.name)).unwrap_or_default();
    let class = if sitting.seat.get() == Some(seat) { "race-dot own" } else { "race-dot" };
    let initial: String = name.chars().take(1).collect();
    view! { <div class=class data-seat=seat.to_string() node_ref=follow_share(sitting, seat)><b title=name>{initial}</b></div> }
}

pub fn strip(sitting: Sitting) -> View {
    let place = live(move || {
        let racers = sitting.round(|round| round.lanes.len()).unwrap_or(0);
        t!("room-place-of", place = sitting.ahead_of(sitting.seat.get().unwrap_or(0)) + 1, racers = racers)
    });
    let offline = || view! { <span role="status" title=t!("room-offline")>{icon(icons::CLOUD_OFF)}<span class="spoken">{t!("room-offline")}</span></span> };
    view! {
        <section class="race-strip" aria-label=t!("room-progress")>
            <strong>{place}</strong>
            <div class="race-track" aria-hidden="true">{for_each_lane(sitting, dot)}</div>
            {when(move || !sitting.is_in_touch.get(), offline)}
            <span title=t!("time-left")>
                {icon(icons::CLOCK)}<span class="spoken">{t!("time-left")}</span>{live(move || format::clock(sitting.millis_left()))}
            </span>
            {when(move || sitting.leads(), move || frame::end_button(sitting, Look::Icon))}
        </section>
    }
}
