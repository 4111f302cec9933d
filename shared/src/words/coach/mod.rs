//! The word game's coach. It only ever suggests common words.

mod offers;
mod study;

use catalogue::message;
use offers::{Offer, Offers};

use super::{Language, Mode, Settings, Words};
use crate::{
    coach::{Better, Coach, Drill, Review, Task, Topic},
    game::{Game, Resources},
    play::{Illegal, Play},
    random::{Random, Seed},
    record::{Action, Record},
};

pub struct WordsCoach;

impl Coach for WordsCoach {
    fn study(&self, record: &Record, resources: &Resources) -> Result<Review, Illegal> {
        let play = Play::<Words>::resume(record)?;
        let dictionary =
            play.game().dictionary(resources).map_err(|fault| Illegal::Settings(fault.into()))?;
        Ok(study::review(record, play.game(), dictionary))
    }

    /// A new Classic board. Its target is what a word of four letters can score, or of six for longer words.
    fn fresh(&self, game: &str, topic: Topic, seed: Seed, resources: &Resources) -> Option<Drill> {
        let letters = match topic {
            Topic::BetterWord => 4,
            Topic::LongerWord => 6,
            _ => return None,
        };
        let settings = Settings { mode: Mode::Classic, practice: true };
        let mut words = Words::in_language(Language::of_game(game)?, settings);
        let deal = words.deal(&mut Random::new(seed, 0), resources).ok()?;
        words.take_deal(&deal).ok()?;
        let offers = Offers::on(words.board()?, Mode::Classic, words.dictionary(resources).ok()?);
        let offer = offers.best(|word| word.chars().count() <= letters)?;
        let record = Drill::record(game, settings.to_string(), seed, [Action::Deal(deal.to_string())]);
        let task = Task::Score((2 * offer.points).div_ceil(3));
        Some(Drill::new(
            record,
            topic,
            task,
            Better::Word(offers.tiles(offer)),
            vec![answer(offer, &words).into()],
        ))
    }

    /// The first word decides.
    fn judge(&self, drill: &Drill, played: &Record) -> Option<bool> {
        let Task::Score(target) = drill.task else { return None };
        drill.moves_in(played).next()?;
        let play = Play::<Words>::resume(played).ok()?;
        let turn = play
            .game()
            .turns()
            .get(play.game().turns().len().checked_sub(drill.moves_in(played).count())?)?;
        Some(play.game().language().worth(&turn.word) >= target)
    }
}

fn answer(offer: &Offer, game: &Words) -> catalogue::Message {
    message!("moment-words-way", word = game.language().capitals(&offer.word), points = offer.points)
}
