use shared::words::{Mode, neighbours, plain_letter, worth};

use super::*;

fn trie(words: &str) -> Trie {
    Trie::from_words(words.split_whitespace().map(str::to_owned).collect())
}

/// Every word of the dictionary, by offering every letter many times.
fn every_word() -> Vec<String> {
    anagrams(DICTIONARY.all(), "abcdefghijklmnopqrstuvwxyz".repeat(12).as_bytes())
}

#[test]
fn anagrams_use_each_letter_once() {
    assert_eq!(anagrams(&trie("tact cat a act at cats cat"), b"tca"), ["act", "at", "cat"]);
}

#[test]
fn paths_touch_do_not_wrap_and_read_q_as_qu() {
    let found = paths(&trie("quit qit it tits sew quite tex"), b"qitsweexxxxxxxxx");
    let words: Vec<_> = found.iter().map(|(word, _)| word.as_str()).collect();
    assert_eq!(words, ["quit", "quite", "tex"]);
    assert_eq!(found[0].1, [0, 1, 2]);
}

#[test]
fn both_searches_agree_with_trying_every_word() {
    let all = every_word();
    assert_eq!(all.len(), DICTIONARY.all().count());
    for seed in 0..4 {
        let board = *dealt("path", seed).game().board().unwrap();
        let traced = |mode: Mode| -> Vec<String> {
            let fits = |word: &&String| {
                word.len() >= mode.shortest_word()
                    && find::trace(&board, mode, word)
                        .is_some_and(|tiles| board.spell(&tiles, mode) == **word)
            };
            all.iter().filter(fits).cloned().collect()
        };
        assert_eq!(anagrams(DICTIONARY.all(), board.letters()), traced(Mode::Classic));
        let mut found = paths(DICTIONARY.all(), board.letters());
        found.sort();
        for (word, tiles) in &found {
            assert_eq!(board.spell(tiles, Mode::Path), *word);
            assert!(tiles.windows(2).all(|pair| neighbours(pair[0], pair[1], 5)));
        }
        assert_eq!(found.into_iter().map(|(word, _)| word).collect::<Vec<_>>(), traced(Mode::Path));
    }
}

#[test]
fn the_best_words_are_worth_most_and_were_not_played() {
    let mut play = dealt("classic", 3);
    let board = *play.game().board().unwrap();
    let mut expected = anagrams(DICTIONARY.common(), board.letters());
    expected.sort_by_key(|word| std::cmp::Reverse(worth(word)));
    assert_eq!(find::best(DICTIONARY.common(), &board, Mode::Classic, &[], 5), expected[..5]);
    play_word(&mut play, &expected[0], 0).unwrap();
    assert_eq!(
        find::best(DICTIONARY.common(), &board, Mode::Classic, play.game().turns(), 4),
        expected[1..5]
    );
}

#[test]
fn a_typed_letter_loses_its_case_and_accent() {
    assert_eq!("aZéÑüç".chars().filter_map(plain_letter).collect::<Vec<_>>(), b"azenuc");
    assert!("1 -×÷ßж".chars().all(|typed| plain_letter(typed).is_none()));
}

#[test]
#[ignore = "needs PUZZLEBOX_SAMPLES"]
fn published_boards_give_their_published_figures() {
    let (enable, boards) = (sample("enable2k.txt"), sample("path_boards.tsv"));
    let enable = trie(&enable);
    for row in boards.lines().skip(1) {
        let [letters, kind, value] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let found = paths(&enable, letters.as_bytes());
        let score = found.iter().map(|(word, _)| [0, 0, 0, 1, 1, 2, 3, 5, 11][word.len().min(8)]).sum();
        assert_eq!(
            if kind == "score" { score } else { found.len() },
            value.parse::<usize>().unwrap(),
            "{row}"
        );
    }
}
