//! Which screen is at which address.

use leptos::prelude::*;

use super::text;
use crate::{
    games::{self, GAMES},
    pages::{
        about::AboutPage,
        challenge::ChallengePage,
        home::HomePage,
        profile::{LinkPage, ProfilePage},
        replay::ReplayPage,
        scores::ScoresPage,
        settings::SettingsPage,
        statistics::StatisticsPage,
    },
    session::Opened,
    ui::{self, Button, Look, Page, icons},
};

pub(super) fn screen(path: &str) -> AnyView {
    let path = path.trim_matches('/');
    let (first, rest) = path.split_once('/').unwrap_or((path, ""));
    find(first, rest).unwrap_or_else(not_found)
}

fn find(first: &str, rest: &str) -> Option<AnyView> {
    Some(match (first, rest) {
        ("", "") => HomePage().into_any(),
        ("scores", "") => ScoresPage().into_any(),
        ("profile", "") => ProfilePage().into_any(),
        ("settings", "") => SettingsPage().into_any(),
        ("about", "") => AboutPage().into_any(),
        ("statistics", "") => view! { <StatisticsPage card=GAMES.first()? /> }.into_any(),
        ("statistics", game) => view! { <StatisticsPage card=games::find(game)? /> }.into_any(),
        ("link", code) => view! { <LinkPage code=code.to_owned() /> }.into_any(),
        ("replay", id) => view! { <ReplayPage id=id.parse().ok()? /> }.into_any(),
        ("challenge", id) => view! { <ChallengePage id=id.parse().ok()? /> }.into_any(),
        (game, rest) => {
            let card = games::find(game)?;
            match rest.strip_prefix("play/") {
                Some(id) => view! { <Opened card id=id.parse().ok()? /> }.into_any(),
                None => (card.page)(rest)?,
            }
        }
    })
}

fn not_found() -> AnyView {
    view! {
        <Page title=text::NOT_FOUND class="narrow">
            {ui::html("missing-piece", include_str!("missing-piece.svg"))}
            <div class="state">
                <p>{text::NOT_FOUND_DETAIL}</p>
                <Button label=text::TO_THE_GAMES icon=icons::HOME look=Look::Primary href="/" />
            </div>
        </Page>
    }
    .into_any()
}
