//! The home page's lists of the player's own: games to continue, and pictures.

use markup::prelude::*;
use shared::{pictures::Cut, swap::Mode};

use crate::{
    games::{self, GAMES},
    panels::saved_game_row,
    pictures::{self, AddPicture},
    platform::{router, site},
    store::{self, account},
    text::t,
    ui::{self, Panel, dynamic, icons, list, nothing},
};

/// Each game's own page lists the rest.
const GAMES_SHOWN: usize = 4;
const PICTURES_SHOWN: usize = 6;

pub(super) fn unfinished() -> View {
    let games =
        || store::open_games().into_iter().filter(|game| account::may_continue(game)).take(GAMES_SHOWN);
    // Sync changes a game's state, which must not replace its row under a finger or the focus.
    let shown = ui::live(move || games().map(|game| format!("{} {} ", game.id(), game.events())).collect());
    let rows = move || {
        if shown.get().is_empty() {
            return ui::empty(icons::PLAY, t!("home-nothing-to-continue"));
        }
        let row = |game: &store::SavedGame| {
            Some(saved_game_row(games::find(&game.record.game)?, game, &game.notes.name, true))
        };
        let rows = untrack(|| list(games().filter_map(|game| row(&game))));
        view! { <ul class="rows">{rows}</ul> }
    };
    view! { <div class="home-unfinished"><Panel title=t!("home-unfinished")>{dynamic(rows)}</Panel></div> }
}

/// A picture leads to the first game's page, where it is then the chosen one.
pub(super) fn pictures() -> View {
    let tiles = || {
        let own = store::pictures::own();
        if own.is_empty() {
            return nothing();
        }
        let tiles = own.into_iter().take(PICTURES_SHOWN).map(|picture| {
            view! {
                <li>
                    <a class="picture-tile" href=site::href(GAMES[0].path()) aria-label=picture.name on:click=move |_| pictures::choose(&picture.id)>
                        {pictures::image(picture.thumbnail_url, "")}
                    </a>
                </li>
            }
        });
        view! { <ul class="picture-tiles">{list(tiles)}</ul> }
    };
    view! {
        <Panel title=t!("picture-own")>
            {dynamic(tiles)}
            <AddPicture on_added=|_: String| router::go(&GAMES[0].path()) cut=|_| Cut::square(Mode::Classic.levels()[0]) />
        </Panel>
    }
}
