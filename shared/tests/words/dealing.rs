use shared::{game::Game, random::Random};

use super::*;

fn letters(play: &Play<Words>) -> String {
    String::from_utf8(play.game().board().unwrap().letters().to_vec()).unwrap()
}

#[test]
fn seeds_deal_what_they_always_dealt() {
    let boards = [("classic", 0), ("classic", u64::MAX), ("path", 0), ("path", 0x0123_4567_89ab_cdef)]
        .map(|(settings, seed)| letters(&dealt(settings, seed)));
    assert_eq!(
        boards,
        [
            "raauebqmsnedsngtiloceoeir",
            "sgioeyeepoacnnpoarnmgtdea",
            "szdsilerrareamshowioeniga",
            "cesorgandofmrztuikwesneos"
        ]
    );
}

#[test]
fn the_dictionary_changes_only_with_the_rules_version() {
    let checksum = FILE.iter().fold(0_u32, |sum, &byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    assert_eq!((Words::VERSION, checksum), (1, 4_009_080_875));
}

#[test]
fn a_classic_board_keeps_its_limits_and_never_goes_dead() {
    for seed in 0..60 {
        let mut play = dealt("classic", seed);
        let mut player = Random::new(Seed(seed), 9_999);
        for _ in 0..30 {
            let board = letters(&play);
            let count = |set: &str| board.chars().filter(|&letter| set.contains(letter)).count();
            assert!((8..=11).contains(&count("aeiou")) && count("jqxzv") <= 2, "{board}");
            assert!(count("q") == 0 || count("u") > 0, "{board}");
            for (set, most) in [("e", 4), ("aionrtsld", 3), ("jqxzvk", 1), ("bcfghmpuwy", 2)] {
                assert!(set.chars().all(|letter| board.matches(letter).count() <= most), "{board}");
            }
            let mut words = anagrams(DICTIONARY.common(), board.as_bytes());
            words.retain(|word| play.game().turns().iter().all(|turn| turn.word != *word));
            assert!(words.len() >= 200, "{board} has {} common words", words.len());
            play_word(&mut play, &words[player.below(words.len() as u32) as usize], 0).unwrap();
        }
    }
}

#[test]
fn every_path_board_has_a_hundred_common_words() {
    for seed in 0..500 {
        let board = letters(&dealt("path", seed));
        assert!(paths(DICTIONARY.common(), board.as_bytes()).len() >= 100, "{board}");
    }
}

#[test]
fn a_board_from_other_rules_still_gets_letters() {
    for letter in ["z", "e", "q"] {
        let mut play = undealt("classic", 1);
        play.take_deal(&letter.repeat(25).parse().unwrap(), 0).unwrap();
        play_word(&mut play, &letter.repeat(3), 0).unwrap();
        assert!(letters(&play).ends_with(&letter.repeat(22)) && !play.game().needs_deal());
    }
}
