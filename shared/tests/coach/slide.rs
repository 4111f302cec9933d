use std::collections::BTreeSet;

use shared::{
    coach::{self, Better, Details, Task, Topic},
    game::{Game, Resources},
    play::Play,
    random::{Random, Seed},
    record::MAX_EVENTS,
    slide::{
        Board, Direction, Move, Slide, Tile, rows,
        series::{Series, Solve},
        solver,
    },
};

use crate::{before, english, figures, judged, play_after, review, start, tenths};

fn dealt(side: usize, seed: u64) -> Play<Slide> {
    let mut play = start::<Slide>(&side.to_string(), seed);
    play.deal(&Resources::default(), 0).unwrap();
    play
}

/// A player who goes row by row, and now and then wanders off, stops, or takes a move back.
fn wandering_game(side: usize, seed: u64) -> Play<Slide> {
    let (mut play, random) = (dealt(side, seed), &mut Random::new(Seed(seed), 9));
    let mut course = rows::solve(play.game().board());
    while !play.game().is_over() {
        let board = play.game().board();
        let Some(teaching) = course.teaching(board) else {
            course = rows::solve(board);
            continue;
        };
        let step = match random.below(60) {
            0..3 => Move::Push(
                board.last_tile_sliding(Direction::ALL[random.below(4) as usize]).unwrap_or(teaching.next),
            ),
            3 if play.game().can_undo() => Move::Undo,
            _ => Move::Push(teaching.next),
        };
        play_after(&mut play, &step, if random.below(80) == 0 { 7_000 } else { 400 });
    }
    play
}

fn after(board: &Board, tiles: &[Tile]) -> Board {
    let mut board = board.clone();
    tiles.iter().for_each(|&tile| assert_eq!(board.push(tile), Ok(1)));
    board
}

fn are_home(board: &Board, mut tiles: impl Iterator<Item = Tile>) -> bool {
    tiles.all(|tile| board.place_of(tile) == Some(board.home(tile)))
}

#[test]
fn what_a_review_says_agrees_with_the_board() {
    let mut kinds = BTreeSet::new();
    for seed in 0..90 {
        let play = wandering_game(3 + seed as usize % 3, seed);
        let (record, review) = (play.record(), review(&play));
        for moment in &review.moments {
            let (game, said) = (before::<Slide>(record, moment.event), figures(&moment.text[0]));
            let Better::Slides { goal, tiles } = &moment.better else { panic!() };
            let context = format!("seed {seed}: {}", english(&moment.text[0]));
            assert!(
                !are_home(game.board(), goal.iter().copied())
                    && are_home(&after(game.board(), tiles), goal.iter().copied()),
                "{context}"
            );
            assert_eq!(figures(&moment.text[1]), [tiles.len() as u32, tiles[0].into()], "{context}");
            if moment.kind == "slow" {
                assert_eq!(
                    said,
                    [tenths(record.events[moment.event].at - record.events[moment.event - 1].at)],
                    "{context}"
                );
            } else {
                let [took, needed] = said[said.len() - 2..] else { panic!() };
                let mut later =
                    (moment.event + 1..=record.events.len()).map(|event| before::<Slide>(record, event));
                assert!(
                    later.any(|later| later.moves() == game.moves() + took
                        && are_home(later.board(), goal.iter().copied())),
                    "{context}"
                );
                assert!(needed as usize == tiles.len() && needed < took, "{context}");
            }
            let drill = coach::own_drill(record, moment.event, &Resources::default()).unwrap();
            assert_eq!(judged(&drill, tiles), Some(true), "{context}");
            kinds.insert(moment.kind.clone());
        }
    }
    assert_eq!(Vec::from_iter(kinds), ["detour", "slow"]);
}

#[test]
fn the_rows_add_up_to_the_game_and_each_best_way_finishes_its_row() {
    for seed in 0..12 {
        let side = 3 + seed as usize % 4;
        let mut play = dealt(side, seed);
        let shuffle = play.game().board().clone();
        let tiles = rows::solve(&shuffle).tiles();
        tiles.iter().for_each(|&tile| play_after(&mut play, &Move::Push(tile), 300));
        let Details::Slide(stages) = review(&play).details else { panic!() };
        assert_eq!(stages.len(), side - 1);
        let mut made = 0;
        for (row, stage) in stages.iter().enumerate() {
            let finished = if row + 2 == side { side * side - 1 } else { (row + 1) * side } as Tile;
            assert!(
                are_home(&after(&after(&shuffle, &tiles[..made]), &stage.best), 1..=finished),
                "seed {seed}"
            );
            made += stage.moves as usize;
            assert!(are_home(&after(&shuffle, &tiles[..made]), 1..=finished), "seed {seed}");
            assert_eq!(stage.millis, 300 * stage.moves);
        }
        assert_eq!(made, tiles.len());
    }
}

#[test]
fn a_shortest_solution_has_no_detours_though_it_finishes_its_rows_late() {
    for seed in 0..20 {
        let mut play = dealt(3, seed);
        let shortest = solver::solve(play.game().board(), None, &mut || false).tiles;
        shortest.iter().for_each(|&tile| play_after(&mut play, &Move::Push(tile), 300));
        let review = review(&play);
        assert_eq!((review.moments.len(), review.advice.id()), (0, "advice-slide-speed"));
    }
}

#[test]
fn a_game_that_the_solver_played_is_not_praised() {
    let mut play = dealt(3, 1);
    play.push("0 hint".parse().unwrap()).unwrap();
    let shortest = solver::solve(play.game().board(), None, &mut || false).tiles;
    shortest.iter().for_each(|&tile| play_after(&mut play, &Move::Push(tile), 300));
    assert_eq!(english(&review(&play).advice), "You had help in this game, so try the next one on your own.");
}

#[test]
fn a_drill_is_missed_once_its_moves_are_used_up() {
    for topic in [Topic::OneTile, Topic::RowEnd, Topic::LastRows] {
        for seed in 0..30 {
            let drill = coach::fresh_drill("slide", topic, Seed(seed), &Resources::default()).unwrap();
            let (Task::BringHome { moves, .. }, Better::Slides { tiles, .. }) = (&drill.task, &drill.better)
            else {
                panic!()
            };
            assert_eq!(judged(&drill, tiles), Some(true));
            assert_eq!(judged(&drill, vec![tiles[0]; *moves as usize - 1]), None);
            assert_eq!(judged(&drill, vec![tiles[0]; *moves as usize]), Some(false));
        }
    }
}

#[test]
fn the_longest_record_on_the_largest_board_is_reviewed() {
    let mut play = dealt(8, 1);
    let tiles = rows::solve(play.game().board()).tiles();
    let wasted = vec![tiles[0]; (MAX_EVENTS - 1 - tiles.len()) / 2 * 2];
    wasted.iter().chain(&tiles).for_each(|&tile| play_after(&mut play, &Move::Push(tile), 100));
    assert_eq!(review(&play).moments[0].event, 1);
}

#[test]
fn a_solve_for_speed_is_timed_from_its_first_move() {
    let mut play = dealt(3, 1);
    let tiles = rows::solve(play.game().board()).tiles();
    play.tick(60_000);
    for &tile in &tiles {
        assert_eq!(Solve::of(play.record()), None);
        play_after(&mut play, &Move::Push(tile), 250);
    }
    assert_eq!(
        Solve::of(play.record()),
        Some(Solve::new(250 * (tiles.len() as u32 - 1), tiles.len() as u32))
    );
    assert_eq!(Solve::new(4_000, 10).tiles_a_second(), Some(250));
}

#[test]
fn an_average_leaves_out_its_best_and_its_worst_time() {
    let mut series = Series::default();
    for seconds in [10, 1, 20, 90] {
        series.add(Solve::new(1_000 * seconds, 50));
    }
    assert_eq!(series.latest(), [Some(90_000), None, None]);
    series.add(Solve::new(30_000, 50));
    assert_eq!(series.latest(), [Some(30_000), Some(20_000), None]);
    (0..7).for_each(|_| series.add(Solve::new(40_000, 50)));
    assert_eq!(series.latest(), [Some(40_000), Some(40_000), Some(34_000)]);
    assert_eq!(series.bests(), [Some(1_000), Some(20_000), Some(34_000)]);
}
