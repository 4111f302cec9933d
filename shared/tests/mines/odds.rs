use serde_json::Value;
use shared::mines::{
    Grid, Position,
    odds::{Uncounted, odds},
};

use crate::boards::{position, sample, strewn};

/// Tries every way to lay the mines.
pub fn brute_force(position: &Position, mines: usize) -> Option<Vec<Option<f64>>> {
    let cells = position.numbers.len();
    let covered: Vec<usize> = (0..cells).filter(|&cell| position.numbers[cell].is_none()).collect();
    let beside = |cell: usize| -> u32 {
        covered
            .iter()
            .enumerate()
            .map(|(bit, &near)| u32::from(position.grid.distance(cell, near) == 1) << bit)
            .sum()
    };
    let numbers: Vec<(u32, u8)> =
        (0..cells).filter_map(|cell| Some((beside(cell), position.numbers[cell]?))).collect();
    let fitting: Vec<u32> = (0..1_u32 << covered.len())
        .filter(|laid| laid.count_ones() as usize == mines)
        .filter(|laid| numbers.iter().all(|&(mask, number)| (laid & mask).count_ones() == u32::from(number)))
        .collect();
    let chance = |bit: usize| {
        fitting.iter().filter(|&laid| laid >> bit & 1 == 1).count() as f64 / fitting.len() as f64
    };
    (!fitting.is_empty())
        .then(|| (0..cells).map(|cell| covered.binary_search(&cell).ok().map(chance)).collect())
}

fn assert_close(found: &[Option<f64>], expected: &[Option<f64>], tolerance: f64) {
    assert_eq!(found.len(), expected.len());
    for (found, expected) in found.iter().zip(expected) {
        assert_eq!(found.is_some(), expected.is_some());
        assert!(
            (found.unwrap_or(0.0) - expected.unwrap_or(0.0)).abs() <= tolerance,
            "{found:?} {expected:?}"
        );
    }
}

#[test]
fn odds_agree_with_brute_force_on_small_boards_whatever_the_count_of_mines() {
    let (mut possible, mut impossible) = (0, 0);
    for seed in 0..400 {
        let grid = [Grid::new(5, 4), Grid::new(9, 2), Grid::new(4, 4), Grid::new(1, 14)][seed as usize % 4];
        let (layout, mut position) = strewn(grid, 28, 45, seed);
        if seed % 5 == 0 {
            position.numbers[7] = Some(seed as u8 % 4);
        }
        for mines in [layout.mines().saturating_sub(2), layout.mines(), layout.mines() + 3] {
            match (odds(&position, mines), brute_force(&position, mines)) {
                (Ok(found), Some(expected)) => {
                    assert_close(&found, &expected, 1e-12);
                    possible += 1;
                }
                (Err(Uncounted::Impossible | Uncounted::Number(_)), None) => impossible += 1,
                other => panic!("seed {seed}, {mines} mines: {other:?}"),
            }
        }
    }
    assert!(possible > 400 && impossible > 100);
}

#[test]
fn odds_on_a_huge_board_add_up_to_its_mines_and_are_certain_only_of_the_truth() {
    for (seed, revealed) in [(1, 0), (2, 4), (3, 12), (4, 85)] {
        let (layout, position) = strewn(Grid::new(50, 50), 25, revealed, seed);
        let odds = odds(&position, layout.mines()).unwrap();
        assert!((odds.iter().flatten().sum::<f64>() - layout.mines() as f64).abs() < 1e-6);
        assert!((0..2500).all(|cell| odds[cell] != Some(f64::from(!layout.is_mine(cell)))));
    }
}

#[test]
fn a_position_that_cannot_be_says_why() {
    assert_eq!(odds(&position("00 3?"), 1), Err(Uncounted::Number(2)));
    assert_eq!(odds(&position("1? ??"), 2), Err(Uncounted::Impossible));
    assert_eq!(odds(&position("1? ??"), usize::MAX), Err(Uncounted::Impossible));
    assert_eq!(odds(&position("00 00"), 0), Ok(vec![None; 4]));
}

#[test]
fn a_position_too_large_to_count_says_so() {
    let grid = Grid::new(49, 49);
    let number = |cell: usize| (cell / 49 % 2 == 1 && cell % 49 % 2 == 1).then_some(3);
    let lattice = Position { grid, numbers: (0..grid.cells()).map(number).collect() };
    assert_eq!(odds(&lattice, 700), Err(Uncounted::TooLarge));
}

fn sampled(name: &str) -> Vec<(Value, Position, Vec<Option<f64>>)> {
    let cases: Vec<Value> = serde_json::from_str(&sample(name)).unwrap();
    let solve = |case: Value| {
        let position =
            position(&serde_json::from_value::<Vec<String>>(case["rows"].clone()).unwrap().join(" "));
        let odds = odds(&position, case["mines"].as_u64().unwrap() as usize).unwrap();
        (case, position, odds)
    };
    cases.into_iter().map(solve).collect()
}

#[test]
#[ignore = "needs PUZZLEBOX_SAMPLES"]
fn odds_agree_with_published_ones() {
    for (case, position, odds) in sampled("odds_published.json") {
        for (row, column, chance) in serde_json::from_value::<Vec<_>>(case["expected"].clone()).unwrap() {
            assert_close(
                &[odds[position.grid.cell(row, column)]],
                &[chance],
                case["tolerance"].as_f64().unwrap(),
            );
        }
    }
}

#[test]
#[ignore = "needs PUZZLEBOX_SAMPLES"]
fn odds_agree_with_ms_toollib_on_expert_positions() {
    for (case, _, odds) in sampled("odds_expert.json") {
        let expected: Vec<Vec<Option<f64>>> = serde_json::from_value(case["odds"].clone()).unwrap();
        assert_close(&odds, &expected.concat(), 1e-6);
    }
}
