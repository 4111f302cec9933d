//! How far a person has come with the daily boards, on whichever device.

use shared::{
    api::PersonalResult,
    record::{Id, Origin},
    streak::Played,
};

use crate::{Device, results};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Attempt {
    NotBegun,
    /// It continues in the game with this id.
    Begun(Id),
    GivenUp,
    Done(Box<PersonalResult>),
}

pub fn attempt(device: &dyn Device, name: &str, game: &str, day: u32) -> Attempt {
    let is_it = |result: &PersonalResult| {
        result.origin == Origin::Daily(day) && result.game == game && result.name == name
    };
    let done = results::matching(device, &is_it);
    if let Some(result) = done.iter().find(|result| result.ranked).or(done.last()) {
        return Attempt::Done(Box::new(result.clone()));
    }
    let mut on_server = device.overview().dailies.into_iter();
    let first =
        on_server.find(|other| other.first && other.day == day && other.game == game && other.name == name);
    if let Some(first) = first {
        let deleted = device.game(&first.id).map_or(first.given_up, |game| game.is_deleted());
        return if deleted { Attempt::GivenUp } else { Attempt::Begun(first.id) };
    }
    let mut here = device.games().into_iter();
    match here
        .rfind(|other| other.day() == Some(day) && other.record.game == game && other.notes.name == name)
    {
        None => Attempt::NotBegun,
        Some(first) if first.is_deleted() => Attempt::GivenUp,
        Some(first) => Attempt::Begun(first.id().clone()),
    }
}

/// A person's finished daily boards, the latest first. Those that were cleared from the statistics count too.
pub fn played(device: &dyn Device, name: &str) -> Vec<(Played, PersonalResult)> {
    let is_daily = |result: &PersonalResult| matches!(result.origin, Origin::Daily(_)) && result.name == name;
    let with_day = |result: PersonalResult| {
        let Origin::Daily(day) = result.origin else { return None };
        Some((Played { day, finished_at: result.finished_at, offset: result.utc_offset }, result))
    };
    results::matching(device, &is_daily).into_iter().filter_map(with_day).collect()
}
