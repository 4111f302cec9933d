//! Which screen is at which address.

use markup::prelude::*;
use shared::route::Route;

use crate::{
    games::{self, GAMES},
    pages::{
        about::AboutPage,
        challenge::ChallengePage,
        daily::{CalendarPage, StartPage},
        home::HomePage,
        profile::{LinkPage, ProfilePage},
        replay::ReplayPage,
        scores::ScoresPage,
        settings::SettingsPage,
        statistics::StatisticsPage,
    },
    session::Opened,
    text::t,
    ui::{self, Button, Look, Page, icons},
};

pub(super) fn screen(path: &str) -> View {
    path.parse().ok().and_then(find).unwrap_or_else(not_found)
}

fn find(route: Route) -> Option<View> {
    Some(match route {
        Route::Home => HomePage(),
        Route::Scores => ScoresPage(),
        Route::Profile => ProfilePage(),
        Route::Settings => SettingsPage(),
        Route::About => AboutPage(),
        Route::Statistics(game) => {
            view! { <StatisticsPage card=game.and_then(games::find).unwrap_or(GAMES[0]) /> }
        }
        Route::Daily(None) => CalendarPage(),
        Route::Daily(Some(game)) => view! { <StartPage card=games::find(game)? /> },
        Route::Link(code) => view! { <LinkPage code /> },
        Route::Replay(id) => view! { <ReplayPage id /> },
        Route::Challenge(id) => view! { <ChallengePage id /> },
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
