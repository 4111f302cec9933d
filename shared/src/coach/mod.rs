//! The coach: reviews a record, makes drills of its costliest moments, and tells whether a player improves.
//!
//! This module knows no game's rules. Each game has a `coach` module of its own, which is a [`Coach`].

mod deck;
mod details;
mod drill;
mod figures;
mod review;
mod topic;
mod trend;

pub use deck::{Deck, ROUND, Source};
pub use details::{
    Better, Details, MinesDetails, Mistake, SlideStage, SwapLevel, TopicTime, WordTip, WordsDetails,
};
pub use drill::{Drill, Task, from_here};
pub(crate) use figures::{Costliest, median, seconds};
pub use review::{Digest, Moment, Review, Sentence};
pub use topic::Topic;
pub use trend::{Measure, Trend, Verdict};

use crate::{
    game::Resources,
    games::Listing,
    mines,
    play::Illegal,
    random::Seed,
    record::{Action, Record},
    slide, swap,
    verify::Rejection,
    words,
};

/// What a game's coach can do. It is given only records that are legal.
pub(crate) trait Coach {
    /// The review, less what [`Self::finish`] adds.
    fn study(&self, record: &Record, resources: &Resources) -> Result<Review, Illegal>;

    /// Adds what is slow to work out, and is needed by neither a drill nor a trend.
    fn finish(&self, _record: &Record, _review: &mut Review) {}

    /// A drill on a new board. `game` is the edition's name.
    fn fresh(&self, game: &str, topic: Topic, seed: Seed, resources: &Resources) -> Option<Drill>;

    /// Whether a drill is passed. `None` while that is open.
    fn judge(&self, drill: &Drill, played: &Record) -> Option<bool>;
}

fn coach_of(game: &str) -> Option<&'static dyn Coach> {
    Some(match Listing::find(game)?.game() {
        "swap" => &swap::coach::SwapCoach,
        "slide" => &slide::coach::SlideCoach,
        "mines" => &mines::coach::MinesCoach,
        "words" => &words::coach::WordsCoach,
        _ => return None,
    })
}

fn study(record: &Record, resources: &Resources) -> Result<(&'static dyn Coach, Review), Rejection> {
    let coach = coach_of(&record.game).ok_or(Rejection::UnknownGame)?;
    let verdict = crate::games::replay(record)?;
    let mut review = coach.study(record, resources)?;
    review.digest.had_help |= record.events.iter().any(|event| event.action == Action::Hint);
    review.digest.moves = verdict.outcome.unwrap_or_default().moves;
    review.digest.mistakes =
        review.moments.iter().filter_map(|moment| Some((moment.event, moment.topic?))).collect();
    Ok((coach, review))
}

/// Reviews a game as far as it was played. A word game needs its language's dictionary.
pub fn review(record: &Record, resources: &Resources) -> Result<Review, Rejection> {
    let (coach, mut review) = study(record, resources)?;
    coach.finish(record, &mut review);
    Ok(review)
}

/// The little of a review that trends and practice keep.
pub fn digest(record: &Record, resources: &Resources) -> Result<Digest, Rejection> {
    Ok(study(record, resources)?.1.digest)
}

/// The drill for the moment of a record's review that is at this event.
pub fn own_drill(record: &Record, event: usize, resources: &Resources) -> Option<Drill> {
    let moment = study(record, resources).ok()?.1.moments.into_iter().find(|moment| moment.event == event)?;
    let (task, better, answer) = moment.drill?;
    Some(Drill::new(from_here(record, event), moment.topic?, task, better, answer))
}

/// A drill on a board that the seed deals. `None` if the topic is not the game's, or no board was found.
pub fn fresh_drill(game: &str, topic: Topic, seed: Seed, resources: &Resources) -> Option<Drill> {
    coach_of(game)?.fresh(game, topic, seed, resources)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_game_has_a_coach_with_topics_and_measures() {
        for Listing { name, .. } in Listing::all() {
            assert!(coach_of(name).is_some(), "{name}");
            assert!(!Topic::of_game(name).is_empty() && !Measure::of_game(name).is_empty(), "{name}");
        }
    }
}
