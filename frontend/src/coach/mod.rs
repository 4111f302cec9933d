//! The coach's pages: reviews, practice and trends. They know no game, and show each through its `Coaching`.

mod chart;
mod deck;
mod drill;
mod moment;
mod practice;
mod review;
mod round;
mod trends;

use markup::View;
pub use practice::game_choice;
use shared::route::Route;
pub use trends::trends;

use crate::games;

pub fn screen(route: Route) -> View {
    let card = games::named_or_latest(route.game());
    match route {
        Route::Review(id) => review::page(id),
        Route::Drills(_) => round::screen(card),
        _ => practice::page(card),
    }
}
