//! Prints the words that reviews suggest, the most often suggested first, each with its count.
//! `scripts/dictionary/sample.py` reads them. The arguments are the first seed and the number of games of each mode.

use std::{collections::BTreeMap, error::Error, sync::Arc};

use shared::{
    game::{Game, Refusal, Resources},
    random::{Random, Seed},
    words::{Dictionary, Mode, Move, Settings, Words, find},
};

const DICTIONARY: &[u8] = include_bytes!("../../frontend/assets/words/dictionary.bin");
/// What a review shows at first: of each Classic board, and of a Path board.
const OFFERS: usize = 3;
const FIRST_MISSED: usize = 30;
const CLASSIC_WORDS_A_GAME: u32 = 10;

fn main() -> Result<(), Box<dyn Error>> {
    let numbers: Vec<u64> = std::env::args().skip(1).map(|text| text.parse()).collect::<Result<_, _>>()?;
    let [first, games] = numbers[..] else { return Err("expected a seed and a number of games".into()) };
    let dictionary = Arc::new(Dictionary::from_bytes(DICTIONARY)?);
    let mut counts: BTreeMap<String, u32> = BTreeMap::new();
    for seed in (first..).take(usize::try_from(games)?) {
        for mode in [Mode::Classic, Mode::Path] {
            for word in review(&dictionary, mode, seed)? {
                *counts.entry(word).or_default() += 1;
            }
        }
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    for (word, count) in counts {
        println!("{word}\t{count}");
    }
    Ok(())
}

/// What the review of one game suggests. In Classic the player picks short common words at random.
fn review(dictionary: &Arc<Dictionary>, mode: Mode, seed: u64) -> Result<Vec<String>, Refusal> {
    let resources = Resources { dictionary: Some(dictionary.clone()) };
    let mut game = Words::new(&Settings { mode, practice: true });
    let mut player = Random::new(Seed(!seed), 0);
    let mut suggested = Vec::new();
    for turn in 0..CLASSIC_WORDS_A_GAME {
        game.take_deal(&game.deal(&mut Random::new(Seed(seed), turn), &resources)?)?;
        let board = *game.board().ok_or("no board")?;
        let mut words = find::best(dictionary.common(), &board, mode, game.turns(), usize::MAX);
        if mode == Mode::Path {
            words.truncate(FIRST_MISSED);
            return Ok(words);
        }
        suggested.extend(words.iter().take(OFFERS).cloned());
        words.retain(|word| word.len() <= 6);
        let word = words.get(player.below(words.len() as u32) as usize).ok_or("a dead board")?;
        game.apply(&Move::Word(find::trace(&board, mode, word).ok_or("no tiles")?), 0)?;
    }
    Ok(suggested)
}
