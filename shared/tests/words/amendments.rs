//! The amendments change what is accepted and suggested, and never what is dealt.

use shared::{game::Game, random::Random, verify::verify, words::ENOUGH_PATH};

use super::*;

/// The dictionary as it was released: amendments for another file leave it as it is.
static UNAMENDED: LazyLock<Arc<Dictionary>> =
    LazyLock::new(|| Arc::new(Dictionary::amended(FILE, b"PBAMENDS1 0\n").unwrap()));

fn every_word(words: &Trie) -> Vec<String> {
    anagrams(words, "abcdefghijklmnopqrstuvwxyz".repeat(12).as_bytes())
}

fn missing<'a>(words: &'a str, set: &Trie) -> Vec<&'a str> {
    words.split_whitespace().filter(|word| !set.contains(word)).collect()
}

#[test]
fn everyday_modern_words_are_accepted() {
    let words = "tase tased tases tasing bubbe bubbes zen abuela nonna lassi froyo doggo bruh nerfed powerups \
        iftar minigame ebikes regifted youtuber zoomies";
    assert_eq!(missing(words, DICTIONARY.all()), [""; 0]);
}

#[test]
fn odd_inflections_are_accepted_but_not_common() {
    let odd = "vasts untruer awfullest dinnered cheerfuller somewhats fulls uniquest maizes perfecter";
    assert_eq!(missing(odd, DICTIONARY.all()), [""; 0]);
    assert_eq!(missing(odd, DICTIONARY.common()).len(), odd.split(' ').count());
    let usual = "vast untrue geese happiest truer dinners abbeys niches hugging scarves quizzes coloured";
    assert_eq!(missing(usual, DICTIONARY.common()), [""; 0]);
}

#[test]
fn words_unfit_for_a_family_are_not_suggested() {
    let unfit =
        "foreplay adultery cocaine heroin necrophilia sadism fondled ogling cretins hillbilly junkies";
    assert_eq!(missing(unfit, DICTIONARY.all()), [""; 0]);
    assert_eq!(missing(unfit, DICTIONARY.common()).len(), unfit.split(' ').count());
}

#[test]
fn no_word_of_the_file_is_refused_and_none_becomes_common() {
    assert_eq!((UNAMENDED.all().count(), UNAMENDED.common().count()), (247_383, 40_049));
    assert!(every_word(UNAMENDED.all()).iter().all(|word| DICTIONARY.all().contains(word)));
    assert!(every_word(DICTIONARY.common()).iter().all(|word| UNAMENDED.common().contains(word)));
}

#[test]
fn games_dealt_before_the_amendments_verify_and_stay_ranked() {
    let before = Resources { dictionary: Some(UNAMENDED.clone()) };
    for (settings, seed) in (0..25).flat_map(|seed| [("classic", seed), ("path", seed)]) {
        let mut play = undealt(settings, seed);
        let mut player = Random::new(Seed(seed), 9_999);
        for turn in 0..8 {
            if play.game().needs_deal() {
                play.deal(&before, turn * 5_000).unwrap();
            }
            let game = play.game();
            let (board, mode) = (game.board().unwrap(), game.settings().mode);
            let words = find::best(UNAMENDED.common(), board, mode, game.turns(), 50);
            let word = &words[player.below(words.len() as u32) as usize];
            play.apply(&spell(&play, word), (turn + 1) * 5_000).unwrap();
        }
        play.apply(&Move::End, 60_000).unwrap();
        let verdict = verify::<Words>(play.record(), &resources()).unwrap();
        assert_eq!((verdict.tables.len(), verdict.unranked), (1, None), "{settings} {seed}");
    }
}

#[test]
fn the_dealer_still_counts_words_that_are_no_longer_suggested() {
    let count =
        |words: &Trie, seed| paths(words, dealt("path", seed).game().board().unwrap().letters()).len();
    let enough = ENOUGH_PATH as usize;
    assert!(
        (0..100).any(
            |seed| count(DICTIONARY.common(), seed) < enough && count(UNAMENDED.common(), seed) >= enough
        )
    );
}

#[test]
fn an_added_word_passes_the_audit() {
    let mut play = undealt("classic", 1);
    play.take_deal(&"zen".repeat(9)[..25].parse().unwrap(), 0).unwrap();
    assert!(play.game().audit(&spell(&play, "zen"), &resources()).is_ok());
    assert!(play.game().audit(&spell(&play, "nez"), &resources()).is_err());
}

#[test]
fn words_are_added_before_between_and_after_those_of_the_file() {
    let file = b"PBWORDS1\x02\0\0\0bat\xc2ee\xc3";
    let words = Dictionary::amended(file, b"PBAMENDS1 2\n+ant\n+ba\n+bats\n+be\n+cow\n-bat\n").unwrap();
    assert_eq!(every_word(words.all()), ["ant", "ba", "bat", "bats", "be", "bee", "cow"]);
    assert_eq!(every_word(words.common()), ["bee"]);
    for damaged in
        ["", "<!doctype html>", "PBAMENDS1 2\nant\n", "PBAMENDS1 2\n+Ant\n", "PBAMENDS1 2\n+cow\n+ant\n"]
    {
        assert!(Dictionary::amended(file, damaged.as_bytes()).is_err(), "{damaged}");
    }
}
