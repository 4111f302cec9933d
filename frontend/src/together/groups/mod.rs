//! Groups: lasting, private circles that compare their daily boards.

mod joining;
mod managing;
mod table;

pub use joining::{invitation, list_page};
use markup::prelude::*;
use shared::{
    api::{Group, GroupList, Winner},
    record::Id,
    route::Route,
};

use super::{
    controls::select,
    gifts, invite,
    requests::{quietly, track_news},
};
use crate::{
    panels::shown_name,
    platform::{
        self, calendar,
        events::{sleep, spawn},
        http, json, site,
    },
    text::{format, t},
    ui::{self, Button, Live, Look, Page, Panel, dynamic, fetched, icons, list, nothing},
};

/// How many members the home page shows, besides the player's own persons.
const ROWS_AT_HOME: usize = 5;
const LOOKING_MILLIS: u32 = 3_000;
const LOOKS_FOR_MEMBERS: u32 = 200;

/// The player's groups, which are none until the server has answered. Tracked.
fn own_groups() -> impl Fn() -> Vec<Group> + Copy + Send + Sync {
    let reply = quietly(format!("/api/groups?day={}", calendar::today()));
    move || json::parse::<GroupList>(&reply.read()).unwrap_or_default().groups
}

/// Each group's day, for the home page.
pub fn days() -> View {
    let groups = own_groups();
    let day = |Group { id, name, members, .. }: Group| {
        let played = members.iter().filter(|member| !member.today.is_empty()).count();
        view! {
            <section class="panel" aria-label=name.clone()>
                <div class="row-text">
                    <h2><a class="group-link" href=site::href(Route::Groups(Some(id))) dir="auto">{name}{ui::icon(icons::FORWARD)}</a></h2>
                    <small>{t!("group-played-today", played = played, members = members.len())}</small>
                </div>
                {table::week(members, ROWS_AT_HOME)}
            </section>
        }
    };
    dynamic(move || list(groups().into_iter().map(day)))
}

/// Chooses one of the player's groups by its id, or with an empty id none. Nothing for a player without groups.
pub fn group_choice(
    label: &'static str,
    none: &'static str,
    chosen: Live,
    choose: impl Fn(&str) + Copy + Send + Sync + 'static,
) -> View {
    let groups = own_groups();
    dynamic(move || {
        let of_groups = groups().into_iter().map(|group| (group.id.to_string(), group.name));
        let (ids, names): (Vec<_>, Vec<_>) =
            [(String::new(), none.to_owned())].into_iter().chain(of_groups).unzip();
        if ids.len() == 1 {
            return nothing();
        }
        let ids = StoredValue::new(ids);
        let place =
            Signal::derive(move || ids.read_value().iter().position(|id| *id == chosen.get()).unwrap_or(0));
        select(label, names, place, Callback::new(move |index: usize| choose(&ids.read_value()[index])))
    })
}

pub fn page(id: Id) -> View {
    let changed = Trigger::new();
    let path = move || {
        changed.track();
        track_news();
        format!("/api/groups/{id}?day={}", calendar::today())
    };
    // The group brings its own heading, which hides this one.
    let content = fetched(path, move |reply| Ok(group(http::reply(reply)?, changed)));
    view! { <Page title=t!("groups-title") back=Route::Groups(None) class="group-frame">{content}</Page> }
}

fn group(group: Group, changed: Trigger) -> View {
    let Group { id, name, code, members, winners } = group.clone();
    let (link, is_new) = (Route::Invitation(code), members.len() == 1);
    if members.iter().any(|member| member.own && member.owner) {
        watch_for_members(&id, members.len(), changed);
    }
    let scores = format!("{}?group={id}", Route::Scores);
    view! {
        <Page title=name back=Route::Groups(None) class="together">
            <div class=if is_new { "lobby group-new" } else { "lobby" }>
                <div class="stack">
                    <Panel title=t!("group-week")>
                        {table::week(members, usize::MAX)}
                        <p class="hint">{t!("group-rule")}</p>
                        <div class="buttons">
                            <Button label=t!("daily-boards") icon=icons::CALENDAR href=Route::Daily(None) />
                            <Button label=t!("group-scores") icon=icons::TROPHY href=scores />
                        </div>
                    </Panel>
                    <Panel title=t!("group-gifts")>
                        {gifts::of_group(id.clone())}
                        <Button label=t!("group-send") icon=icons::GIFT href=format!("{}?group={id}", Route::Gifts(None)) />
                    </Panel>
                    <section class="panel if-any"><h2>{t!("group-winners")}</h2><ul class="rows">{list(winners.into_iter().map(winner))}</ul></section>
                </div>
                <div class="lobby-side">
                    <Panel title=t!("group-invite")>
                        <div class="invite">
                            {invite::qr_code(&link)}
                            {invite::share_button(&link, t!("group-link-lead"), Look::Primary)}
                            <p class="hint">{t!("group-link-lead")}</p>
                            {ui::only_nearby()}
                        </div>
                    </Panel>
                    {managing::buttons(group, changed)}
                </div>
            </div>
        </Page>
    }
}

/// For a while, so that an owner who is showing the QR code sees people arrive.
fn watch_for_members(id: &Id, members: usize, changed: Trigger) {
    let path = format!("/api/groups/{id}");
    spawn(async move {
        for _ in 0..LOOKS_FOR_MEMBERS {
            sleep(LOOKING_MILLIS).await;
            let is_looked_at = !document().hidden() && platform::find("dialog[open]").is_none();
            if is_looked_at && http::get(&path).await.is_ok_and(|group: Group| group.members.len() != members)
            {
                changed.notify();
            }
        }
    });
}

fn winner(Winner { monday, name, points }: Winner) -> View {
    view! {
        <li class="row">
            {ui::icon(icons::TROPHY)}
            <span class="row-text">
                <strong dir="auto">{shown_name(&name)}</strong>
                <small>{t!("group-won-week", date = format::day(monday), points = points)}</small>
            </span>
        </li>
    }
}
