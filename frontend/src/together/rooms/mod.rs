//! Live rooms. One address shows whatever the room is at: its lobby, a countdown, the board or the standings.

mod choosing;
mod clock;
mod connection;
mod entrance;
mod frame;
mod lanes;
mod outbox;
mod players;
mod racing;
mod sitting;
mod standings;
mod strip;

pub use entrance::{entrance, own_rooms};
use markup::prelude::*;
use sitting::Sitting;

use crate::{
    platform::{self, events::watch},
    replay::ReplayPage,
    store::challenges,
    text::t,
    ui::{self, Button, Page, dynamic, icons, live},
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Loading,
    Shut,
    Joining,
    Choosing,
    Lobby,
    Countdown,
    Racing,
    Watching,
    Standings,
    Replay,
}

impl Sitting {
    /// Tracked.
    fn stage(self) -> Stage {
        if self.failure.read().is_some() {
            return Stage::Shut;
        }
        let Some(room) = self.room.get() else { return Stage::Loading };
        let (now, seat) = (self.now(), self.seat.get());
        if seat.is_none() && !self.is_onlooker() {
            return Stage::Joining;
        }
        let lane = room.round.iter().flat_map(|round| &round.lanes).find(|lane| Some(lane.seat) == seat);
        match &room.round {
            Some(round) if now < round.starts_at => Stage::Countdown,
            Some(_) if self.admiring.get() => Stage::Racing,
            Some(round) if !round.over && now < round.ends_at => {
                let has_finished = self.finished.read().as_ref() == Some(&round.board.id);
                if lane.is_some_and(|lane| lane.millis.is_none()) && !has_finished && !self.is_onlooker() {
                    Stage::Racing
                } else {
                    Stage::Watching
                }
            }
            _ if self.choosing.get() && self.leads() => Stage::Choosing,
            Some(_) if self.replay().is_some() => Stage::Replay,
            Some(_) => Stage::Standings,
            None => Stage::Lobby,
        }
    }
}

pub fn page(code: String) -> View {
    let sitting = Sitting::begin(code);
    racing::admire(sitting);
    let round = live(move || sitting.round(|round| round.board.id.to_string()).unwrap_or_default());
    let game = live(move || sitting.card().map(|card| card.rules.name.into()).unwrap_or_default());
    watch(move || _ = crate::games::find(&game.get()).map(|card| untrack(|| (card.get_ready)(card))));
    watch(move || {
        round.get();
        _ = untrack(|| {
            sitting.seat.get().and(sitting.round(|round| challenges::fetch_if_missing(&round.board)))
        });
    });
    // A screen is built anew only when it becomes another, so that nothing is replaced under a finger.
    let screen = live(move || match sitting.stage() {
        Stage::Joining => "joining".into(),
        stage => format!("{} {} {} {}", stage as u8, round.get(), game.get(), sitting.is_projector()),
    });
    let content = dynamic(move || {
        screen.get();
        untrack(|| view_of(sitting))
    });
    view! { <div data-game=live(move || sitting.card().map(|card| card.rules.game().into()).unwrap_or_default())>{content}</div> }
}

fn view_of(sitting: Sitting) -> View {
    let stage = sitting.stage();
    // A question about the last screen has been overtaken.
    ui::drop_question();
    window().scroll_to_with_x_and_y(0.0, 0.0);
    if stage != Stage::Racing {
        platform::focus_soon(if stage == Stage::Joining { "main input" } else { "main" });
    }
    match stage {
        Stage::Loading => ui::loading(),
        Stage::Shut => shut(sitting),
        Stage::Joining => entrance::joining(sitting),
        Stage::Choosing => choosing::change(sitting),
        Stage::Lobby => frame::frame(sitting, ui::nothing(), true),
        Stage::Countdown => frame::countdown(sitting),
        Stage::Racing => racing::screen(sitting),
        Stage::Watching => frame::frame(sitting, lanes::lanes(sitting), false),
        Stage::Standings => frame::frame(sitting, standings::standings(sitting), true),
        Stage::Replay => sitting.replay().map_or_else(ui::nothing, |id| view! { <ReplayPage id /> }),
    }
}

fn shut(sitting: Sitting) -> View {
    let problem = sitting.failure.get().map(|failure| failure.text()).unwrap_or_default();
    let entrance = shared::route::Route::Rooms(None);
    view! {
        <Page title=t!("rooms-title") back=entrance.clone() class="narrow">
            {ui::empty(icons::ALERT, &problem)}
            <div class="buttons">
                <Button label=t!("try-again") icon=icons::RESTART on_press=move || sitting.try_again() />
                <Button label=t!("room-another-code") href=entrance />
            </div>
        </Page>
    }
}
