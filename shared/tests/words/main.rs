//! The word game's rules, dealing, searches and dictionary.

mod amendments;
mod dealing;
mod dictionary;
mod drafting;
mod finding;
mod languages;
mod rules;

use std::{
    ops::ControlFlow,
    sync::{Arc, LazyLock},
};

use shared::{
    game::{Refusal, Resources},
    play::Play,
    random::Seed,
    record::{Id, Origin},
    words::{Dictionary, Move, Trie, Words, find},
};

const FILE: &[u8] = include_bytes!("../../../frontend/assets/words/dictionary.bin");
static DICTIONARY: LazyLock<Arc<Dictionary>> =
    LazyLock::new(|| Arc::new(Dictionary::from_bytes(FILE).unwrap()));

fn resources() -> Resources {
    Resources { dictionary: Some(DICTIONARY.clone()) }
}

fn undealt(settings: &str, seed: u64) -> Play<Words> {
    Play::start(Id::from_bytes([5; 16]), &settings.parse().unwrap(), Seed(seed), Origin::Fresh, None)
}

fn dealt(settings: &str, seed: u64) -> Play<Words> {
    let mut play = undealt(settings, seed);
    play.deal(&resources(), 0).unwrap();
    play
}

fn spell(play: &Play<Words>, word: &str) -> Move {
    let game = play.game();
    Move::Word(find::trace(game.board().unwrap(), game.settings().mode, word).unwrap())
}

/// Plays a word, and lays the seed's next letters if any are due.
fn play_word(play: &mut Play<Words>, word: &str, at: u32) -> Result<(), Refusal> {
    play.apply(&spell(play, word), at)?;
    if play.game().needs_deal() { play.deal(&resources(), at) } else { Ok(()) }
}

fn anagrams(words: &Trie, letters: &[u8]) -> Vec<String> {
    let mut found = Vec::new();
    find::anagrams(words, letters, &mut |word| {
        found.push(word.to_owned());
        ControlFlow::Continue(())
    });
    found
}

fn paths(words: &Trie, letters: &[u8]) -> Vec<(String, Vec<u8>)> {
    let mut found = Vec::new();
    find::paths(words, letters, &mut |word, tiles| {
        found.push((word.to_owned(), tiles.to_vec()));
        ControlFlow::Continue(())
    });
    found
}

fn sample(name: &str) -> String {
    let folder = std::env::var_os("PUZZLEBOX_SAMPLES").expect("PUZZLEBOX_SAMPLES is set");
    std::fs::read_to_string(std::path::Path::new(&folder).join("words").join(name)).unwrap()
}
