//! The word game in the languages other than English.

mod dealing;
mod dictionaries;
mod records;
mod typing;

use std::fs;

use shared::{record::Record, words::Language};

use super::*;

fn language(tag: &str) -> Language {
    Language::from_tag(tag).unwrap()
}

/// Every language but English.
fn others() -> impl Iterator<Item = Language> {
    Language::ALL.into_iter().skip(1)
}

fn file(language: Language) -> Vec<u8> {
    fs::read(format!("{}/../frontend/assets/{}", env!("CARGO_MANIFEST_DIR"), Dictionary::asset(language)))
        .unwrap()
}

fn dictionary(language: Language) -> &'static Arc<Dictionary> {
    static ALL: LazyLock<Vec<Arc<Dictionary>>> = LazyLock::new(|| {
        let unpack = |language| Arc::new(Dictionary::unpack(language, &file(language)).unwrap());
        [DICTIONARY.clone()].into_iter().chain(others().map(unpack)).collect()
    });
    &ALL[language.index()]
}

fn resources_of(language: Language) -> Resources {
    Resources { dictionary: Some(dictionary(language).clone()) }
}

fn begun(language: Language, settings: &str, seed: u64) -> Play<Words> {
    let (edition, english) = (language.edition(), undealt(settings, seed).record().clone());
    Play::resume(&Record { game: edition.name.into(), version: edition.version, ..english }).unwrap()
}

/// A game whose board starts with these letters. The other tiles are all J.
fn laid(tag: &str, settings: &str, letters: &str) -> Play<Words> {
    let mut play = begun(language(tag), settings, 1);
    play.take_deal(&format!("{letters:j<25}").parse().unwrap(), 0).unwrap();
    play
}
