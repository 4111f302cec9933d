//! Measures the word game: how lively its boards stay, and how fast its searches are.
//! `scripts/bench/words` runs it. The one argument is the number of games to simulate.

use std::{error::Error, ops::ControlFlow, sync::Arc, time::Instant};

use shared::{
    game::{Game, Refusal, Resources},
    random::{Random, Seed},
    words::{Board, Dictionary, Mode, Move, Settings, Trie, Words, find},
};

const DICTIONARY: &[u8] = include_bytes!("../../frontend/assets/words/dictionary.bin");
const WORDS_A_GAME: u32 = 30;
const SCRABBLE: [u32; 26] = [9, 2, 2, 4, 12, 2, 3, 2, 9, 1, 1, 4, 2, 6, 8, 2, 1, 6, 4, 6, 4, 2, 2, 1, 2, 1];

/// Says which words a simulated player considers.
type Habit = fn(&str) -> bool;

const PLAYERS: [(&str, Habit); 3] = [
    ("words of 3 to 6 letters", |word| (3..=6).contains(&word.len())),
    ("any common word", |_| true),
    ("only one-point letters", |word| word.bytes().all(|letter| b"aeioulnrst".contains(&letter))),
];

fn main() -> Result<(), Box<dyn Error>> {
    let games: u64 = std::env::args().nth(1).map_or(Ok(5_000), |text| text.parse())?;
    let loads = (0..20).map(|_| timed(|| Dictionary::from_bytes(DICTIONARY)).1).collect();
    report("Read the dictionary, microseconds", loads);
    let dictionary = Arc::new(Dictionary::from_bytes(DICTIONARY)?);
    let resources = Resources { dictionary: Some(dictionary.clone()) };
    println!("{} words, {} of them common", dictionary.all().count(), dictionary.common().count());

    for (name, habit) in PLAYERS {
        println!("\nClassic, {games} games of {WORDS_A_GAME} words, playing {name}");
        classic(games, habit, &resources, dictionary.common())?;
    }

    for mode in [Mode::Classic, Mode::Path] {
        println!("\n{games} first boards of {}", mode.name());
        let (mut common, mut all, mut searches) = (Vec::new(), Vec::new(), Vec::new());
        for seed in 0..games {
            let mut game = Words::new(&Settings { mode, practice: false });
            game.take_deal(&game.deal(&mut Random::new(Seed(seed), 0), &resources)?)?;
            let board = game.board().ok_or("no board")?;
            common.push(words_on(board, mode, dictionary.common()).len());
            let (found, micros) = timed(|| words_on(board, mode, dictionary.all()));
            all.push(found.len());
            searches.push(micros);
        }
        report("  Common words", common);
        report("  All words", all);
        report("  List all words, microseconds", searches);
    }
    Ok(())
}

fn classic(games: u64, habit: Habit, resources: &Resources, common: &Trie) -> Result<(), Refusal> {
    let (mut poorest, mut deals, mut dealt) = (Vec::new(), Vec::new(), [0_u32; 26]);
    for seed in 0..games {
        let mut game = Words::new(&Settings::default());
        let mut player = Random::new(Seed(!seed), 0);
        let mut fewest = usize::MAX;
        for turn in 0..WORDS_A_GAME {
            let (letters, micros) = timed(|| game.deal(&mut Random::new(Seed(seed), turn), resources));
            let letters = letters?;
            deals.push(micros);
            letters.as_bytes().iter().for_each(|letter| dealt[usize::from(letter - b'a')] += 1);
            game.take_deal(&letters)?;
            let board = *game.board().ok_or("no board")?;
            let mut words = words_on(&board, Mode::Classic, common);
            words.retain(|word| game.turns().iter().all(|turn| turn.word != *word));
            fewest = fewest.min(words.len());
            if words.iter().any(|word| habit(word)) {
                words.retain(|word| habit(word));
            }
            let word = words.get(player.below(words.len() as u32) as usize).ok_or("a dead board")?;
            game.apply(&Move::Word(find::trace(&board, Mode::Classic, word).ok_or("no tiles")?), 0)?;
        }
        poorest.push(fewest);
    }
    println!(
        "  Games that met a board under 200 common words: {}",
        poorest.iter().filter(|&&n| n < 200).count()
    );
    report("  Common words on a game's poorest board", poorest);
    report("  One deal, microseconds", deals);
    let total = f64::from(dealt.iter().sum::<u32>());
    let gap = |(&seen, bag): (&u32, u32)| (f64::from(seen) / total - f64::from(bag) / 98.0).abs();
    let distance = dealt.iter().zip(SCRABBLE).map(gap).sum::<f64>() / 2.0;
    println!("  Letters dealt that differ from Scrabble's proportions: {:.1}%", distance * 100.0);
    Ok(())
}

fn words_on(board: &Board, mode: Mode, words: &Trie) -> Vec<String> {
    let mut found = Vec::new();
    let mut keep = |word: &str| {
        found.push(word.to_owned());
        ControlFlow::Continue(())
    };
    match mode {
        Mode::Classic => find::anagrams(words, board.letters(), &mut keep),
        Mode::Path => find::paths(words, board.letters(), &mut |word, _| keep(word)),
    }
    found
}

/// The result, and the microseconds of the faster of two runs: a busy machine rarely spoils both.
fn timed<T>(work: impl Fn() -> T) -> (T, usize) {
    let start = Instant::now();
    std::hint::black_box(work());
    let first = start.elapsed();
    let result = work();
    (result, first.min(start.elapsed() - first).as_micros() as usize)
}

fn report(name: &str, mut values: Vec<usize>) {
    values.sort_unstable();
    let at = |percent: usize| values.get(values.len().saturating_sub(1) * percent / 100).unwrap_or(&0);
    println!("{name}: least {}, median {}, 99th percentile {}, most {}", at(0), at(50), at(99), at(100));
}
