//! Lasting, private circles of persons.

use serde::{Deserialize, Serialize};

use crate::{game::Outcome, record::Id};

/// `POST /api/groups`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewGroup {
    pub name: String,
    /// Which of the player's persons makes it. Without it, the one that the profile names.
    pub person: Option<String>,
}

/// `POST /api/groups/join`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GroupJoining {
    pub code: String,
    /// The person's. Without it, the profile's.
    pub name: Option<String>,
}

/// `PATCH /api/groups/{id}`. What is absent stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GroupChange {
    pub name: Option<String>,
    /// The member to hand the group over to.
    pub owner: Option<Id>,
    /// Gives the group a new code, so that its earlier links lead nowhere.
    #[serde(default)]
    pub renew_code: bool,
}

/// `GET /api/invitations/{code}`: all that somebody who has not joined is told.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub name: String,
    /// The group, and those of the player's persons who are in it, if any are.
    pub joined: Option<(Id, Vec<String>)>,
}

/// `GET /api/groups`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GroupList {
    pub groups: Vec<Group>,
}

/// A group on one day, and in that day's week.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group {
    pub id: Id,
    pub name: String,
    /// Its link is `/groups/join/{code}`.
    pub code: String,
    /// The most points first.
    pub members: Vec<Member>,
    /// The latest week first. Those who tie are all there.
    pub winners: Vec<Winner>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub id: Id,
    pub name: String,
    pub points: u32,
    pub owner: bool,
    /// Whether this is one of the asking player's persons.
    pub own: bool,
    /// The day's boards that they have played, one of each game.
    pub today: Vec<DailyPlace>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyPlace {
    pub game: String,
    pub outcome: Outcome,
    /// Among the group, from 1. A result that is not ranked has none.
    pub place: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Winner {
    /// The day on which the week began.
    pub monday: u32,
    pub name: String,
    pub points: u32,
}
