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
    let details = move || {
        let (line, buttons) = match saved.get() {
            Some(game) => {
                let card = card.edition_named(&game.record.game).unwrap_or(card);
                let mode = crate::session::mode_label(card, &game.record.settings, &game.record.origin);
                let buttons = view! {
                    <Button label=t!("home-continue") look=Look::Primary href=card.play_path(game.id()) />
                    <Button label=t!("new-game") icon=icons::PLUS look=Look::Icon on_press=card.quick_start />
                };
                (format::details(&[&mode, &card.progress_of(game.id())]), buttons.into_any())
            }
            None => {
                let button = view! { <Button label=t!("home-play") icon=icons::PLAY look=Look::Primary on_press=card.quick_start /> };
                ((card.tagline)().to_owned(), button.into_any())
            }
        };
        view! { <p>{line}</p><div class="home-buttons">{buttons}</div> }.into_any()
    };
    view! {
        <section class="home-card" data-game=card.rules.name aria-label=(card.title)()>
            {ui::html("scene", card.scene)}
            <h2><a href=card.path()>{(card.title)()}</a></h2>
            {dynamic(details)}
        </section>
    }
    .into_any()
}
