use shared::{
    game::{Game, Outcome},
    record::{Action, Record},
    verify::{Rejection, replay, verify},
    words::{MAX_WORDS, Mode, Settings, TIME_LIMIT, worth},
};

use super::*;

const BOARD: &str = "quitzcatsedogxrlmnopaeibh";

fn on_board(settings: &str) -> Play<Words> {
    let mut play = undealt(settings, 1);
    play.take_deal(&BOARD.parse().unwrap(), 0).unwrap();
    play
}

fn refusal(play: &mut Play<Words>, tiles: &[u8]) -> String {
    let before = play.game().clone();
    let reason = play.apply(&Move::Word(tiles.to_vec()), 5_000).unwrap_err();
    assert_eq!(play.game(), &before);
    reason.to_string()
}

fn finished(settings: &str) -> Play<Words> {
    let mut play = dealt(settings, 7);
    for turn in 1..=3 {
        let game = play.game();
        let best =
            find::best(DICTIONARY.common(), game.board().unwrap(), game.settings().mode, game.turns(), 1);
        play_word(&mut play, &best[0], turn * 10_000).unwrap();
    }
    play.apply(&Move::End, TIME_LIMIT).unwrap();
    play
}

#[test]
fn a_word_scores_the_sum_of_its_scrabble_values() {
    assert_eq!([worth("cat"), worth("quiz"), worth("oxyphenbutazone")], [5, 22, 41]);
    assert_eq!(worth("abcdefghijklmnopqrstuvwxyz"), 87);
}

#[test]
fn in_classic_only_the_words_tiles_get_new_letters() {
    let mut play = on_board("classic");
    play.apply(&Move::Word(vec![0, 1, 2, 4]), 1_000).unwrap();
    assert_eq!(play.game().score(), 22);
    assert_eq!(refusal(&mut play, &[5, 6, 7]), "The letters have not been dealt yet.");
    assert!(play.take_deal(&"abc".parse().unwrap(), 1_000).is_err());
    play.take_deal(&"wxyz".parse().unwrap(), 1_000).unwrap();
    assert_eq!(play.game().board().unwrap().letters(), b"wxytzcatsedogxrlmnopaeibh");
    assert!(play.take_deal(&"wxyz".parse().unwrap(), 1_000).is_err());
}

#[test]
fn a_word_has_two_letters_uses_a_tile_once_and_counts_once() {
    let mut play = on_board("classic");
    assert!(refusal(&mut play, &[6]).starts_with("Too short"));
    assert!(refusal(&mut play, &[6, 6]).contains("once at most"));
    assert!(refusal(&mut play, &[6, 25]).contains("once at most"));
    play.apply(&Move::Word(vec![6, 7]), 1_000).unwrap();
    play.take_deal(&"ee".parse().unwrap(), 1_000).unwrap();
    assert_eq!(refusal(&mut play, &[20, 3]), "Already found.");
}

#[test]
fn in_path_tiles_touch_the_board_stays_and_q_is_qu() {
    let mut play = on_board("path");
    assert!(refusal(&mut play, &[6, 7]).starts_with("Too short"));
    assert!(refusal(&mut play, &[3, 4, 5]).contains("must touch"));
    play.apply(&Move::Word(vec![0, 6]), 1_000).unwrap();
    assert_eq!((play.game().turns()[0].word.as_str(), play.game().score()), ("qua", 12));
    assert!(!play.game().needs_deal());
    assert_eq!(play.game().board().unwrap().letters(), BOARD.as_bytes());
}

#[test]
fn only_the_audit_consults_the_dictionary() {
    let mut play = on_board("classic");
    let nonsense = spell(&play, "zxq");
    assert_eq!(play.game().audit(&nonsense, &resources()), Err("Not in the dictionary.".into()));
    assert_eq!(play.game().audit(&spell(&play, "quiz"), &resources()), Ok(()));
    assert_eq!(play.apply(&nonsense, 1_000), Ok(()));
}

#[test]
fn a_word_after_time_is_refused_except_in_practice() {
    assert_eq!(play_word(&mut on_board("classic"), "cat", TIME_LIMIT - 1), Ok(()));
    assert_eq!(play_word(&mut on_board("classic"), "cat", TIME_LIMIT), Err("Time is up.".into()));
    assert_eq!(play_word(&mut on_board("path practice"), "cat", TIME_LIMIT * 9), Ok(()));
}

#[test]
fn a_game_ends_early_or_at_the_limit() {
    for (at, millis) in [(9_000, 9_000), (TIME_LIMIT + 700, TIME_LIMIT)] {
        let mut play = on_board("path");
        play_word(&mut play, "cats", 2_000).unwrap();
        assert_eq!(play.game().outcome(), None);
        play.apply(&Move::End, at).unwrap();
        assert_eq!(play.game().outcome(), Some(Outcome { won: true, score: 6, moves: 1, millis, reach: 1 }));
        assert!(!play.game().clock_runs());
    }
}

#[test]
fn each_mode_enters_its_own_table_and_practice_or_no_word_enters_none() {
    let tables = |play: Play<Words>| -> Vec<_> {
        verify::<Words>(play.record(), &resources()).unwrap().tables.iter().map(|table| table.id).collect()
    };
    assert_eq!(tables(finished("classic")), ["classic"]);
    assert_eq!(tables(finished("path")), ["path"]);
    assert!(tables(finished("classic practice")).is_empty());
    let mut wordless = dealt("classic", 7);
    wordless.apply(&Move::End, 1_000).unwrap();
    assert!(tables(wordless).is_empty());
    assert_eq!(Words::daily(&mut shared::random::Random::new(Seed(1), 0)), Settings::default());
}

#[test]
fn a_chosen_deal_a_made_up_word_and_a_late_word_are_not_ranked() {
    let mut chosen = finished("classic").record().clone();
    let Action::Deal(letters) = &mut chosen.events[6].action else { panic!() };
    *letters = "z".repeat(letters.len());
    assert_eq!(verify::<Words>(&chosen, &resources()), Err(Rejection::Forged { index: 6 }));

    let mut made_up = dealt("classic", 7);
    made_up.apply(&Move::Word((0..25).collect()), 1_000).unwrap();
    made_up.apply(&Move::End, 2_000).unwrap();
    let rejection = verify::<Words>(made_up.record(), &resources()).unwrap_err();
    assert_eq!(rejection.to_string(), "Event 2 is not allowed: Not in the dictionary.");

    let mut late = finished("path").record().clone();
    late.events[3..].iter_mut().for_each(|event| event.at = TIME_LIMIT + 1);
    assert_eq!(replay::<Words>(&late).unwrap_err().to_string(), "Event 4 is not allowed: Time is up.");
}

#[test]
fn a_practice_game_ends_before_its_record_is_full() {
    let mut play = on_board("classic practice");
    let triples = (0..25 * 25 * 25_u32).map(|n| vec![(n % 25) as u8, (n / 25 % 25) as u8, (n / 625) as u8]);
    for tiles in triples {
        let same: String =
            tiles.iter().map(|&tile| char::from(BOARD.as_bytes()[usize::from(tile)])).collect();
        if play.apply(&Move::Word(tiles), 0).is_ok() && play.game().needs_deal() {
            play.take_deal(&same.parse().unwrap(), 0).unwrap();
        }
    }
    assert_eq!(play.game().outcome().unwrap().reach as usize, MAX_WORDS);
}

#[test]
fn the_notation_reads_back_and_refuses_anything_else() {
    for text in ["classic", "path", "classic practice", "path practice"] {
        assert_eq!(text.parse::<Settings>().unwrap().to_string(), text);
    }
    assert_eq!("path practice".parse(), Ok(Settings { mode: Mode::Path, practice: true }));
    assert!(["", "practice", "Path"].iter().all(|text| text.parse::<Settings>().is_err()));
    assert!(["", "1  2", "cat", "1 256"].iter().all(|text| text.parse::<Move>().is_err()));
    assert!(["", "AB", "é", "a b"].iter().all(|text| text.parse::<shared::words::Letters>().is_err()));
}

#[test]
fn the_frozen_record_of_version_1_keeps_its_result() {
    let record: Record = serde_json::from_str(include_str!("../fixtures/words-v1.json")).unwrap();
    let verdict = verify::<Words>(&record, &resources()).unwrap();
    assert_eq!(
        verdict.outcome,
        Some(Outcome { won: true, score: 69, moves: 3, millis: TIME_LIMIT, reach: 3 })
    );
    assert_eq!(verdict.tables.len(), usize::from(Words::VERSION == 1));
}
