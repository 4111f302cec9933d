//! The solution that Teach me shows, and its words.

use std::collections::BTreeSet;

use shared::{
    coach::Sentence,
    random::{Random, Seed},
    slide::{Board, Direction, Plan, Size, Tile, rows},
};

use crate::{english, figures};

fn shuffle(side: usize, seed: u64) -> Board {
    Board::random(Size::ALL[side - 3], &mut Random::new(Seed(seed), 0))
}

#[test]
fn solutions_are_on_average_no_longer_than_those_of_tathams_fifteen() {
    for (side, most) in [(4, 107), (5, 236), (6, 436), (8, 1_117)] {
        let length = |seed| {
            let (board, tiles) = (shuffle(side, seed), rows::solve(&shuffle(side, seed)).tiles());
            assert!(Plan::new(board, tiles.clone(), false).is_some());
            tiles.len()
        };
        assert!((0..30).map(length).sum::<usize>() <= 30 * most, "side {side}");
    }
}

#[test]
fn boards_of_every_side_are_solved_and_a_solved_one_takes_no_move() {
    for side in [2, 3, 9, 16] {
        let mut board = Board::new(&(1..side * side).chain([0]).collect::<Vec<u32>>()).unwrap();
        assert!(rows::solve(&board).tiles().is_empty());
        let random = &mut Random::new(Seed(side.into()), 0);
        for _ in 0..2_001 {
            _ = board.tile_sliding(Direction::ALL[random.below(4) as usize]).map(|tile| board.push(tile));
        }
        assert!(Plan::new(board.clone(), rows::solve(&board).tiles(), false).is_some(), "side {side}");
    }
}

/// The tiles of the rows at the top that are finished, except the last two.
fn finished_rows(board: &Board) -> usize {
    let side = board.side();
    let in_order = board.tiles().iter().zip(1..).take_while(|(tile, number)| **tile == *number).count();
    side * (in_order / side).min(side - 2)
}

#[test]
fn each_step_does_what_its_sentence_says_and_leaves_finished_rows_alone() {
    let mut said = BTreeSet::new();
    for seed in 0..240 {
        let side = 3 + seed as usize % 3;
        let mut board = shuffle(side, seed);
        let course = rows::solve(&board);
        while let Some(teaching) = course.teaching(&board) {
            assert!(usize::from(teaching.next) > finished_rows(&board), "seed {seed}");
            let was = board.clone();
            assert_eq!(board.push(teaching.next), Ok(1));
            let step = Sentence::from(teaching.messages.last().unwrap().clone());
            let (text, named) = (english(&step), figures(&step));
            let named: Vec<Tile> = named.into_iter().map(|tile| tile as Tile).collect();
            let place = |tile: Tile| board.place_of(tile).unwrap();
            let is_row = ["corner", "follows it up"].iter().any(|words| text.contains(words));
            let beside = if is_row { side } else { 1 };
            let next = course.teaching(&board);
            // A step may be cut short: by the pair's coming home early, or by the way round a trap.
            let is_cut_short = !["teach-tile", "teach-turn-in", "teach-corner"].contains(&step.id())
                && next.as_ref().is_none_or(|next| {
                    next.messages[0] != teaching.messages[0] || next.messages[1].id == "teach-free"
                });
            let is_last = !is_cut_short && next.is_none_or(|next| next.messages != teaching.messages);
            let holds = match step.id() {
                "teach-line-up" if teaching.next == named[0] => false,
                "teach-turn-in" if named.contains(&teaching.next) => {
                    let ways = if is_row {
                        [Direction::Left, Direction::Up]
                    } else {
                        [Direction::Down, Direction::Left]
                    };
                    was.direction_of(teaching.next) == Some(ways[usize::from(teaching.next != named[0])])
                }
                _ if !is_last => continue,
                "teach-tile" => place(named[0]) == board.home(named[0]),
                "teach-park" => {
                    place(named[0]) == board.home(named[1]) && is_row == (place(named[0]) % side == side - 1)
                }
                "teach-line-up" => place(named[1]) == place(named[0]) + beside,
                "teach-free" => {
                    place(named[0]) == board.home(named[1]) && place(named[1]) == place(named[0]) + beside
                }
                _ => board.is_solved(),
            };
            assert!(holds, "seed {seed}: {text}\n{was}");
            if is_last {
                assert!(
                    teaching.targets.iter().all(|&(tile, target)| place(tile) == target),
                    "seed {seed}: {text}"
                );
                said.insert((step.id().to_owned(), is_row));
            }
        }
        assert!(board.is_solved(), "seed {seed}");
    }
    assert_eq!(said.len(), 10, "{said:?}");
}

#[test]
fn a_learner_who_strays_keeps_the_goal_and_gets_there() {
    for seed in 0..30 {
        let (mut board, random) = (shuffle(4, seed), &mut Random::new(Seed(seed), 1));
        for _ in 0..1_000 {
            let Some(teaching) = rows::solve(&board).teaching(&board) else { break };
            let stray = board.tile_sliding(Direction::ALL[random.below(4) as usize]);
            let stray =
                stray.filter(|&tile| random.below(8) == 0 && usize::from(tile) > finished_rows(&board));
            board.push(stray.unwrap_or(teaching.next)).unwrap();
        }
        assert!(board.is_solved(), "seed {seed}");
    }
}
