//! Starting a daily board, and going on from one to the next.

use markup::prelude::*;
use shared::{pictures::gallery, record::Origin, route::Route};

use super::{Card, NewGame, Session, start};
use crate::{
    platform::{calendar, router},
    store::results::{self, Attempt},
    text::t,
    ui::{Button, Look, icons, keyed},
};

/// How far back a past board is still called by its date.
const NAMED_DAYS: u32 = 400;

/// The app's games, as a context for the floors below their list.
#[derive(Clone, Copy)]
pub struct GameList(pub &'static [&'static Card]);

/// The gallery picture that a day's board is cut from.
pub fn daily_picture(card: &Card, day: u32) -> Option<String> {
    let picture = gallery().cycle().nth(day as usize % 840 + card.rules.name.len());
    picture.filter(|_| card.rules.pictured).map(|picture| picture.id.into())
}

/// Opens the attempt that was begun, or begins one. Only the first, on the day itself, is ranked.
pub fn start_daily(card: &'static Card, day: u32) {
    let origin = match untrack(|| results::attempt(card.rules.name, day)) {
        Attempt::Begun(id) => return router::go(&card.play_path(&id)),
        Attempt::NotBegun if day == calendar::today() => Origin::Daily(day),
        _ => Origin::Retry,
    };
    let (seed, settings) = card.rules.daily(day);
    start(card, NewGame { settings, picture: daily_picture(card, day), seed, origin });
}

/// The button to the next of today's boards that is still to be played, or else to the calendar.
pub fn onward(after: &'static Card, autofocus: bool) -> View {
    let games = use_context::<GameList>().map_or(&[][..], |list| list.0);
    // A place in the list, or its length once all are done.
    let next = move || {
        let is_open = |card: &'static Card| {
            let attempt = results::attempt(card.chosen().rules.name, calendar::today());
            card.rules.name != after.rules.game() && matches!(attempt, Attempt::NotBegun | Attempt::Begun(_))
        };
        let start = games.iter().position(|card| card.rules.name == after.rules.game()).unwrap_or(0);
        let mut places = (start..start + games.len()).map(|place| place % games.len());
        Some(places.find(|&place| is_open(games[place])).unwrap_or(games.len()) as u32)
    };
    keyed(next, move |place| {
        let (label, href) = match games.get(place as usize) {
            Some(card) => (t!("daily-onward", game = (card.title)()), card.daily_path()),
            None => (t!("daily-see-day").into(), Route::Daily(None).into()),
        };
        view! { <Button label icon=icons::FORWARD look=Look::Primary href autofocus /> }
    })
}

impl Session {
    /// The day whose board this is, if it is being played outside that day's table.
    pub(super) fn past_day(self) -> Option<u32> {
        let seed = self.peek(|play| (play.record().origin == Origin::Retry).then_some(play.record().seed))?;
        let today = calendar::today();
        (today.saturating_sub(NAMED_DAYS)..=today).rfind(|&day| self.card.rules.daily(day).0 == seed)
    }
}
