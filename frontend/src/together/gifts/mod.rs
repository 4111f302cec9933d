//! Photos that are sent as puzzles.

mod list;
mod opening;
mod sending;
mod sent;

pub use list::{headline, news, of_group};
use markup::prelude::*;
pub use sending::sending_page;
use shared::{api::Gift, record::Id};

use super::requests::track_news;
use crate::{
    games,
    platform::{
        http::{self, Failure},
        site,
    },
    store::account,
    text::t,
    ui::{Page, fetched},
};

/// A gift's link shows its sender who has solved it, and invites anybody else to play.
pub fn page(id: Id) -> View {
    let path = move || {
        track_news();
        format!("/api/gifts/{id}")
    };
    let content = fetched(path, |reply| {
        let gift: Gift = http::reply(reply)?;
        let card = games::find(&gift.board.game).ok_or_else(|| Failure::local("garbled"))?;
        Ok(if gift.solvers.is_some() && is_sender(&gift.name) {
            sent::view(card, gift)
        } else {
            opening::view(card, gift)
        })
    });
    view! { <Page title=t!("game-gift") class="narrow together">{content}</Page> }
}

/// For a gift from this device: whether it is from the person who is playing, and not from another who shares it.
fn is_sender(name: &str) -> bool {
    name.is_empty() || name == account::name() || !account::names().iter().any(|other| other == name)
}

fn scrambled_address(id: &Id) -> String {
    site::href(format!("/api/gifts/{id}/scrambled.jpg"))
}

fn sent_by(name: &str) -> String {
    if name.is_empty() { t!("gift-from-friend").into() } else { t!("gift-from", name = name) }
}
