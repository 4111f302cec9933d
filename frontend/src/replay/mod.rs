//! The replay viewer, which moves a game's own board through a record.

use markup::prelude::*;
use shared::{
    api::Save,
    game::Millis,
    record::{Id, Record},
    route::Route,
};

use crate::{
    games,
    platform::{
        self,
        events::{every, on_keys, watch},
        http::{self, Failure},
        router,
    },
    session::{BareScreen, Card, Session, mode_label, readout},
    store::{self, challenges, results},
    text::{format, t},
    ui::{self, Button, Choice, Look, fetched, icons, live},
};

const SPEEDS: [f64; 4] = [0.5, 1.0, 2.0, 4.0];
const SPEED_NAMES: [&str; 4] = ["½×", "1×", "2×", "4×"];
/// The least time between two events on screen. Those made while the clock stood still share one time.
const LEAST_GAP: Millis = 40;
const STILL_GAP: Millis = 350;

#[component]
pub fn ReplayPage(id: Id) -> View {
    ui::set_title(t!("replay"));
    let own = store::game(&id).filter(|game| game.outcome.is_some());
    let content =
        own.and_then(|game| viewer(store::record(&id)?, game.notes.name.clone())).unwrap_or_else(|| {
            fetched(
                move || format!("/api/replays/{id}"),
                |reply| {
                    let Save { record, name, .. } = http::reply(reply)?;
                    viewer(record, name).ok_or_else(|| Failure::local("unreadable_replay"))
                },
            )
        });
    view! { <h1 class="spoken">{t!("replay")}</h1>{content} }
}

/// When each event is shown.
fn schedule(record: &Record) -> Vec<Millis> {
    let (mut played, mut shown): (Millis, Millis) = (0, 0);
    let next = |event: &shared::record::Event| {
        let gap = if event.at == 0 { STILL_GAP } else { event.at.saturating_sub(played).max(LEAST_GAP) };
        (played, shown) = (event.at, shown.saturating_add(gap));
        shown
    };
    record.events.iter().map(next).collect()
}

/// Cuts a record after the event that gave it its result, since a run of several levels may have gone on
/// from there. Says whether the whole game is over.
pub fn cut_at_result(card: &Card, record: &mut Record) -> Option<bool> {
    let mut play = (card.rules.resume)(&record.with_events(Vec::new())).ok()?;
    let mut needed = record.events.len();
    for (index, event) in record.events.iter().enumerate() {
        let before = play.outcome();
        play.push(event.clone()).ok()?;
        if play.outcome() != before {
            needed = index + 1;
        }
    }
    record.events.truncate(needed);
    Some(play.is_over())
}

/// Leads to the screen that the replay was opened from, such as a page of a table.
fn back_button(card: &Card) -> View {
    let address = router::previous().unwrap_or_else(|| Route::Scores.for_game(card.rules.name));
    let label = if address.starts_with(&Route::Scores.to_string()) {
        t!("replay-back-to-scores")
    } else {
        t!("back")
    };
    let href = address.clone();
    view! { <Button label icon=icons::BACK look=Look::Icon href on_press=move || router::back_or(&address) /> }
}

/// For a finished game of the player's own: the screen that it ended with, such as the word game's review.
fn result_button(card: &Card, id: &Id, is_over: bool) -> View {
    if !is_over || results::of(card.rules.name).iter().all(|result| result.id != *id) {
        return ui::nothing();
    }
    view! { <Button label=t!("result") icon=icons::TROPHY look=Look::Icon href=card.play_path(id) /> }
}

fn viewer(mut record: Record, name: String) -> Option<View> {
    let card = games::find(&record.game)?;
    let is_over = cut_at_result(card, &mut record)?;
    let result = untrack(|| result_button(card, &record.id, is_over));
    challenges::fetch_if_missing(&record);
    let session = Session::viewer(card, (card.rules.resume)(&record.with_events(Vec::new())).ok()?);
    let mode = mode_label(card, &record.settings, &record.origin);
    let about = format::details(&[&name, &mode]);
    let times = schedule(&record);
    let length = times.last().copied().unwrap_or(0);
    let (position, playing, speed) = (RwSignal::new(0), RwSignal::new(true), RwSignal::new(1));

    watch(move || {
        let position = position.get();
        let events = times.partition_point(|&time| time <= position);
        let since = events
            .checked_sub(1)
            .map_or(0, |last| record.events[last].at.saturating_add(position - times[last]));
        session.show(
            &record,
            events,
            since.min(record.events.get(events).map_or(Millis::MAX, |next| next.at)),
        );
    });
    let last_frame = StoredValue::new(platform::steady_millis());
    every(30, move || {
        let now = platform::steady_millis();
        let passed = (now - last_frame.get_value()).min(250.0) * SPEEDS[speed.get()];
        last_frame.set_value(now);
        if playing.get() {
            position.set(position.get().saturating_add(passed as Millis).min(length));
            playing.set(position.get() < length);
        }
    });
    let toggle = move || {
        if position.get_untracked() == length {
            position.set(0);
        }
        playing.update(|playing| *playing = !*playing);
    };
    on_keys(move |key, _| (key == "k").then(toggle).is_some());
    let scrub = move |event| {
        playing.set(false);
        position.set(
            event_target_value(&event)
                .parse::<Millis>()
                .map_or(0, |step| step.saturating_mul(100))
                .min(length),
        );
    };

    let time = live(move || format::clock(session.time()));
    let label = move || if playing.get() { t!("pause") } else { t!("replay-play") };
    let mut readouts = (card.counters)(session);
    readouts.extend(card.is_timed().then(|| readout(t!("time"), time)));
    let actions = view! {
        <input
            type="range"
            aria-label=t!("replay-position")
            aria-valuetext=time
            max=length.div_ceil(100).to_string()
            prop:value=live(move || position.get().div_ceil(100).to_string())
            on:input=scrub
        />
        <Button label look=Look::Primary on_press=toggle />
        <Choice label=t!("replay-speed") options=SPEED_NAMES.into() chosen=speed on_choose=move |index| speed.set(index) />
    };
    Some(view! {
        <BareScreen
            card
            class="replay"
            back=back_button(card)
            title=t!("replay-of", game = (card.title)())
            subtitle=about
            readouts
            tools=result
            message=live(move || session.read(card.progress))
            speaks=false
            actions
            inert=ui::flag(|| true)
        >
            {(card.board)(session)}
        </BareScreen>
    })
}
