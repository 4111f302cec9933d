//! The swap puzzle's rules and deals.

use proptest::{prelude::*, test_runner::RngSeed};
use shared::{
    game::{Game, Outcome, Resources},
    random::{Random, Seed},
    swap::{Mode, Move, Order, Phase, Swap},
};

/// Pieces 0 and 1 have each other's places, 2 to 6 go round in a ring, and the rest are home.
const SHUFFLE: &str = "1 0 3 4 5 6 2 7 8 9 10 11 12 13 14 15";

fn dealt(mode: Mode, shuffle: &str) -> Swap {
    let mut game = Swap::new(&mode.into());
    game.take_deal(&shuffle.parse().unwrap()).unwrap();
    game
}

fn shuffle_until_ready(game: &mut Swap, seed: u64) {
    for deal in 0.. {
        game.take_deal(&game.deal(&mut Random::new(Seed(seed), deal), &Resources::default()).unwrap())
            .unwrap();
        if game.phase() == Phase::Ready {
            return;
        }
    }
}

fn solve(game: &mut Swap) {
    loop {
        let Some(stop) = game.order().walk().find(|stop| !stop.in_place) else { return };
        game.apply(&Move::Swap(stop.place, stop.piece), 1000).unwrap();
    }
}

fn refusal(game: &mut Swap, step: Move) -> String {
    game.apply(&step, 0).unwrap_err().to_string()
}

#[test]
fn placing_one_piece_or_both_scores_five_and_any_other_move_loses_ten() {
    let mut game = dealt(Mode::Classic, SHUFFLE);
    for (step, score) in
        [(Move::Swap(0, 1), 5), (Move::Swap(2, 3), 10), (Move::Swap(2, 5), 0), (Move::Swap(2, 5), -10)]
    {
        game.apply(&step, 0).unwrap();
        assert_eq!(game.score(), score, "after {step}");
    }
    assert_eq!((game.moves(), game.phase()), (4, Phase::Playing));
}

#[test]
fn play_starts_only_with_a_piece_in_its_place() {
    assert_eq!(
        refusal(&mut Swap::new(&Mode::Classic.into()), Move::Swap(0, 1)),
        "Shuffle the picture first."
    );
    let mut game = dealt(Mode::Classic, "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 0");
    assert_eq!(refusal(&mut game, Move::Swap(0, 1)), "No piece is in its place yet. Shuffle again.");
    assert!(!game.clock_runs());
    game.take_deal(&SHUFFLE.parse().unwrap()).unwrap();
    assert!(game.clock_runs());
}

#[test]
fn a_locked_piece_a_missing_piece_and_the_same_piece_cannot_be_swapped() {
    let mut game = dealt(Mode::Classic, SHUFFLE);
    assert_eq!(refusal(&mut game, Move::Swap(0, 7)), "That piece is in its place and locked.");
    assert_eq!(refusal(&mut game, Move::Swap(0, 16)), "There is no such piece.");
    assert_eq!(refusal(&mut game, Move::Swap(0, 0)), "A piece cannot swap with itself.");
    assert_eq!(refusal(&mut game, Move::Next), "Finish the level first.");
}

#[test]
fn there_is_no_shuffle_after_the_first_swap_and_none_that_is_solved_or_malformed() {
    let mut game = dealt(Mode::Classic, SHUFFLE);
    assert!(game.take_deal(&Order::solved(16)).is_err());
    assert!(game.take_deal(&"1 0 2 3".parse().unwrap()).is_err());
    assert!(["0 0 1", "1 2 3", "0 x", ""].iter().all(|text| text.parse::<Order>().is_err()));
    game.apply(&Move::Swap(0, 1), 0).unwrap();
    assert!(game.take_deal(&SHUFFLE.parse().unwrap()).is_err());
}

#[test]
fn survival_is_over_at_zero_with_no_table_unless_a_level_was_finished() {
    let mut game = dealt(Mode::Survival, SHUFFLE);
    for _ in 0..3 {
        assert!(!game.is_over());
        game.apply(&Move::Swap(2, 4), 700).unwrap();
    }
    assert_eq!(game.outcome(), Some(Outcome { won: false, score: 0, moves: 3, millis: 700, reach: 0 }));
    assert!(game.is_over() && game.tables().is_empty());

    let mut game = dealt(Mode::Survival, SHUFFLE);
    solve(&mut game);
    let finished = game.outcome();
    game.apply(&Move::Next, 1000).unwrap();
    let ring: Vec<String> = [1, 2, 3, 4, 0].into_iter().chain(5..36).map(|piece| piece.to_string()).collect();
    game.take_deal(&ring.join(" ").parse().unwrap()).unwrap();
    while !game.is_over() {
        game.apply(&Move::Swap(0, 2), 2000).unwrap();
    }
    assert_eq!((game.score(), game.outcome()), (-5, finished));
    assert_eq!(game.tables(), ["survival", "survival-4"]);
}

#[test]
fn a_run_goes_through_five_levels_with_its_score_and_moves() {
    let mut game = Swap::new(&Mode::Classic.into());
    for side in [4, 6, 8, 10, 12] {
        assert_eq!((game.side(), game.phase()), (side, Phase::Whole));
        shuffle_until_ready(&mut game, 7);
        solve(&mut game);
        let outcome = game.outcome().unwrap();
        assert_eq!((outcome.reach, outcome.score), (side.into(), 5 * game.moves() as i32));
        assert_eq!(game.tables(), ["classic".to_owned(), format!("classic-{side}")]);
        assert_eq!(game.apply(&Move::Next, 1000).is_ok(), side < 12);
    }
    assert!(game.is_over());
}

#[test]
fn a_rematch_starts_from_the_very_shuffle_that_was_played() {
    let deal = |game: &mut Swap, deal| {
        game.take_deal(&game.deal(&mut Random::new(Seed(5), deal), &Resources::default()).unwrap())
    };
    let (mut first, mut deals) = (Swap::new(&Mode::Survival.into()), 0);
    while deals < 9 || first.phase() != Phase::Ready {
        deal(&mut first, deals).unwrap();
        deals += 1;
    }
    assert_eq!(first.rematch().to_string(), format!("survival {deals}"));
    let mut second = Swap::new(&first.rematch().to_string().parse().unwrap());
    for number in 0..deals {
        assert_ne!(second.phase(), Phase::Ready);
        deal(&mut second, number).unwrap();
    }
    assert_eq!((second.order(), second.phase()), (first.order(), Phase::Ready));
    assert!(deal(&mut second, deals).is_err());
    assert!("daily 1 1".parse::<shared::swap::Settings>().is_err());
}

#[test]
fn every_order_but_the_solved_one_is_dealt_equally_often() {
    let mut counts = std::collections::BTreeMap::new();
    for deal in 0..23_000 {
        *counts.entry(Order::shuffled(4, &mut Random::new(Seed(1), deal)).to_string()).or_insert(0.0) += 1.0;
    }
    assert_eq!(counts.len(), 23);
    assert!(!counts.contains_key("0 1 2 3"));
    // Chi-squared with 22 degrees of freedom passes 48.3 once in a thousand.
    let chi_squared: f64 = counts.values().map(|count: &f64| (count - 1000.0).powi(2) / 1000.0).sum();
    assert!(chi_squared < 48.3, "{chi_squared}");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_play_keeps_the_pieces_the_locks_and_the_score(seed: u64, swaps in prop::collection::vec((0..18_u8, 0..18_u8), 0..120)) {
        let mut game = Swap::new(&Mode::Classic.into());
        shuffle_until_ready(&mut game, seed);
        // The same game on a plain array.
        let mut pieces: Vec<u8> = game.order().walk().map(|stop| stop.piece).collect();
        let (mut score, mut moves) = (0, 0);
        for (one, other) in swaps {
            let loose = |pieces: &[u8], place: u8| pieces.get(usize::from(place)).is_some_and(|&piece| piece != place);
            let legal = one != other && loose(&pieces, one) && loose(&pieces, other);
            let before = game.clone();
            prop_assert_eq!(game.apply(&Move::Swap(one, other), 0).is_ok(), legal);
            if legal {
                pieces.swap(one.into(), other.into());
                score += if loose(&pieces, one) && loose(&pieces, other) { -10 } else { 5 };
                moves += 1;
            } else {
                prop_assert_eq!(&game, &before);
            }
            prop_assert_eq!(&game.order().walk().map(|stop| stop.piece).collect::<Vec<_>>(), &pieces);
            prop_assert_eq!((game.score(), game.moves()), (score, moves));
            prop_assert_eq!(game.outcome().is_some(), pieces.is_sorted());
        }
    }
}
