//! What surrounds a room's lobby, bars and standings: its code, and the leader's buttons. And the countdown.

use markup::prelude::*;
use shared::{
    api::{RoomChoices, SeatChange},
    route::Route,
};

use super::{Sitting, players::players};
use crate::{
    panels::shown_name,
    pictures,
    platform::{
        self,
        events::watch,
        http, router, site,
        sound::{self, Sound},
    },
    store::sync,
    text::{format, t},
    together::{invite, mode_name},
    ui::{
        self, Button, Dialog, Live, Look, Question, Toggle, confirm, flag, icon, icons, keyed, live, nothing,
        when,
    },
};

/// A round that ends shows the button for the next at once, and a press for the board may still be on its way.
const SETTLE_MILLIS: f64 = 700.0;

/// The mode, and which round it is.
fn details(sitting: Sitting) -> Live {
    live(move || {
        let Some((card, room)) = sitting.card().zip(sitting.room.get()) else { return String::new() };
        let round = match &room.round {
            Some(round) => t!("room-round-of", round = round.number, rounds = room.rounds),
            None => t!("room-rounds-count", rounds = room.rounds),
        };
        format::details(&[&mode_name(card, &room.settings), &round])
    })
}

fn title(sitting: Sitting) -> &'static str {
    let title = sitting.card().map_or(t!("rooms-title"), |card| (card.title)());
    ui::set_title(title);
    title
}

fn invitation(sitting: Sitting) -> View {
    let (page, code) = (Route::Rooms(Some(sitting.code.get_value())), sitting.code.get_value());
    let address = site::absolute(&Route::Rooms(None).to_string());
    let address = address.split_once("//").map_or(address.clone(), |(_, rest)| rest.to_owned());
    let locked = || view! { <p class="notice">{icon(icons::INFO)}{t!("room-is-locked")}</p> };
    view! {
        <section class="panel invite room-invite" aria-label=t!("room-code")>
            {invite::qr_code(&page)}
            <div>
                <p>{t!("room-join-at")}" "<b translate="no">{address}</b></p>
                <strong class="room-code" translate="no">{code}</strong>
                {invite::share_button(&page, t!("room-link-lead"), Look::Quiet)}
            </div>
            {when(move || sitting.read(|room| room.locked), locked)}
            {when(move || sitting.leads(), ui::only_here)}
        </section>
    }
}

pub fn end_button(sitting: Sitting, look: Look) -> View {
    let ask = move || {
        let question = Question {
            title: t!("room-end-ask"),
            detail: t!("room-end-detail").into(),
            yes: t!("room-end"),
            dangerous: true,
        };
        confirm(question, move || sitting.ask("POST", "/end", ()));
    };
    view! { <Button label=t!("room-end") icon=icons::RACE look on_press=ask /> }
}

fn start_button(sitting: Sitting) -> View {
    let label = move || {
        sitting.read(|room| match &room.round {
            None => t!("start"),
            Some(round) if round.number < room.rounds => t!("room-next-round"),
            Some(_) => t!("room-again"),
        })
    };
    let shown_at = sitting.round(|_| platform::steady_millis());
    let start = move || {
        if shown_at.is_none_or(|shown_at| platform::steady_millis() - shown_at > SETTLE_MILLIS) {
            sitting.ask("POST", "/start", ());
        }
    };
    view! { <Button label icon=icons::PLAY look=Look::Primary on_press=start /> }
}

fn leave(sitting: Sitting) {
    let detail = if sitting.leads() { t!("room-leave-leader") } else { t!("room-leave-detail") }.into();
    confirm(
        Question { title: t!("room-leave-ask"), detail, yes: t!("room-leave"), dangerous: true },
        move || {
            let path = sitting.path(&format!("/players/{}", sitting.seat.get_untracked().unwrap_or(0)));
            sitting.errand.run(async move {
                http::send("DELETE", &path, None).await?;
                sync::refresh();
                router::replace(&Route::Rooms(None).to_string());
                Ok(())
            });
        },
    );
}

fn options(sitting: Sitting, open: RwSignal<bool>, is_between_rounds: bool) -> View {
    let (locked, watching) =
        (flag(move || sitting.read(|room| room.locked)), flag(move || sitting.is_projector()));
    let lock = move || {
        sitting.ask(
            "PATCH",
            "",
            RoomChoices { locked: Some(!locked.get_untracked()), ..RoomChoices::default() },
        )
    };
    let watch = move || {
        let path = format!("/players/{}", sitting.seat.get_untracked().unwrap_or(0));
        sitting.ask("PATCH", &path, SeatChange { name: None, racing: Some(watching.get_untracked()) });
    };
    let choose = move || view! { <Button label=t!("room-change-game") icon=icons::PENCIL on_press=move || sitting.choosing.set(true) /> };
    let leaders = move || {
        view! {
            <Toggle label=t!("room-lock") hint=t!("room-lock-hint") checked=locked on_toggle=lock />
            {when(move || is_between_rounds, choose)}
        }
    };
    view! {
        <Dialog title=t!("room-options") on_close=move || open.set(false)>
            <Toggle label=t!("room-projector") hint=t!("room-projector-hint") checked=watching on_toggle=watch />
            {when(move || sitting.leads(), leaders)}
            <Button label=t!("room-leave") look=Look::Danger on_press=move || leave(sitting) />
        </Dialog>
    }
}

fn actions(sitting: Sitting, is_between_rounds: bool) -> View {
    let showing_options = RwSignal::new(false);
    let waiting = live(move || match sitting.player(sitting.read(|room| room.leader)) {
        _ if !sitting.is_in_touch.get() => t!("room-offline").into(),
        Some(leader) if is_between_rounds && !sitting.leads() => {
            t!("room-waiting-for", name = shown_name(&leader.name))
        }
        _ => String::new(),
    });
    let lead =
        move || if is_between_rounds { start_button(sitting) } else { end_button(sitting, Look::Plain) };
    let more = move || view! { <Button label=t!("room-options") icon=icons::SETTINGS on_press=move || showing_options.set(true) /> };
    view! {
        <div class="buttons room-actions">
            <p role="status">{waiting}</p>
            {when(move || sitting.seat.get().is_some(), more)}
            {when(move || sitting.leads(), lead)}
        </div>
        {when(move || showing_options.get(), move || options(sitting, showing_options, is_between_rounds))}
    }
}

pub fn frame(sitting: Sitting, content: View, is_between_rounds: bool) -> View {
    let stage = if sitting.round(|_| ()).is_some() { "" } else { "in-lobby" };
    view! {
        <div class=format!("page together room {stage} {}", if sitting.is_projector() { "projector" } else { "" })>
            <div class="page-head">
                <Button label=t!("back") icon=icons::BACK look=Look::Icon href=Route::Rooms(None) />
                <h1>{title(sitting)}</h1>
                <p>{details(sitting)}</p>
            </div>
            <div class="room-main">{content}</div>
            {invitation(sitting)}
            {actions(sitting, is_between_rounds)}
            {players(sitting)}
        </div>
    }
}

pub fn countdown(sitting: Sitting) -> View {
    let seconds = move || {
        sitting.round(|round| ((round.starts_at - sitting.now()).max(1) as u32).div_ceil(1_000).min(3))
    };
    let number = |second: u32| {
        sound::play(Sound::Tick);
        view! { <span>{format::number(second)}</span> }
    };
    // The picture is fetched meanwhile, and whoever slides it together gets a look at it.
    let picture = sitting.round(|round| round.board.picture.clone()).flatten();
    let address = live(move || {
        picture.as_deref().and_then(pictures::find).map(|picture| picture.url).unwrap_or_default()
    });
    let picture = ui::dynamic(move || {
        Some(address.get()).filter(|url| !url.is_empty()).map_or_else(nothing, |url| pictures::image(url, ""))
    });
    watch(move || sitting.choosing.set(false));
    let goal = if sitting.is_scored() { t!("room-goal-score") } else { t!("room-goal-time") };
    view! {
        <div class="game countdown">
            <h1>{title(sitting)}</h1>
            <p>{details(sitting)}</p>
            {picture}
            <div role="timer" aria-live="assertive">{keyed(seconds, number)}</div>
            <p>{goal}</p>
        </div>
    }
}
