//! What surrounds every screen: the top bar, the drawer and the notices.

mod double_tap;
mod drawer;
mod language;
mod person;
mod routes;

use markup::prelude::*;
use shared::route::Route;

use crate::{
    games,
    platform::{self, assets, events::watch, offline, router, settings, site},
    session::{Card, GameList, MenuButton, Notices},
    store,
    text::t,
    ui::{APP, Button, Live, Look, Questions, Toasts, dynamic, icons, keyed, live, nothing},
};

/// The game that the screen belongs to, if it belongs to one. Tracked.
fn current_game() -> Option<&'static Card> {
    let of_route = |route: Route| {
        let card = games::find(route.game()?)?;
        // A game's own pages show the edition that is chosen.
        Some(if matches!(route, Route::Game(_) | Route::GamePage(..) | Route::Daily(_)) {
            card.chosen()
        } else {
            card
        })
    };
    router::route().and_then(of_route).or_else(|| games::find(&router::query("game")?))
}

/// Starts what runs for as long as the page does. It shows nothing.
pub fn start() -> View {
    router::start();
    settings::start();
    offline::start();
    language::start();
    double_tap::start();
    store::start(games::summarise);
    nothing()
}

#[component]
pub fn App() -> View {
    provide_context(GameList(games::GAMES));
    let path = live(router::path);
    let mut arrived = false;
    // A keyboard or a screen reader starts each new screen at its top, unless the screen chose a place.
    watch(move || {
        path.track();
        if std::mem::replace(&mut arrived, true) {
            platform::events::after(0, || {
                if let (None, Some(main)) = (platform::find("main :focus"), platform::find("main")) {
                    platform::focus_in_place(&main);
                }
            });
        }
    });
    let game = live(|| current_game().map_or("", |card| card.rules.game()).to_owned());
    view! {
        <div class="app" data-game=game>
            {keyed(|| Some(crate::text::language::changes()), move |_| frame(path))}
            <Toasts />
        </div>
    }
}

/// It is built anew in another language. Games are saved at every move, so none is lost by that.
fn frame(path: Live) -> View {
    let choosing_person = RwSignal::new(false);
    view! {
        <header class="topbar">
            <a class="brand" href=site::href("/")>
                <img src=assets::url("icon.svg") alt="" width="30" height="30" />
                {APP}
            </a>
            <Notices />
            <Button label=t!("scores") icon=icons::TROPHY look=Look::Icon href=Route::Scores />
            <person::PersonButton open=choosing_person />
            <MenuButton />
        </header>
        <main tabindex="-1">
            {dynamic(move || {
                let path = path.get();
                untrack(|| routes::screen(&path))
            })}
        </main>
        <drawer::Drawer />
        <person::PersonDialog open=choosing_person />
        <Questions />
    }
}
