use shared::{
    game::Game,
    mines::{
        Cell, Grid, Move, Phase, Preset,
        deal::Request,
        hint::{Deduction, Hint, Review, Rule, hint, review},
    },
    random::{Random, Seed},
};

use crate::{
    boards::{layout, position, started, strewn},
    odds::brute_force,
};

fn sure(text: &str, mines: usize, noted: &[Cell]) -> Deduction {
    match hint(&position(text), mines, noted) {
        Hint::Sure(found) => found,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_mine_is_pointed_out_before_the_step_that_uses_it() {
    let first = sure("01?1??", 2, &[]);
    assert_eq!((first.rule, first.numbers, first.mines), (Rule::Full, vec![1], vec![2]));
    let next = sure("01?1??", 2, &[2]);
    assert_eq!(
        (next.rule, next.numbers, next.given, next.safe),
        (Rule::Satisfied, vec![3], vec![2], vec![4])
    );
}

#[test]
fn a_wrong_flag_proves_nothing() {
    assert!(
        matches!(hint(&position("?1?"), 1, &[0]), Hint::Guess(odds) if odds == [Some(0.5), None, Some(0.5)])
    );
    assert_eq!(sure("01?1??", 2, &[2, 4]).safe, [4]);
}

#[test]
fn two_numbers_are_used_when_one_is_not_enough() {
    let shared = sure("???? 11??", 2, &[]);
    assert_eq!((shared.rule, shared.numbers, shared.safe), (Rule::Shared, vec![4, 5], vec![2, 6]));
    let excess = sure("??? 121", 2, &[]);
    assert_eq!((excess.rule, excess.numbers, excess.mines), (Rule::Excess, vec![3, 4], vec![2]));
}

#[test]
fn the_count_of_remaining_mines_is_used_last() {
    let found = sure("01???", 1, &[2]);
    assert_eq!((found.rule, found.safe), (Rule::AllFound, vec![3, 4]));
    let count = sure("?1???", 1, &[]);
    assert_eq!(
        (count.rule, count.numbers, count.safe, count.remaining),
        (Rule::Count, vec![1], vec![3, 4], 1)
    );
}

#[test]
fn a_hint_is_given_exactly_when_something_is_certain_and_is_always_right() {
    let mut rules = Vec::new();
    for seed in 0..6_000 {
        let (layout, position) = strewn(Grid::new(5, 4), 10 + seed as u32 % 23, 30 + seed as u32 % 30, seed);
        let truth = brute_force(&position, layout.mines()).unwrap();
        let mut noted = Vec::new();
        loop {
            let Hint::Sure(found) = hint(&position, layout.mines(), &noted) else {
                assert!(!truth.contains(&Some(0.0)), "seed {seed}");
                break;
            };
            assert!(found.safe.iter().all(|&cell| truth[cell] == Some(0.0)), "seed {seed}");
            assert!(
                found.mines.iter().chain(&found.given).all(|&cell| truth[cell] == Some(1.0)),
                "seed {seed}"
            );
            rules.push(found.rule);
            if !found.safe.is_empty() {
                break;
            }
            assert!(found.mines.iter().any(|mine| !noted.contains(mine)), "seed {seed}: nothing new");
            noted.extend(found.mines);
        }
    }
    for rule in [Rule::Satisfied, Rule::Full, Rule::Shared, Rule::Excess, Rule::Together, Rule::Count] {
        assert!(rules.contains(&rule), "{rule:?} never came up");
    }
}

#[test]
fn hints_alone_win_a_no_guess_game() {
    for (seed, preset) in (0..).zip(Preset::ALL) {
        let request = Request { grid: preset.grid, mines: preset.mines, start: 20, least_bbbv: 5 };
        let mut game = started(&request.no_guess(&mut Random::new(Seed(seed), 0)).unwrap(), 20);
        let mut noted = Vec::new();
        while !game.is_over() {
            let Hint::Sure(found) = hint(&game.position(), preset.mines, &noted) else { panic!("stuck") };
            noted.extend(found.mines);
            if let Some(&cell) = found.safe.first() {
                game.apply(&Move::Reveal(cell), 0).unwrap();
            }
        }
        assert_eq!(game.phase(), Phase::Won);
    }
}

#[test]
fn a_loss_is_told_to_be_forced_or_avoidable() {
    let mut forced = started(&layout("...* ...."), 0);
    forced.apply(&Move::Reveal(3), 1).unwrap();
    assert!(matches!(review(&forced.position(), 1), Review::Forced(odds) if odds[3] == Some(0.5)));

    let mut careless = started(&layout(".*.*. ..... ....."), 12);
    careless.apply(&Move::Reveal(1), 1).unwrap();
    assert_eq!(review(&careless.position(), 2), Review::Avoidable(vec![0, 2, 4]));
}
