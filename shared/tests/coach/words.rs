use std::sync::Arc;

use shared::{
    coach::{self, Better, Details, Task, Topic, from_here},
    game::{Game, Resources},
    play::{Play, Unranked},
    random::{Random, Seed},
    record::Record,
    words::{Dictionary, Language, Mode, Move, Words, find},
};

use crate::{before, english, figures, judged, start};

fn resources(language: Language) -> Resources {
    let path = format!("{}/../frontend/assets/{}", env!("CARGO_MANIFEST_DIR"), Dictionary::asset(language));
    Resources {
        dictionary: Some(Arc::new(Dictionary::unpack(language, &std::fs::read(path).unwrap()).unwrap())),
    }
}

/// So many words that are far from the best.
fn modest_game(language: Language, mode: Mode, seed: u64, words: u32, resources: &Resources) -> Play<Words> {
    let record = start::<Words>(mode.name(), seed).record().clone();
    let edition = language.edition();
    let mut play =
        Play::<Words>::resume(&Record { game: edition.name.into(), version: edition.version, ..record })
            .unwrap();
    let (common, random) = (resources.dictionary.as_ref().unwrap().common(), &mut Random::new(Seed(seed), 9));
    play.deal(resources, 0).unwrap();
    for turn in 1..=words {
        let board = *play.game().board().unwrap();
        let mut short = find::best(common, &board, mode, play.game().turns(), 3_000);
        short.retain(|word| word.chars().count() <= 5);
        let word = &short[random.below(short.len() as u32) as usize];
        play.apply(&Move::Word(find::trace(&board, mode, word).unwrap()), 9_000 * turn).unwrap();
        _ = play.deal(resources, 9_000 * turn);
    }
    play.apply(&Move::End, 180_000).unwrap();
    play
}

#[test]
fn what_a_review_says_agrees_with_the_boards_in_every_language() {
    let mut longer_tips = 0;
    for language in Language::ALL {
        let resources = resources(language);
        let common = resources.dictionary.as_ref().unwrap().common();
        for (seed, mode) in (0..8).zip([Mode::Classic, Mode::Path].into_iter().cycle()) {
            let play = modest_game(language, mode, seed, seed as u32 / 2 * 3, &resources);
            let (record, game, turns) = (play.record(), play.game(), play.game().turns());
            let review = coach::review(record, &resources).unwrap();
            assert!(!review.moments.is_empty());
            for moment in &review.moments {
                let (then, Better::Word(tiles)) = (before::<Words>(record, moment.event), &moment.better)
                else {
                    panic!()
                };
                let (better, played) = (then.word(tiles).unwrap(), turns.get(then.turns().len()));
                let worth = |word: &str| language.worth(word);
                let points: Vec<u32> =
                    played.map(|turn| worth(&turn.word)).into_iter().chain([worth(&better)]).collect();
                assert!(common.contains(&better) && points.is_sorted_by(|one, other| one < other));
                assert_eq!(figures(&moment.text[0]), points);
                assert!(english(&moment.text[0]).contains(&language.capitals(&better)));
                let drill = coach::own_drill(record, moment.event, &resources).unwrap();
                assert_eq!(judged(&drill, [Move::Word(tiles.clone())]), Some(true));
                assert!(
                    played.is_none_or(|turn| judged(&drill, [Move::Word(turn.tiles.clone())]) == Some(false))
                );
            }

            let last_board = game.board().unwrap();
            let best: Vec<String> = match mode {
                Mode::Classic if !turns.is_empty() => (0..turns.len())
                    .flat_map(|turn| find::best(common, &turns[turn].board, mode, &turns[..turn], 1))
                    .collect(),
                _ => find::best(common, last_board, mode, &[], turns.len().max(1)),
            };
            let par: u32 = best.iter().map(|word| language.worth(word)).sum();
            let Details::Words(details) = &review.details else { panic!() };
            let share = (100.0 * f64::from(game.score()) / f64::from(par)).round() as u32;
            assert_eq!(figures(&details.verdict[1]), [game.score(), par, share]);
            for tip in &details.tips {
                let mut boards = turns.iter().map(|turn| &turn.board).chain([last_board]);
                assert!(
                    common.contains(&tip.word)
                        && boards.any(|board| find::trace(board, mode, &tip.word).is_some())
                );
                assert!(turns.iter().all(|turn| turn.word != tip.word));
                if tip.reason.id() == "words-tip-longer" {
                    let without = |at: usize| {
                        tip.word
                            .chars()
                            .enumerate()
                            .filter(|(index, _)| *index != at)
                            .map(|(_, letter)| letter)
                            .collect::<String>()
                    };
                    let is_named = |word: &String| {
                        english(&tip.reason).contains(&format!("your {},", language.capitals(word)))
                    };
                    let short = (0..tip.word.chars().count()).map(without).find(is_named).unwrap();
                    assert!(turns.iter().any(
                        |turn| turn.word == short && find::trace(&turn.board, mode, &tip.word).is_some()
                    ));
                    assert_eq!(figures(&tip.reason), [language.worth(&tip.word) - language.worth(&short)]);
                    longer_tips += 1;
                } else {
                    assert_eq!(
                        figures(&tip.reason),
                        [language.worth(&tip.word), tip.word.chars().count() as u32]
                    );
                }
            }
        }
    }
    assert!(longer_tips > 20);
}

#[test]
fn a_fresh_drill_has_a_target_that_a_common_word_reaches() {
    for language in Language::ALL {
        let resources = resources(language);
        for (seed, topic) in (0..10).zip([Topic::BetterWord, Topic::LongerWord].into_iter().cycle()) {
            let drill = coach::fresh_drill(language.edition().name, topic, Seed(seed), &resources).unwrap();
            let (Task::Score(_), Better::Word(tiles)) = (&drill.task, &drill.better) else { panic!() };
            assert_eq!(judged(&drill, [""; 0]), None);
            assert_eq!(judged(&drill, [Move::Word(tiles.clone())]), Some(true));
        }
    }
}

#[test]
fn a_game_that_is_tried_again_is_unranked_and_has_no_time_limit() {
    let resources = resources(Language::ENGLISH);
    let play = modest_game(Language::ENGLISH, Mode::Classic, 1, 3, &resources);
    let tried = Play::<Words>::resume(&from_here(play.record(), 3)).unwrap();
    assert_eq!(
        (tried.game().turns().len(), tried.game().time_limit(), tried.unranked()),
        (1, None, Some(Unranked::PlayedBefore))
    );
    assert!(coach::review(play.record(), &Resources::default()).is_err(), "it takes the dictionary");
}
