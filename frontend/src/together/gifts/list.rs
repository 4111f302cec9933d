//! Lists of gifts: the player's own, a group's, and those with news.

use markup::prelude::*;
use shared::{
    api::{GiftList, ListedGift},
    record::{Id, Origin},
    route::Route,
};

use super::{is_sender, scrambled_address, sent_by};
use crate::{
    games,
    platform::{json, site},
    store::{self, account},
    text::{format, t},
    together::{board_name, requests::quietly},
    ui::{dynamic, icon, icons, list, nothing},
};

/// The home page has no room for more.
const MOST_NEWS: usize = 3;

/// The server tells of the whole device. On a shared one, each person has their own gifts to send and to solve.
fn of_person(reply: &str) -> impl Iterator<Item = ListedGift> + use<> {
    let GiftList { gifts } = json::parse(reply).unwrap_or_default();
    gifts.into_iter().filter_map(|mut gift| {
        gift.own = gift.own && is_sender(&gift.name);
        if !gift.own && account::is_shared() {
            let origin = Origin::Challenge(gift.id.clone());
            let mut finished = store::with_result(games::find(&gift.game)?.rules.name).into_iter();
            gift.solved =
                finished.any(|game| game.record.origin == origin && account::may_continue(&game)).into();
        }
        (gift.own || gift.group.is_some()).then_some(gift)
    })
}

fn is_news(gift: &ListedGift) -> bool {
    if gift.own { gift.news > 0 } else { gift.solved == 0 }
}

fn row(gift: ListedGift) -> Option<View> {
    let title = if gift.own { t!("gift-solved-times", times = gift.solved) } else { sent_by(&gift.name) };
    let details =
        format::details(&[&board_name(games::find(&gift.game)?, &gift.settings), &format::date(gift.at)]);
    let row = view! {
        <li class="row">
            <a class="row-link" href=site::href(Route::Gifts(Some(gift.id.clone())))>
                <img src=scrambled_address(&gift.id) alt="" loading="lazy" />
                <span class="row-text"><strong>{title}</strong><small>{details}</small></span>
                {if is_news(&gift) { view! { <span class="new">{t!("gift-new")}</span> } } else { nothing() }}
            </a>
        </li>
    };
    Some(row)
}

fn rows(most: usize, keep: Box<dyn Fn(&ListedGift) -> bool + Send + Sync>) -> View {
    let reply = quietly("/api/gifts".into());
    dynamic(move || list(of_person(&reply.read()).filter(&keep).take(most).filter_map(row)))
}

pub fn own() -> View {
    let rows = rows(usize::MAX, Box::new(|gift| gift.own));
    view! { <section class="panel if-any"><h2>{t!("gift-list")}</h2><ul class="rows">{rows}</ul></section> }
}

pub fn of_group(group: Id) -> View {
    view! { <ul class="rows">{rows(usize::MAX, Box::new(move |gift| gift.group.as_ref() == Some(&group)))}</ul> }
}

/// Rows for those of the player's that somebody has solved, and for those that wait for them in their groups.
pub fn news() -> View {
    rows(MOST_NEWS, Box::new(is_news))
}

/// The first of those, as one line for the top of the home page.
pub fn headline() -> View {
    let reply = quietly("/api/gifts".into());
    dynamic(move || {
        let Some(gift) = of_person(&reply.read()).find(is_news) else { return nothing() };
        let words = if gift.own { t!("gift-solved-news").into() } else { sent_by(&gift.name) };
        view! { <a class="gift-headline" href=site::href(Route::Gifts(Some(gift.id)))>{icon(icons::GIFT)}<span>{words}</span></a> }
    })
}
