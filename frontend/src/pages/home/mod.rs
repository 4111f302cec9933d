//! The home page: today's boards, a card for each game, and what is the player's own.

mod own;

use std::sync::atomic::{AtomicBool, Ordering};

use markup::prelude::*;
use shared::route::Route;

use crate::{
    games::GAMES,
    pages::daily::{Today, Week},
    panels::{OfflineStatus, TakingTurns},
    platform::site,
    session::Card,
    store::{self, account, pictures, sync},
    text::{format, t},
    together,
    ui::{self, Button, Look, dynamic, icons, list, when},
};

#[component]
pub fn HomePage() -> View {
    ui::set_title("");
    // Today's boards may have been played on another device since.
    sync::refresh();
    // The first time it is built in three steps. Later it is built at once, so that Back finds its place.
    static WAS_BUILT: AtomicBool = AtomicBool::new(false);
    let step = u32::from(!WAS_BUILT.swap(true, Ordering::Relaxed));
    let cards = || {
        view! {
            <h2 class="home-any-time">{t!("home-any-time")}</h2>
            <div class="home-cards">{list(GAMES.iter().map(|game| card(game)))}</div>
        }
    };
    let lower_half = || {
        let way = |(label, icon, route): (&'static str, _, Route)| view! { <Button label icon href=route /> };
        view! {
            <nav class="buttons home-together" aria-label=t!("home-together")>{list(together::ways().map(way))}</nav>
            {when(account::has_company, || ui::later_or_nothing(together::company))}
            <div class="home-own"><Week />{own::unfinished()}{when(pictures::are_welcome, own::pictures)}</div>
            <OfflineStatus />
        }
    };
    view! {
        <div class="page home">
            <div class="home-hero"><h1>{t!("home-title")}</h1>{lead()}</div>
            <TakingTurns />
            <Today />
            {ui::frames_later(step, cards)}
            {ui::frames_later(2 * step, lower_half)}
        </div>
    }
}

/// News of a gift takes the place of the lead, so that nothing below it moves when it comes.
fn lead() -> View {
    let news = when(account::has_company, || ui::later_or_nothing(together::headline));
    view! { <div class="home-lead"><p>{t!("home-lead")}</p>{news}</div> }
}

fn card(card: &'static Card) -> View {
    let saved = Memo::new(move |_| {
        store::unfinished(card.rules.game()).into_iter().find(|game| account::may_continue(game))
    });
    let line = move || match saved.get() {
        Some(game) => {
            let card = card.of_record(&game.record);
            let mode = crate::session::mode_label(card, &game.record.settings, &game.record.origin);
            format::details(&[&mode, &card.progress_of(game.id())])
        }
        None => (card.tagline)().to_owned(),
    };
    // The buttons follow the address alone, so that a sync does not replace them under a finger or the focus.
    let saved_path =
        Memo::new(move |_| saved.get().map(|game| card.of_record(&game.record).play_path(game.id())));
    let buttons = move || match saved_path.get() {
        Some(path) => view! {
            <Button label=t!("home-continue") look=Look::Primary href=path />
            <Button label=t!("new-game") icon=icons::PLUS look=Look::Icon on_press=card.quick_start />
        },
        None => view! {
            <Button label=t!("home-play") icon=icons::PLAY look=Look::Primary on_press=card.quick_start />
        },
    };
    view! {
        <section class="home-card" data-game=card.rules.name aria-label=(card.title)()>
            {ui::html("scene", card.scene)}
            <h3><a href=site::href(card.path())>{(card.title)()}</a></h3>
            <p>{ui::live(line)}</p>
            <div class="home-buttons">{dynamic(buttons)}</div>
        </section>
    }
}
