//! Measures the word game: how lively its boards stay, and how fast its searches are.
//! `scripts/bench/words` runs it. Its arguments are the number of games to simulate, and a language
//! if only one is wanted.

use std::{error::Error, fs, ops::ControlFlow, sync::Arc, time::Instant};

use shared::{
    game::{Game, Refusal, Resources},
    random::{Random, Seed},
    words::{Board, Dictionary, Language, Mode, Move, Settings, Trie, Words, find},
};

const ASSETS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../frontend/assets");
const WORDS_A_GAME: u32 = 30;
/// A Classic board with fewer common words is dead.
const FEWEST_WORDS: usize = 150;

/// Says which words a simulated player considers, by their length and their worth.
type Habit = fn(u32, u32) -> bool;

const PLAYERS: [(&str, Habit); 3] = [
    ("words of 3 to 6 letters", |length, _| (3..=6).contains(&length)),
    ("any common word", |_, _| true),
    ("only one-point letters", |length, worth| worth == length),
];

fn main() -> Result<(), Box<dyn Error>> {
    let games: u64 = std::env::args().nth(1).map_or(Ok(5_000), |text| text.parse())?;
    let languages = match std::env::args().nth(2) {
        Some(tag) => vec![Language::from_tag(&tag).ok_or("no such language")?],
        None => Language::ALL.into(),
    };
    languages.into_iter().try_for_each(|language| measure(language, games))
}

fn measure(language: Language, games: u64) -> Result<(), Box<dyn Error>> {
    println!("\n== {}", language.name());
    let file = fs::read(format!("{ASSETS}/{}", Dictionary::asset(language)))?;
    let read = || Dictionary::unpack(language, &file);
    report("Read the dictionary, microseconds", (0..20).map(|_| timed(read).1).collect());
    let dictionary = Arc::new(read()?);
    let resources = Resources { dictionary: Some(dictionary.clone()) };
    println!("{} words, {} of them common", dictionary.all().count(), dictionary.common().count());

    for (name, habit) in PLAYERS {
        println!("\nClassic, {games} games of {WORDS_A_GAME} words, playing {name}");
        classic(language, games, habit, &resources, dictionary.common())?;
    }

    for mode in [Mode::Classic, Mode::Path] {
        println!("\n{games} first boards of {}", mode.name());
        let (mut common, mut all, mut searches) = (Vec::new(), Vec::new(), Vec::new());
        for seed in 0..games {
            let mut game = Words::in_language(language, Settings { mode, practice: false });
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

fn classic(
    language: Language,
    games: u64,
    habit: Habit,
    resources: &Resources,
    common: &Trie,
) -> Result<(), Refusal> {
    let (mut poorest, mut deals, mut dealt) = (Vec::new(), Vec::new(), String::new());
    let habit = |word: &str| habit(word.chars().count() as u32, language.worth(word));
    for seed in 0..games {
        let mut game = Words::in_language(language, Settings::default());
        let mut player = Random::new(Seed(!seed), 0);
        let mut fewest = usize::MAX;
        for turn in 0..WORDS_A_GAME {
            let (letters, micros) = timed(|| game.deal(&mut Random::new(Seed(seed), turn), resources));
            let letters = letters?;
            deals.push(micros);
            dealt += &letters.to_string();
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
        "  Games that met a board under {FEWEST_WORDS} common words: {}",
        poorest.iter().filter(|&&n| n < FEWEST_WORDS).count()
    );
    report("  Common words on a game's poorest board", poorest);
    report("  One deal, microseconds", deals);
    let (total, in_bag) = (dealt.chars().count() as f64, language.bag().map(|(_, count)| count).sum::<u8>());
    let gap = |(letter, count): (char, u8)| {
        (dealt.matches(letter).count() as f64 / total - f64::from(count) / f64::from(in_bag)).abs()
    };
    let distance = language.bag().map(gap).sum::<f64>() / 2.0;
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
