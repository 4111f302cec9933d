//! The sliding puzzle's rules, deals and records.

use std::collections::HashMap;

use proptest::{prelude::*, test_runner::RngSeed};
use shared::{
    daily,
    game::{Game, Outcome, Resources},
    play::{Play, Unranked},
    random::{Random, Seed},
    record::{Action, Event, Id, Origin, Record},
    slide::{Board, Direction, LEAST_DISTANCE, Move, Size, Slide, solver},
    verify::{Rejection, verify},
};

const SHUFFLE: &str = "8 6 7 2 5 4 3 0 1";

fn size(side: u8) -> Size {
    side.to_string().parse().unwrap()
}

fn game() -> Slide {
    let mut game = Slide::new(&size(3));
    game.take_deal(&SHUFFLE.parse().unwrap()).unwrap();
    game
}

fn dealt(size: Size, seed: Seed, origin: Origin) -> Play<Slide> {
    let mut play = Play::start(Id::from_bytes([4; 16]), &size, seed, origin, None);
    play.deal(&Resources::default(), 0).unwrap();
    play
}

fn finished(mut play: Play<Slide>) -> Record {
    for tile in solver::solve(play.game().board(), None, &mut || true).tiles {
        play.apply(&Move::Push(tile), play.record().clock + 400).unwrap();
    }
    play.record().clone()
}

fn judged(record: &Record) -> (Vec<&'static str>, Option<Unranked>) {
    let verdict = verify::<Slide>(record, &Resources::default()).unwrap();
    (verdict.tables.iter().map(|table| table.id).collect(), verdict.unranked)
}

#[test]
fn a_tile_further_along_pushes_those_between_and_each_counts() {
    let mut game = game();
    game.apply(&Move::Push(6), 0).unwrap();
    assert_eq!((game.board().to_string().as_str(), game.moves()), ("8 0 7 2 6 4 3 5 1", 2));
    game.apply(&Move::Push(7), 0).unwrap();
    game.apply(&Move::Push(8), 0).unwrap();
    assert_eq!((game.board().to_string().as_str(), game.moves()), ("0 8 7 2 6 4 3 5 1", 5));
}

#[test]
fn a_refused_move_changes_nothing() {
    for step in [Move::Push(8), Move::Push(4), Move::Push(0), Move::Push(9), Move::Undo, Move::Redo] {
        let mut played = game();
        assert!(played.apply(&step, 0).is_err(), "{step}");
        assert_eq!(played, game());
    }
}

#[test]
fn tiles_do_not_slide_round_the_edge() {
    let board: Board = "1 2 3 0 4 6 7 5 8".parse().unwrap();
    assert_eq!(Direction::ALL.map(|way| board.tile_sliding(way)), [Some(7), Some(1), Some(4), None]);
    assert_eq!(Direction::ALL.map(|way| board.last_tile_sliding(way)), [Some(7), Some(1), Some(6), None]);
    assert_eq!(board.placed(), 5);
    assert_eq!(
        [3, 6, 1].map(|tile| board.direction_of(tile)),
        [None, Some(Direction::Left), Some(Direction::Down)]
    );
}

#[test]
fn nothing_moves_before_the_shuffle_and_there_is_only_one() {
    let mut whole = Slide::new(&size(3));
    assert!(!whole.clock_runs() && !whole.is_over());
    assert!(whole.apply(&Move::Push(8), 0).is_err());
    assert!(whole.take_deal(&"1 2 3 4 5 6 7 0 8".parse().unwrap()).is_err(), "too easy");
    assert!(Slide::new(&size(4)).take_deal(&SHUFFLE.parse().unwrap()).is_err(), "another size");
    assert!(game().take_deal(&SHUFFLE.parse().unwrap()).is_err(), "a second one");
}

#[test]
fn undo_takes_back_a_whole_push_and_a_new_push_ends_the_redos() {
    let mut played = game();
    played.apply(&Move::Push(6), 0).unwrap();
    assert!(!played.assisted());
    played.apply(&Move::Undo, 0).unwrap();
    assert_eq!((played.board(), played.moves(), played.assisted()), (game().board(), 0, true));
    assert!(played.can_redo());
    played.apply(&Move::Push(1), 0).unwrap();
    assert!(!played.can_redo());
}

#[test]
fn shuffles_are_uniform_over_the_solvable_boards_that_are_not_too_easy() {
    let (game, mut random) = (Slide::new(&size(3)), Random::new(Seed(1), 0));
    let mut counts: HashMap<Vec<u8>, u32> = HashMap::new();
    let draws = 400_000;
    for _ in 0..draws {
        let board = game.deal(&mut random, &Resources::default()).unwrap();
        assert!(board.distance() >= LEAST_DISTANCE);
        *counts.entry(board.tiles().to_vec()).or_default() += 1;
    }
    let allowed = (0..362_880).filter(|&rank| nth_board(rank).is_some_and(|board| board.distance() >= 10));
    let allowed = allowed.count() as f64;
    let expected = f64::from(draws) / allowed;
    let chi_square =
        counts.values().map(|&count| f64::from(count).powi(2)).sum::<f64>() / expected - f64::from(draws);
    assert!((chi_square - allowed).abs() < 4.0 * (2.0 * allowed).sqrt(), "{chi_square} for {allowed} boards");
}

fn nth_board(mut rank: usize) -> Option<Board> {
    let mut left: Vec<u32> = (0..9).collect();
    let pick = |count| {
        let tile = left.remove(rank % count);
        rank /= count;
        tile
    };
    Board::new(&(1..=9).rev().map(pick).collect::<Vec<_>>()).ok()
}

#[test]
fn seeds_deal_what_they_always_have() {
    for (side, seed, board) in [
        (3, 0, "4 3 2 7 6 1 0 8 5"),
        (4, 1, "13 12 3 7 1 2 15 8 0 10 9 5 4 14 6 11"),
        (5, u64::MAX, "0 5 19 21 10 22 2 24 13 20 18 16 1 6 8 23 9 3 11 14 7 4 15 17 12"),
        (
            8,
            20240229,
            "10 42 47 7 26 52 29 13 16 56 17 24 31 45 0 18 35 34 39 23 43 32 61 12 57 33 27 58 8 40 4 37 50 9 36 44 15 46 38 21 51 60 5 54 53 20 55 3 30 59 25 1 14 62 49 48 11 41 19 63 22 6 2 28",
        ),
    ] {
        assert_eq!(dealt(size(side), Seed(seed), Origin::Fresh).game().board().to_string(), board);
    }
}

#[test]
fn a_record_of_the_first_rules_still_verifies() {
    let record: Record = serde_json::from_str(include_str!("fixtures/slide-v1.json")).unwrap();
    let outcome = verify::<Slide>(&record, &Resources::default()).unwrap().outcome;
    assert_eq!(outcome, Some(Outcome { won: true, score: 0, moves: 52, millis: 30_060, reach: 4 }));
    assert_eq!(judged(&record), (vec!["moves-4", "time-4"], None));
}

#[test]
fn a_win_enters_both_tables_of_its_size() {
    for size in Size::ALL {
        let (tables, _) = judged(&finished(dealt(size, Seed(9), Origin::Fresh)));
        assert_eq!(tables, [format!("moves-{size}"), format!("time-{size}")]);
    }
    assert_eq!(judged(dealt(size(3), Seed(9), Origin::Fresh).record()), (vec![], None));
}

#[test]
fn a_long_pause_keeps_a_win_out_of_the_race_only() {
    let mut play = dealt(size(3), Seed(9), Origin::Fresh);
    play.push(Event { at: 0, action: Action::Pause(61_000) }).unwrap();
    assert_eq!(judged(&finished(play)), (vec!["moves-3"], Some(Unranked::LongPause)));
}

#[test]
fn an_undo_makes_a_win_unranked() {
    let mut play = dealt(size(3), Seed(9), Origin::Fresh);
    let tile = Direction::ALL.iter().find_map(|&way| play.game().board().tile_sliding(way)).unwrap();
    play.apply(&Move::Push(tile), 0).unwrap();
    play.apply(&Move::Undo, 0).unwrap();
    assert_eq!(judged(&finished(play)), (vec![], Some(Unranked::Assisted)));
}

#[test]
fn a_shuffle_that_the_seed_does_not_deal_is_a_forgery() {
    let record = Record { seed: Seed(10), ..finished(dealt(size(3), Seed(9), Origin::Fresh)) };
    assert_eq!(verify::<Slide>(&record, &Resources::default()), Err(Rejection::Forged { index: 0 }));
}

#[test]
fn the_daily_board_is_four_by_four_and_has_its_own_table() {
    let (seed, settings) = daily::board::<Slide>(20_000);
    assert_eq!(settings, "4");
    assert_eq!(judged(&finished(dealt(size(4), seed, Origin::Daily(20_000)))), (vec!["daily"], None));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_play_can_be_resumed_undone_and_redone(side in 4..=8_u8, seed: u64, tiles in prop::collection::vec(0..70_u8, 0..200)) {
        let mut play = dealt(size(side), Seed(seed), Origin::Fresh);
        let pushes = tiles.iter().filter(|&&tile| play.apply(&Move::Push(tile), 0).is_ok()).count();
        let mut game = Play::<Slide>::resume(play.record()).unwrap().game().clone();
        prop_assert_eq!(&game, play.game());
        prop_assert!(game.board().to_string().parse::<Board>().is_ok(), "it is still solvable");
        (0..pushes).for_each(|_| game.apply(&Move::Undo, 0).unwrap());
        prop_assert_eq!((Some(game.board()), game.moves()), (game.shuffle(), 0));
        (0..pushes).for_each(|_| game.apply(&Move::Redo, 0).unwrap());
        prop_assert_eq!((game.board(), game.moves()), (play.game().board(), play.game().moves()));
    }
}
