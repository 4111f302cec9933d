//! The sliding puzzle's own page: the list of pictures, unless a game waits to be resumed.

use std::cell::Cell;

use markup::prelude::*;
use shared::{pictures::Cut, record::Id, slide::Size};

use super::{CARD, SIZE, SPEED_PAGE, chosen_size, options::sizes, start};
use crate::{
    panels::{SavedGames, TopScores},
    pictures::{ChosenPicture, PicturePicker},
    platform::{
        events::{on_leave, sleep, spawn_detached, watch},
        router, storage,
    },
    session::GuideButton,
    store::{self, account},
    text::t,
    ui::{Button, Live, Look, Page, Panel, icons, live, nothing},
};

/// The list even if there is a game to resume.
pub(super) const PICTURE_LIST: &str = "/slide?from=game";
const LAST_GAME_KEY: &str = "slide-last-game";

thread_local! {
    /// How many games are on screen, or were until a moment ago.
    static ON_SCREEN: Cell<u32> = const { Cell::new(0) };
}

/// Makes a game the one to come back to, except by the browser's Back from its own screen: that leads to the list.
pub(super) fn note_on_screen(id: &Id) {
    storage::set(LAST_GAME_KEY, id.as_str());
    ON_SCREEN.set(ON_SCREEN.get() + 1);
    on_leave(|| {
        spawn_detached(async {
            sleep(0).await;
            ON_SCREEN.set(ON_SCREEN.get() - 1);
        });
    });
}

fn game_to_resume() -> Option<String> {
    let last = storage::get(LAST_GAME_KEY);
    let is_last = |game: &store::SavedGame| last.as_ref().is_none_or(|last| last == game.id().as_str());
    let game = untrack(|| store::unfinished(CARD.rules.name)).into_iter().find(|game| is_last(game));
    let game = game.filter(|game| untrack(|| account::may_continue(game) && router::query("from").is_none()));
    game.filter(|_| ON_SCREEN.get() == 0).map(|game| CARD.play_path(game.id()))
}

pub(super) fn lobby() -> View {
    if let Some(path) = game_to_resume() {
        watch(move || router::replace(&path));
        return nothing();
    }
    let size = Signal::derive(chosen_size);
    let cut = |_| Cut::square(chosen_size().side() as u8);
    view! {
        <Page title=t!("slide-title") lead=t!("slide-lead")>
            <div class="lobby pictured slide-lobby">
                <div class="lobby-side">
                    <Panel>
                        <ChosenPicture cut on_play=|id| start(Some(id)) />
                        <div class="row">
                            <h2 class="row-text">{t!("slide-difficulty")}</h2>
                            <GuideButton card=&CARD look=Look::Icon />
                        </div>
                        {sizes(size, Callback::new(|size: Size| SIZE.set(&size.to_string())))}
                    </Panel>
                    <SavedGames card=&CARD />
                    <div class="stack">
                        <Button label=t!("slide-speed") icon=icons::CLOCK href=SPEED_PAGE />
                        {top_scores(live(move || size.get().to_string()))}
                    </div>
                </div>
                <PicturePicker on_choose=|id| start(Some(id)) cut />
            </div>
        </Page>
    }
}

pub(super) fn top_scores(size: Live) -> View {
    let query = live(move || format!("table=moves-{}", size.get()));
    view! { <TopScores card=&CARD title=t!("slide-fewest-moves") query /> }
}
