use shared::{random::Random, words::Mode};

use super::*;

fn dealt_in(language: Language, settings: &str, seed: u64) -> Play<Words> {
    let mut play = begun(language, settings, seed);
    play.deal(&resources_of(language), 0).unwrap();
    play
}

fn letters(play: &Play<Words>) -> String {
    play.game().board().unwrap().spell(&Vec::from_iter(0..25), Mode::Classic)
}

#[test]
fn the_sets_are_scrabbles() {
    // The letters, the tiles without the two blanks, and what all of them are worth together.
    for (tag, expected) in [("en", (26, 98, 187)), ("de", (29, 100, 202)), ("tr", (29, 98, 201))] {
        let language = language(tag);
        let tiles: String = language.bag().flat_map(|(letter, count)| vec![letter; count.into()]).collect();
        assert_eq!((language.bag().count(), tiles.chars().count(), language.worth(&tiles)), expected);
    }
}

#[test]
fn a_classic_board_keeps_within_its_bag_and_never_goes_dead() {
    for (language, seed) in others().flat_map(|language| (0..30).map(move |seed| (language, seed))) {
        let mut play = dealt_in(language, "classic", seed);
        let mut player = Random::new(Seed(seed), 9_999);
        for _ in 0..30 {
            let board = letters(&play);
            let vowels = board.chars().filter(|&letter| "aäeıioöuü".contains(letter)).count();
            assert!((8..=11).contains(&vowels) && (!board.contains('q') || board.contains('u')), "{board}");
            assert!(language.bag().all(|(letter, count)| board.matches(letter).count() <= count.into()));
            let mut words = anagrams(dictionary(language).common(), play.game().board().unwrap().letters());
            words.retain(|word| play.game().turns().iter().all(|turn| turn.word != *word));
            assert!(words.len() >= 150, "{board} has {} common words", words.len());
            play.apply(&spell(&play, &words[player.below(words.len() as u32) as usize]), 0).unwrap();
            play.deal(&resources_of(language), 0).unwrap();
        }
    }
}

#[test]
fn every_path_board_has_sixty_common_words_and_each_runs_along_its_tiles() {
    for (language, seed) in others().flat_map(|language| (0..200).map(move |seed| (language, seed))) {
        let play = dealt_in(language, "path", seed);
        let mut found = paths(dictionary(language).common(), play.game().board().unwrap().letters());
        assert!(found.len() >= 60, "{}", letters(&play));
        assert!(found.iter().all(|(word, tiles)| play.game().word(tiles).as_ref() == Ok(word)));
        found.sort();
        assert!(found.windows(2).all(|pair| pair[0].0 != pair[1].0));
    }
}

#[test]
fn every_letter_is_dealt() {
    for language in others() {
        let boards: String = (0..200).map(|seed| letters(&dealt_in(language, "classic", seed))).collect();
        assert!(language.bag().all(|(letter, _)| boards.contains(letter)), "{language:?}");
    }
}
