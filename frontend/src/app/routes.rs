//! Which screen is at which address.

use markup::prelude::*;
use shared::route::Route;

use crate::{
    coach, games,
    pages::{
        about::AboutPage,
        challenge::ChallengePage,
        daily::{CalendarPage, StartPage},
        home::HomePage,
        host,
        profile::{LinkPage, ProfilePage},
        scores::ScoresPage,
        settings::SettingsPage,
        statistics::StatisticsPage,
    },
    replay::ReplayPage,
    session::Opened,
    text::t,
    together,
    ui::{self, Button, Look, Page, icons},
};

pub(super) fn screen(path: &str) -> View {
    path.parse().ok().and_then(find).unwrap_or_else(not_found)
}

fn find(route: Route) -> Option<View> {
    Some(match route {
        Route::Home => HomePage(),
        Route::Scores => ui::later(ScoresPage),
        Route::Profile => ui::later(ProfilePage),
        Route::Settings => SettingsPage(),
        Route::About => ui::later(AboutPage),
        Route::Host => ui::later(|| host::page(not_found)),
        Route::Statistics(game) => {
            ui::later(move || view! { <StatisticsPage card=games::named_or_latest(game) /> })
        }
        Route::Daily(None) => ui::later(CalendarPage),
        Route::Daily(Some(game)) => view! { <StartPage card=games::find(game)? /> },
        Route::Link(code) => ui::later(move || view! { <LinkPage code /> }),
        Route::Replay(id) => ui::later(move || view! { <ReplayPage id /> }),
        Route::Review(_) | Route::Practice(_) | Route::Drills(_) => ui::later(move || coach::screen(route)),
        Route::Challenge(id) => ui::later(move || view! { <ChallengePage id /> }),
        Route::Gifts(_) | Route::Groups(_) | Route::Invitation(_) | Route::Rooms(_) => {
            ui::later(move || together::screen(route))
        }
        Route::Game(game) => (games::find(game)?.page)("")?,
        Route::GamePage(game, page) => (games::find(game)?.page)(page)?,
        Route::Play(game, id) => view! { <Opened card=games::find(game)? id /> },
        _ => return None,
    })
}

fn not_found() -> View {
    view! {
        <Page title=t!("app-not-found") class="narrow">
            {ui::html("missing-piece", include_str!("missing-piece.svg"))}
            <div class="state">
                <p>{t!("app-not-found-detail")}</p>
                <Button label=t!("app-to-the-games") icon=icons::HOME look=Look::Primary href=Route::Home />
            </div>
        </Page>
    }
}
