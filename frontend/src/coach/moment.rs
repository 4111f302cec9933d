//! The board at one of a review's moments, with the better move on it.

use std::sync::Arc;

use markup::prelude::*;
use shared::{
    coach::from_here,
    record::{Id, Record},
};

use super::review::Reviewed;
use crate::{
    games,
    platform::{self, events::on_keys, router},
    session::{Aim, BareScreen, Session, save_new},
    store::sync,
    text::{format, said, t},
    ui::{self, Button, Look, flag, icons, live, nothing},
};

pub(super) fn screen(reviewed: Arc<Reviewed>, index: usize) -> View {
    let (card, moments) = (reviewed.card, &reviewed.review.moments);
    let moment = &moments[index];
    let start = from_here(&reviewed.record, moment.event);
    let Ok(play) = (card.rules.resume)(&start) else { return nothing() };
    let session = Session::viewer(card, play);
    let stage = (games::coaching(card).stage)(session, Aim::Better(&moment.better));

    let try_it = move || {
        let record = Record { id: Id::from_bytes(platform::random_bytes()), ..start.clone() };
        if save_new(card, &record) {
            sync::soon();
            router::go(&card.play_path(&record.id));
        }
    };
    let (summary, next) = (reviewed.address(), reviewed.moment_address((index + 1) % moments.len()));
    let href = summary.clone();
    let leave = Callback::new(move |()| match router::previous() {
        Some(previous) if previous == summary => router::back_or(&summary),
        _ => router::replace(&summary),
    });
    on_keys(move |key, _| (key == "Escape").then(|| leave.run(())).is_some());
    let next = match moments.len() {
        1 => nothing(),
        _ => {
            view! { <Button label=t!("review-next") icon=icons::FORWARD look=Look::Tool on_press=move || router::replace(&next) /> }
        }
    };
    let actions =
        view! { {stage.tools}<Button label=t!("review-try") look=Look::Primary on_press=try_it />{next} };
    let (text, is_inert) = (said(&moment.text), !stage.can_be_explored);
    ui::set_title(t!("review"));
    ui::announce(&text);
    platform::focus_soon(".game-actions .primary");
    view! {
        <h1 class="spoken">{t!("review")}</h1>
        <BareScreen
            card
            class="coached"
            back=view! { <Button label=t!("review-back") icon=icons::BACK look=Look::Icon href on_press=leave /> }
            title=t!("review-moment", number = index + 1, moments = moments.len())
            subtitle=t!("review-at", time = format::clock(reviewed.time_of(moment)))
            readouts=(card.counters)(session)
            message=live(move || text.clone())
            speaks=false
            actions
            inert=flag(move || is_inert)
        >
            {stage.board}
        </BareScreen>
    }
}
