//! The coach. Its sentences are read in English, and their figures are checked by replaying the game.

mod deck;
mod mines;
mod rows;
mod slide;
mod swap;
mod trends;
mod words;

use std::{collections::HashMap, fs, sync::LazyLock};

use catalogue::{Locale, Pattern};
use shared::{
    coach::{self, Drill, Review, Sentence},
    game::{Game, Resources},
    play::Play,
    random::Seed,
    record::{Action, Event, Id, Origin, Record},
};

static MESSAGES: LazyLock<HashMap<String, Pattern>> = LazyLock::new(|| {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../frontend/locales/en")).unwrap();
    files
        .flat_map(|file| catalogue::read(&fs::read_to_string(file.unwrap().path()).unwrap()).unwrap())
        .collect()
});

struct Plain;

impl Locale for Plain {
    fn plural(&self, number: i64) -> String {
        if number == 1 { "one" } else { "other" }.into()
    }

    fn number(&self, number: i64) -> String {
        number.to_string()
    }

    fn percent(&self, ten_thousandths: usize, _: u8) -> String {
        format!("{}%", ten_thousandths / 100)
    }
}

fn english(sentence: &Sentence) -> String {
    catalogue::fill(&MESSAGES[sentence.id()], &sentence.arguments(), &Plain)
}

/// The numbers in a sentence, in their order. Seconds come as tenths.
fn figures(sentence: &Sentence) -> Vec<u32> {
    let text = english(sentence).replace('.', "");
    text.split(|letter: char| !letter.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

fn tenths(millis: u32) -> u32 {
    (f64::from(millis) / 100.0).round() as u32
}

fn start<G: Game>(settings: &str, seed: u64) -> Play<G> {
    Play::start(Id::from_bytes([7; 16]), &settings.parse().unwrap(), Seed(seed), Origin::Fresh, None)
}

/// Makes a move so long after the last event.
fn play_after<G: Game>(play: &mut Play<G>, step: &G::Move, wait: u32) {
    play.apply(step, play.record().clock + wait).unwrap();
}

fn review<G: Game>(play: &Play<G>) -> Review {
    coach::review(play.record(), &Resources::default()).unwrap()
}

/// The game as it stood before an event.
fn before<G: Game>(record: &Record, event: usize) -> G {
    Play::<G>::resume(&record.with_events(record.events[..event].to_vec())).unwrap().game().clone()
}

fn move_at<G: Game>(record: &Record, event: usize) -> G::Move {
    let Action::Move(text) = &record.events[event].action else { panic!("event {event} is no move") };
    text.parse().unwrap()
}

/// The verdict on some moves in a drill.
fn judged(drill: &Drill, moves: impl IntoIterator<Item = impl ToString>) -> Option<bool> {
    let mut played = drill.record.clone();
    let at = played.clock;
    played.events.extend(moves.into_iter().map(|step| Event { at, action: Action::Move(step.to_string()) }));
    shared::games::replay(&played).unwrap();
    drill.judge(&played)
}
