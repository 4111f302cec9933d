//! The sliding puzzle's solvers, against searches that share no code with them.

use std::{
    collections::{HashMap, HashSet, VecDeque},
    sync::LazyLock,
};

use shared::{
    random::{Random, Seed},
    slide::{
        Board, Direction, Plan, Size,
        solver::{Solution, Tables, solve},
    },
};

static FILE: LazyLock<Vec<u8>> = LazyLock::new(Tables::generate);
static TABLES: LazyLock<Tables> = LazyLock::new(|| Tables::read(&FILE).unwrap());

fn checked(board: &Board, tables: Option<&Tables>, hurry: bool) -> Solution {
    let solution = solve(board, tables, &mut || hurry);
    assert!(Plan::new(board.clone(), solution.tiles.clone(), false).is_some(), "{board} is not solved");
    solution
}

fn random_board(side: u32, seed: u64) -> Board {
    let (mut tiles, mut random): (Vec<u32>, _) = ((0..side * side).collect(), Random::new(Seed(seed), 0));
    loop {
        random.shuffle(&mut tiles);
        if let Ok(board) = Board::new(&tiles) {
            return board;
        }
    }
}

/// Every board within some moves of the goal, with its distance, by breadth-first search.
fn exhaust(side: u32, most: usize) -> Vec<(Vec<u32>, usize)> {
    let goal: Vec<u32> = (1..side * side).chain([0]).collect();
    let (mut seen, mut queue, mut found) =
        (HashSet::from([goal.clone()]), VecDeque::from([(goal, 0)]), Vec::new());
    let side = side as usize;
    while let Some((tiles, moves)) = queue.pop_front() {
        let gap = tiles.iter().position(|&tile| tile == 0).unwrap();
        let beside =
            |place: &usize| (place / side).abs_diff(gap / side) + (place % side).abs_diff(gap % side) == 1;
        for place in (0..tiles.len()).filter(beside).filter(|_| moves < most) {
            let mut next = tiles.clone();
            next.swap(gap, place);
            if seen.insert(next.clone()) {
                queue.push_back((next, moves + 1));
            }
        }
        found.push((tiles, moves));
    }
    found
}

#[test]
fn small_boards_agree_with_exhaustive_search() {
    for (side, boards, longest) in [(2, 12, 6), (3, 181_440, 31)] {
        let all = exhaust(side, usize::MAX);
        assert_eq!((all.len(), all.last().unwrap().1), (boards, longest));
        for (mut tiles, moves) in all {
            let solution = checked(&Board::new(&tiles).unwrap(), None, false);
            assert_eq!((solution.tiles.len(), solution.shortest), (moves, true), "{tiles:?}");
            let [one, two] = [1, 2].map(|tile| tiles.iter().position(|&other| other == tile).unwrap());
            tiles.swap(one, two);
            assert!(Board::new(&tiles).is_err(), "{tiles:?} cannot be reached");
        }
    }
}

#[test]
fn four_by_four_agrees_with_exhaustive_search_near_the_goal() {
    for (tiles, moves) in exhaust(4, 15).into_iter().step_by(7) {
        let solution = checked(&Board::new(&tiles).unwrap(), Some(&TABLES), false);
        assert_eq!((solution.tiles.len(), solution.shortest), (moves, true), "{tiles:?}");
    }
}

#[test]
fn the_neighbours_of_a_four_by_four_board_are_one_move_nearer_or_further() {
    for seed in 0..8 {
        let board = random_board(4, seed);
        let moves = checked(&board, Some(&TABLES), false).tiles.len();
        let next = Direction::ALL.iter().filter_map(|&way| board.tile_sliding(way)).map(|tile| {
            let mut next = board.clone();
            next.push(tile).unwrap();
            checked(&next, Some(&TABLES), false).tiles.len()
        });
        let next: Vec<usize> = next.collect();
        assert!(
            next.contains(&(moves - 1)) && next.iter().all(|other| other.abs_diff(moves) == 1),
            "{board}"
        );
    }
}

#[test]
fn a_search_cut_short_gives_its_best_and_does_not_call_it_shortest() {
    // One of the boards that take 80 moves, the most that any takes.
    let board = "0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1".parse().unwrap();
    for (tables, hurry) in [(Some(&*TABLES), true), (None, true), (None, false)] {
        let solution = checked(&board, tables, hurry);
        assert!(!solution.shortest && (80..=110).contains(&solution.tiles.len()), "{solution:?}");
    }
}

#[test]
fn large_boards_get_short_solutions() {
    for (side, most) in [(5, 125), (6, 240), (8, 600)] {
        let moves = (0..4).map(|seed| checked(&random_board(side, seed), Some(&TABLES), false).tiles.len());
        let mean = moves.sum::<usize>() / 4;
        assert!(mean <= most, "{side}x{side}: {mean}");
    }
}

#[test]
fn a_hurried_search_still_solves_every_size() {
    for side in 2..=Board::MAX_SIDE as u32 {
        for seed in 0..if side <= 8 { 10 } else { 1 } {
            checked(&random_board(side, seed), None, true);
        }
    }
}

#[test]
fn a_large_board_that_is_nearly_solved_is_not_taken_apart() {
    for size in Size::ALL {
        let mut board = Board::solved(size);
        assert_eq!(checked(&board, None, false), Solution { tiles: Vec::new(), shortest: true });
        for way in [Direction::Down, Direction::Right] {
            while let Some(tile) = board.tile_sliding(way) {
                board.push(tile).unwrap();
            }
        }
        let solution = checked(&board, Some(&TABLES), false);
        assert_eq!((solution.tiles.len(), solution.shortest), (2 * size.side() - 2, true));
    }
}

#[test]
fn following_hints_finishes_and_never_circles() {
    for side in 3..=8 {
        let mut board = random_board(side, 3);
        let plan = Plan::new(board.clone(), checked(&board, None, true).tiles, false).unwrap();
        let mut visits = HashMap::new();
        while let Some(&tile) = plan.rest(&board).unwrap().first() {
            assert_eq!(visits.insert(board.to_string(), tile), None);
            board.push(tile).unwrap();
        }
        assert!(board.is_solved());
    }
}

#[test]
fn a_plan_skips_its_own_loops_and_knows_when_it_is_left() {
    let board: Board = "1 2 3 4 5 6 0 7 8".parse().unwrap();
    let plan = Plan::new(board.clone(), vec![4, 4, 7, 8], false).unwrap();
    assert_eq!(plan.rest(&board), Some(&[7, 8][..]));
    assert_eq!(plan.rest(&"1 2 3 4 0 6 7 5 8".parse().unwrap()), None);
    assert_eq!(Plan::new(board.clone(), vec![7], false), None);
    assert_eq!(Plan::new(board, vec![8], false), None, "each move is one step");
}

#[test]
fn a_plan_survives_being_written_down_and_a_damaged_one_is_refused() {
    for text in ["1 2 0 3;3;shortest", "1 2 0 3;3 3 3;found", "1 2 3 0;;shortest"] {
        assert_eq!(text.parse::<Plan>().unwrap().to_string(), text);
    }
    for text in ["", "1 2 0 3", "1 2 0 3;1;found", "1 2 0 3;x;found"] {
        assert!(text.parse::<Plan>().is_err(), "{text}");
    }
}

#[test]
fn the_tables_fit_their_download_and_are_what_their_format_says() {
    assert!(FILE.len() <= 4_000_000);
    // Builds keep the file under the format's name, so other bytes need another name.
    let checksum = FILE.iter().fold(0_u32, |sum, &byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    assert_eq!((Tables::FORMAT, checksum), ("slide-663-2", 654_309_793));
    assert!(Tables::read(&FILE[..FILE.len() - 1]).is_err());
    assert!(Tables::read(b"<!doctype html>").is_err());
}
