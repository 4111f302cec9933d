//! The navigation drawer.

use markup::prelude::*;
use shared::route::Route;

use super::current_game;
use crate::{
    games::{self, GAMES},
    platform::{self, router, site},
    session::{Card, MENU_OPEN},
    store::account,
    text::t,
    together,
    ui::{
        APP, Dialog, icon,
        icons::{self, Icon},
        list, when,
    },
};

#[component]
pub fn Drawer() -> View {
    platform::events::watch(|| {
        router::path();
        MENU_OPEN.set(false);
    });
    when(
        || MENU_OPEN.get(),
        || {
            view! { <Dialog title=APP class="drawer" on_close=|| MENU_OPEN.set(false)>{links()}</Dialog> }
        },
    )
}

fn links() -> View {
    let current = current_game().map(|card| card.rules.name);
    let is_current = |card: &Card| current_game().is_some_and(|game| game.rules.game() == card.rules.name);
    let games = GAMES.iter().map(|card| {
        let own = card.links.iter().filter(|_| is_current(card));
        let own = list(own.map(|(label, picture, route)| link(label(), picture, route.to_string())));
        view! { <div data-game=card.rules.name>{link((card.title)(), card.icon, card.path())}{own}</div> }
    });
    let from_game = |route: Route| current.map_or(route.to_string(), |game| route.for_game(game));
    // A link to the screen that is already showing changes no address, and still closes the drawer.
    let follow = |event: web_sys::MouseEvent| MENU_OPEN.set(platform::closest(&event, "a").is_none());
    view! {
        <nav aria-label=t!("menu") on:click=follow>
            {link(t!("app-home"), icons::HOME, Route::Home.into())}
            {link(t!("daily-boards"), icons::CALENDAR, Route::Daily(None).into())}
            {list(games)}
            <hr />
            {list(together::ways().map(|(label, picture, route)| link(label, picture, route.into())))}
            <hr />
            {link(t!("scores"), icons::TROPHY, from_game(Route::Scores))}
            {link(t!("statistics"), icons::CHART, Route::Statistics(current).into())}
            {link(t!("practice"), icons::TARGET, Route::Practice(current_game().map(games::with_tables).map(|card| card.rules.name)).into())}
            {link(t!("profile"), icons::USER, from_game(Route::Profile))}
            {link(t!("settings"), icons::SETTINGS, from_game(Route::Settings))}
            {when(account::is_host, || link(t!("host-title"), icons::KEY, Route::Host.into()))}
            {link(t!("about"), icons::INFO, from_game(Route::About))}
        </nav>
    }
}

fn link(label: &'static str, picture: Icon, address: String) -> View {
    let current = (address.split('?').next() == Some(&router::path())).then_some("page");
    view! { <a href=site::href(address) aria-current=current>{icon(picture)}{label}</a> }
}
