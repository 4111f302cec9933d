//! Which screen is at which address.

use leptos::prelude::*;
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

pub(super) fn screen(path: &str) -> AnyView {
    path.parse().ok().and_then(find).unwrap_or_else(not_found)
}

fn find(route: Route) -> Option<AnyView> {
    Some(match route {
        Route::Home => HomePage().into_any(),
        Route::Scores => ScoresPage().into_any(),
        Route::Profile => ProfilePage().into_any(),
        Route::Settings => SettingsPage().into_any(),
        Route::About => AboutPage().into_any(),
        Route::Statistics(game) => {
            view! { <StatisticsPage card=game.and_then(games::find).unwrap_or(GAMES[0]) /> }.into_any()
        }
        Route::Daily(None) => CalendarPage().into_any(),
        Route::Daily(Some(game)) => view! { <StartPage card=games::find(game)? /> }.into_any(),
        Route::Link(code) => view! { <LinkPage code /> }.into_any(),
        Route::Replay(id) => view! { <ReplayPage id /> }.into_any(),
        Route::Challenge(id) => view! { <ChallengePage id /> }.into_any(),
        Route::Game(game) => (games::find(game)?.page)("")?,
        Route::GamePage(game, page) => (games::find(game)?.page)(page)?,
        Route::Play(game, id) => view! { <Opened card=games::find(game)? id /> }.into_any(),
        _ => return None,
    })
}

fn not_found() -> AnyView {
    view! {
        <Page title=t!("app-not-found") class="narrow">
            {ui::html("missing-piece", include_str!("missing-piece.svg"))}
            <div class="state">
                <p>{t!("app-not-found-detail")}</p>
                <Button label=t!("app-to-the-games") icon=icons::HOME look=Look::Primary href=Route::Home />
            </div>
        </Page>
    }
    .into_any()
}
