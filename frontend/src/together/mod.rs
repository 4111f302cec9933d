//! Playing together: gifts, groups and rooms. But for [`ways`], all of it is downloaded when it is first needed.

mod controls;
mod gifts;
mod groups;
mod invite;
mod requests;
mod rooms;

pub use controls::{required, select};
pub use gifts::headline;
pub use groups::group_choice;
pub use invite::qr_code_of;
use markup::prelude::*;
pub use requests::{Errand, track_news};
use shared::route::Route;

use crate::{
    session::Card,
    text::{format, t},
    ui::icons::{self, Icon},
};

/// The links to them, for the home page and the drawer.
pub fn ways() -> [(&'static str, Icon, Route); 3] {
    [
        (t!("gifts-title"), icons::GIFT, Route::Gifts(None)),
        (t!("groups-title"), icons::PEOPLE, Route::Groups(None)),
        (t!("rooms-title"), icons::RACE, Route::Rooms(None)),
    ]
}

pub fn screen(route: Route) -> View {
    match route {
        Route::Gifts(None) => gifts::sending_page(),
        Route::Gifts(Some(id)) => gifts::page(id),
        Route::Groups(Some(id)) => groups::page(id),
        Route::Invitation(code) => groups::invitation(code),
        Route::Rooms(None) => rooms::entrance(),
        Route::Rooms(Some(code)) => rooms::page(code),
        _ => groups::list_page(),
    }
}

/// For the home page: news of gifts, the rooms that the player is in, and each group's day.
pub fn company() -> View {
    view! { <div class="company"><ul class="rows panel">{gifts::news()}{rooms::own_rooms()}</ul>{groups::days()}</div> }
}

/// What players call some settings: "Expert · Random".
fn mode_name(card: &Card, settings: &str) -> String {
    let table = card.tables_of(settings, 0).into_iter().next().filter(|_| card.statistics_by_table);
    table.map_or_else(|| card.with_language(&(card.mode)(settings)), |table| card.table_name(&table))
}

/// A game and its mode: "Minesweeper · Expert · Random".
fn board_name(card: &Card, settings: &str) -> String {
    format::details(&[(card.title)(), &mode_name(card, settings)])
}
