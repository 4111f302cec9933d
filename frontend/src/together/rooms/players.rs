//! Who is in a room. Its leader can press a name to change it or to remove the player.

use markup::prelude::*;
use shared::{
    api::{RoomPlayer, SeatChange},
    names::MAX_NAME,
};

use super::Sitting;
use crate::{
    panels::shown_name,
    platform::http,
    text::{format, t},
    together::controls::Renaming,
    ui::{Button, Look, Question, confirm, dynamic, icons, keyed, list, live, nothing, when},
};

fn chip(sitting: Sitting, player: RoomPlayer, chosen: RwSignal<Option<u32>>) -> View {
    let RoomPlayer { seat, name, racing, away, .. } = player;
    let note = |holds, words| if holds { words } else { "" };
    let notes = format::details(&[
        note(sitting.read(|room| room.leader == seat), t!("room-leads")),
        note(!racing, t!("room-watches")),
        note(away, t!("room-away")),
    ]);
    let class = if sitting.seat.get() == Some(seat) { "room-player own" } else { "room-player" };
    let content = view! { <bdi>{shown_name(&name)}</bdi><small>{notes}</small> };
    match sitting.leads() {
        true => {
            view! { <li><button class=class on:click=move |_| chosen.set(Some(seat))>{content}</button></li> }
        }
        false => view! { <li><span class=class>{content}</span></li> },
    }
}

fn editor(sitting: Sitting, seat: u32, chosen: RwSignal<Option<u32>>) -> View {
    let Some(RoomPlayer { name, .. }) = sitting.player(seat) else { return nothing() };
    let (close, shown) = (move || chosen.set(None), shown_name(&name));
    let rename = move |name| {
        sitting.ask("PATCH", &format!("/players/{seat}"), SeatChange { name: Some(name), racing: None });
        close();
    };
    let detail = StoredValue::new(t!("room-remove-detail", name = shown.as_str()));
    let remove = move || {
        let question = Question {
            title: t!("room-remove-ask"),
            detail: detail.get_value(),
            yes: t!("together-remove"),
            dangerous: true,
        };
        confirm(question, move || {
            let path = sitting.path(&format!("/players/{seat}"));
            sitting.errand.run(async move { http::send("DELETE", &path, None).await.map(drop) });
            close();
        });
    };
    let button = move || view! { <Button label=t!("room-remove") icon=icons::TRASH look=Look::Danger on_press=remove /> };
    // Whoever stands in for the leader cannot remove them.
    let is_first = move || sitting.read(|room| room.players.first().is_some_and(|first| first.seat == seat));
    view! {
        <Renaming title=shown name most=MAX_NAME on_save=rename on_close=close>
            {when(move || sitting.seat.get() != Some(seat) && !is_first(), button)}
        </Renaming>
    }
}

pub fn players(sitting: Sitting) -> View {
    let chosen = RwSignal::new(None);
    let shown = live(move || {
        let line = |player: &RoomPlayer| {
            format!("{} {} {} {}\n", player.seat, player.name, player.racing, player.away)
        };
        sitting.read(|room| room.players.iter().map(line).chain([room.leader.to_string()]).collect())
    });
    let chips = dynamic(move || {
        shown.get();
        untrack(|| {
            list(
                sitting
                    .read(|room| room.players.clone())
                    .into_iter()
                    .map(|player| chip(sitting, player, chosen)),
            )
        })
    });
    let count = live(move || {
        t!(
            "room-players",
            players = sitting.read(|room| room.players.iter().filter(|player| player.racing).count())
        )
    });
    view! {
        <section class="panel room-players">
            <h2 aria-live="polite">{count}</h2>
            <ul>{chips}</ul>
            <p class="hint">{live(move || if sitting.leads() { t!("room-players-hint") } else { "" }.into())}</p>
            {keyed(move || chosen.get(), move |seat| editor(sitting, seat, chosen))}
        </section>
    }
}
