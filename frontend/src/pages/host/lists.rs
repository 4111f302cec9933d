//! The lists that the host looks through. The address says which is shown, so that Back from a replay returns to it.

use markup::prelude::*;
use serde::de::DeserializeOwned;
use shared::{
    api::{PlayerStorage, RecentName, RecentPicture, RecentText, TopScore},
    record::Id,
    route::Route,
};

use super::{
    managing::{Kind, Manager, Subject},
    storage::size,
};
use crate::{
    games::{self, GAMES},
    panels::{outcome_of, shown_name},
    platform::{http, router, site},
    session::{Card, mode_label},
    text::{format, t},
    together::{select, track_news},
    ui::{self, Button, Choice, Look, Panel, fetched, icons, keyed, list, nothing},
};

const LISTS: [&str; 5] = ["names", "texts", "pictures", "scores", "players"];

fn chosen() -> usize {
    LISTS.iter().position(|&list| Some(list) == router::query("list").as_deref()).unwrap_or(0)
}

fn show(query: &str) {
    router::replace(&format!("{}?list={query}", Route::Host));
}

pub fn picture_url(id: &str, which: &str) -> String {
    site::href(format!("/api/host/pictures/{id}/{which}"))
}

pub fn panel(changed: Trigger) -> View {
    let manager = Manager::new(changed);
    let options =
        vec![t!("host-names"), t!("host-texts"), t!("host-pictures"), t!("host-scores"), t!("host-players")];
    let content = move |index: u32| {
        let list = LISTS[index as usize];
        let path = move || {
            changed.track();
            track_news();
            format!("/api/host/{list}?game={}", scored_game().rules.name)
        };
        match list {
            "names" => rows(path, "rows", manager, name),
            "texts" => rows(path, "rows", manager, text),
            "pictures" => rows(path, "picture-tiles", manager, picture),
            "scores" => view! { {game_choice()}{rows(path, "rows", manager, score)} },
            _ => rows(path, "rows", manager, player),
        }
    };
    view! {
        <Panel title=t!("host-lists")>
            <Choice label=t!("host-lists") options chosen=Signal::derive(chosen) on_choose=|index: usize| show(LISTS[index]) />
            {keyed(|| Some(chosen() as u32), content)}
        </Panel>
        {manager.dialog()}
    }
}

fn rows<Row: DeserializeOwned + 'static>(
    path: impl Fn() -> String + 'static,
    class: &'static str,
    manager: Manager,
    row: fn(Row, Manager) -> View,
) -> View {
    fetched(path, move |reply| {
        let rows: Vec<Row> = http::reply(reply)?;
        if rows.is_empty() {
            return Ok(ui::empty(icons::EYE, t!("host-nothing")));
        }
        Ok(
            view! { <ul class=format!("{class} host-list")>{list(rows.into_iter().map(|item| row(item, manager)))}</ul> },
        )
    })
}

/// `details` stand below the subject's name and what it is about.
fn row(subject: Subject, details: &str, manager: Manager) -> View {
    let replay = match &subject.thing {
        Some((Kind::Score, id)) => id.parse::<Id>().ok(),
        _ => None,
    };
    let replay = replay.map_or_else(
        nothing,
        |id| view! { <Button label=t!("replay") icon=icons::PLAY look=Look::Icon href=Route::Replay(id) /> },
    );
    view! {
        <li class="row">
            <span class="row-text">
                <strong dir="auto">{shown_name(&subject.name)}</strong>
                <span class="host-about" dir="auto">{subject.about.clone()}</span>
                <small>{details.to_owned()}</small>
            </span>
            {replay}
            {manager.button(subject)}
        </li>
    }
}

fn name(RecentName { at, player, name, location, result }: RecentName, manager: Manager) -> View {
    let described = result.as_ref().and_then(|result| {
        let card = games::find(&result.game)?;
        Some(format::details(&[
            (card.title)(),
            &mode_label(card, &result.settings, &result.origin),
            &(card.summary)(&result.outcome),
        ]))
    });
    let (about, thing) = (
        described.unwrap_or_else(|| t!("host-in-profile").into()),
        result.map(|result| (Kind::Score, result.id.to_string())),
    );
    row(Subject { player, name, about, thing }, &format::details(&[&location, &format::date(at)]), manager)
}

fn text(RecentText { at, player, kind, id, name, text }: RecentText, manager: Manager) -> View {
    let (kind, about) = match kind.as_str() {
        "gift" if text.is_empty() => (Kind::Gift, t!("host-sent-silently").into()),
        "gift" => (Kind::Gift, t!("host-sent", message = text)),
        "group" => (Kind::Group, t!("host-in-group", group = text)),
        _ => (Kind::Room, t!("host-in-room", code = text)),
    };
    row(Subject { player, name, about, thing: Some((kind, id)) }, &format::date(at), manager)
}

fn picture(RecentPicture { at, player, id, name, owner }: RecentPicture, manager: Manager) -> View {
    let (thumbnail, label) =
        (picture_url(id.as_str(), "thumbnail"), format::details(&[&shown_name(&owner), &name]));
    let about = format::details(&[&name, &format::date(at)]);
    let subject = Subject { player, name: owner, about, thing: Some((Kind::Picture, id.to_string())) };
    view! {
        <li>
            <button class="picture-tile" on:click=move |_| manager.open(subject.clone())>
                <img src=thumbnail alt="" loading="lazy" />
                <span dir="auto">{label}</span>
            </button>
        </li>
    }
}

fn scored_games() -> Vec<&'static Card> {
    GAMES.iter().flat_map(|&card| games::family(card)).filter(|card| card.rules.is_competitive()).collect()
}

/// Tracked.
fn scored_game() -> &'static Card {
    router::query("of").and_then(|name| games::find(&name)).unwrap_or(GAMES[0])
}

fn game_choice() -> View {
    let options = scored_games().iter().map(|card| card.with_language((card.title)())).collect();
    let chosen =
        || scored_games().iter().position(|card| card.rules.name == scored_game().rules.name).unwrap_or(0);
    let choose = |index: usize| {
        _ = scored_games().get(index).map(|card| show(&format!("scores&of={}", card.rules.name)))
    };
    select(t!("game"), options, Signal::derive(chosen), Callback::new(choose))
}

fn score(TopScore { table, player, score }: TopScore, manager: Manager) -> View {
    let (card, outcome) = (scored_game(), outcome_of(&score));
    let Some(table) = card.rules.table(&table) else { return nothing() };
    let figures = (card.level_figures)(&table).unwrap_or(card.figures).iter();
    let figures: Vec<String> =
        figures.map(|(label, value)| t!("host-figure", label = label(), value = value(&outcome))).collect();
    let place = t!("host-place", place = score.rank, table = card.table_name(&table));
    let about = format::details(&Vec::from_iter([&place].into_iter().chain(&figures).map(String::as_str)));
    let subject =
        Subject { player, name: score.name, about, thing: Some((Kind::Score, score.id.to_string())) };
    row(subject, &format::details(&[&score.location, &format::date(score.at)]), manager)
}

fn player(PlayerStorage { player, name, games, pictures }: PlayerStorage, manager: Manager) -> View {
    let parts = t!("host-stores", games = size(games), pictures = size(pictures));
    row(Subject { player, name, about: size(games + pictures), thing: None }, &parts, manager)
}
