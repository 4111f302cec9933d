//! What the coach's pages need from a game. It is apart from the [`super::Card`], which every first visit downloads.

use markup::View;
use shared::{
    coach::{Better, Digest, Review, Task},
    record::Record,
};

use super::Session;
use crate::ui::Live;

pub struct Coaching {
    pub stage: fn(Session, Aim) -> Stage,
    /// The panels that only this game's review has.
    pub details: fn(&Review, &Record) -> View,
    /// What the chart of a review's pace shows.
    pub pace: fn() -> &'static str,
    /// What its statistics have besides charts. The digests come the latest first.
    pub trends: Option<fn(&[Digest]) -> View>,
}

/// What a board is on screen for.
#[derive(Clone, Copy)]
pub enum Aim<'a> {
    /// To be played, in a drill.
    Task(&'a Task),
    /// To be looked at, with this move marked.
    Better(&'a Better),
    /// To be looked at as it is.
    Nothing,
}

/// A board as the coach shows it.
pub struct Stage {
    pub board: View,
    /// Buttons that go with it.
    pub tools: View,
    /// What follows a drill's question, such as why the last press did nothing.
    pub remark: Option<Live>,
    /// Whether it can be zoomed and moved while it takes no moves.
    pub can_be_explored: bool,
}
