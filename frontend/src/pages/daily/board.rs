//! One game's board of one day, and how far the person who is playing has come with it.

use markup::prelude::*;

use crate::{
    games::GAMES,
    pictures,
    session::{Card, ShareButton, SharedBoard, daily_picture},
    store::results::{self, Attempt},
    text::t,
    ui::{self, when},
};

#[derive(Clone)]
pub(super) struct Board {
    pub card: &'static Card,
    pub day: u32,
    pub attempt: Attempt,
    /// A finished board's result in a few words.
    summary: String,
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        // By what is shown: a sync changes the marks on a result, and must not replace what a finger is about to press.
        let shown = |board: &Self| (board.card.rules.name, board.day, board.state());
        shown(self) == shown(other)
    }
}

impl Board {
    /// Of just this edition. Tracked.
    pub fn of(card: &'static Card, day: u32) -> Self {
        let attempt = results::attempt(card.rules.name, day);
        let summary = match &attempt {
            Attempt::Done(result) => card.daily_summary(&result.outcome, card.is_ranked(result)),
            _ => String::new(),
        };
        Self { card, day, attempt, summary }
    }

    /// The day's boards: each game's in the chosen edition, and in any other that was played. Tracked.
    pub fn all(day: u32) -> Vec<Self> {
        let boards = GAMES.iter().flat_map(|card| card.editions()).map(|card| Self::of(card, day));
        boards
            .filter(|board| {
                board.attempt != Attempt::NotBegun || std::ptr::eq(board.card, board.card.chosen())
            })
            .collect()
    }

    pub fn is_done(&self) -> bool {
        matches!(self.attempt, Attempt::Done(_))
    }

    pub fn title(&self) -> String {
        self.card.with_language((self.card.title)())
    }

    pub fn state(&self) -> String {
        match self.attempt {
            Attempt::NotBegun => t!("daily-not-played"),
            Attempt::Begun(_) => t!("daily-begun"),
            Attempt::GivenUp => t!("daily-given-up"),
            Attempt::Done(_) => &self.summary,
        }
        .to_owned()
    }

    /// Its picture, or else its game's drawing. Neither gives the board away.
    pub fn cover(&self) -> View {
        match daily_picture(self.card, self.day).and_then(|id| pictures::find(&id)) {
            Some(picture) => pictures::image(picture.thumbnail_url, "daily-cover"),
            None => ui::html("scene daily-cover", self.card.scene),
        }
    }

    pub fn shared(self) -> Option<SharedBoard> {
        let Attempt::Done(result) = self.attempt else { return None };
        Some(SharedBoard { card: self.card, id: result.id, summary: self.summary })
    }
}

/// Nothing until one of the day's boards is finished.
pub(super) fn share_day(day: u32) -> View {
    let boards = move || Board::all(day).into_iter().filter_map(Board::shared).collect::<Vec<_>>();
    let button = move || view! { <ShareButton day boards whole_day=true /> };
    when(move || results::dailies().iter().any(|(played, _)| played.day == day), button)
}
