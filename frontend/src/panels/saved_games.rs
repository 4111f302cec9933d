//! A game's unfinished saves, to continue or delete.

use ::sync::State;
use markup::prelude::*;
use shared::together::Occasion;

use crate::{
    pictures, platform,
    platform::site,
    session::{Card, mode_label},
    store::{self, SavedGame, account},
    text::{format, t},
    ui::{Button, Look, Panel, Question, confirm, dynamic, icon, icons, list, live, nothing, when},
};

/// About how many rows the styles leave in sight, so that a long list does not push a new game off the screen.
const FIRST_ROWS: usize = 4;

/// Nothing while there are none.
#[component]
pub fn SavedGames(card: &'static Card) -> View {
    let games = Memo::new(move |_| (store::unfinished(card.rules.game()), account::name()));
    let showing_all = RwSignal::new(false);
    dynamic(move || {
        let (games, name) = games.get();
        if games.is_empty() {
            return nothing();
        }
        let rows = list(games.iter().map(|game| saved_game_row(card, game, &name, false)));
        let too_many =
            games.iter().any(|game| matches!(game.state, State::Postponed(_)) && game.day().is_none());
        let note = if too_many {
            view! { <p class="notice">{t!("saves-only-here")}</p> }
        } else {
            nothing()
        };
        let total = games.len();
        let is_cut = move || total > FIRST_ROWS && !showing_all.get();
        let show_all = move || {
            // The button goes, so the keyboard carries on at the first of the other games.
            let show = move || {
                showing_all.set(true);
                platform::focus_soon(format!(".saved-games li:nth-child({}) a", FIRST_ROWS + 1));
            };
            view! { <Button label=t!("saves-show-all", games = total) look=Look::Quiet on_press=show /> }
        };
        view! {
            <Panel title=t!("saves-title")>
                {note}
                <ul class=live(move || format!("rows saved-games {}", if is_cut() { "cut" } else { "" }))>{rows}</ul>
                {when(is_cut, show_all)}
            </Panel>
        }
    })
}

/// `playing` is the name of whoever is, whose own games do not show it.
pub fn saved_game_row(card: &'static Card, game: &SavedGame, playing: &str, names_game: bool) -> View {
    let record = &game.record;
    let (card, id) = (card.of_record(record), record.id.clone());
    let detail = if game.day().is_some() { t!("saves-daily-detail") } else { t!("saves-detail") };
    let delete = move || {
        let id = id.clone();
        let question =
            Question { title: t!("saves-ask"), detail: detail.into(), yes: t!("delete"), dangerous: true };
        confirm(question, move || store::delete(&id));
    };
    let picture = match record.picture.as_deref().and_then(pictures::find) {
        _ if Occasion::of(&record.origin) == Some(Occasion::Gift) => icon(icons::GIFT),
        Some(picture) => pictures::image(picture.thumbnail_url, ""),
        None => icon(card.icon),
    };
    let name = &game.notes.name;
    let whose = if name == playing { "" } else { name };
    let clock = if card.is_timed() { format::clock(record.clock) } else { String::new() };
    let (date, mode) =
        (format::date(game.notes.saved_at), mode_label(card, &record.settings, &record.origin));
    let details = format::details(&[whose, &card.progress_of(&record.id), &clock, &date]);
    view! {
        <li class="row" data-game=card.rules.game()>
            <a class="row-link" href=site::href(card.play_path(&record.id))>
                {picture}
                <span class="row-text">
                    <strong>{format::details(&[if names_game { (card.title)() } else { "" }, &mode])}</strong>
                    <small>{details}</small>
                </span>
            </a>
            <Button label=t!("saves-delete") icon=icons::TRASH look=Look::Icon on_press=delete />
        </li>
    }
}
