//! The home page: a card for each game, and today's boards.

use leptos::prelude::*;

use crate::{
    games::GAMES,
    pages::daily::Today,
    panels::{OfflineStatus, TakingTurns},
    session::Card,
    store::{self, account, sync},
    text::{format, t},
    ui::{self, Button, Look, dynamic, icons, list},
};

#[component]
pub fn HomePage() -> impl IntoView {
    ui::set_title("");
    // Today's boards may have been played on another device since.
    sync::refresh();
    view! {
        <div class="page home">
            <div class="home-hero"><h1>{t!("home-title")}</h1><p>{t!("home-lead")}</p></div>
            <TakingTurns />
            <div class="home-cards">{list(GAMES.iter().map(|game| card(game)))}</div>
            <Today />
            <OfflineStatus />
        </div>
    }
    .into_any()
}

fn card(card: &'static Card) -> AnyView {
    let saved = Memo::new(move |_| {
        store::unfinished(card.rules.game()).into_iter().find(|game| account::may_continue(game))
    });
    let line = move || match saved.get() {
        Some(game) => {
            let card = card.edition_named(&game.record.game).unwrap_or(card);
            let mode = crate::session::mode_label(card, &game.record.settings, &game.record.origin);
            format::details(&[&mode, &card.progress_of(game.id())])
        }
        None => (card.tagline)().to_owned(),
    };
    // The buttons follow the address alone, so that a sync does not replace them under a finger or the focus.
    let saved_path = Memo::new(move |_| {
        saved.get().map(|game| card.edition_named(&game.record.game).unwrap_or(card).play_path(game.id()))
    });
    let buttons = move || match saved_path.get() {
        Some(path) => view! {
            <Button label=t!("home-continue") look=Look::Primary href=path />
            <Button label=t!("new-game") icon=icons::PLUS look=Look::Icon on_press=card.quick_start />
        }
        .into_any(),
        None => view! {
            <Button label=t!("home-play") icon=icons::PLAY look=Look::Primary on_press=card.quick_start />
        }
        .into_any(),
    };
    view! {
        <section class="home-card" data-game=card.rules.name aria-label=(card.title)()>
            {ui::html("scene", card.scene)}
            <h2><a href=card.path()>{(card.title)()}</a></h2>
            <p>{ui::live(line)}</p>
            <div class="home-buttons">{dynamic(buttons)}</div>
        </section>
    }
    .into_any()
}
