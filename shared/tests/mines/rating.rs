use shared::{
    game::Game,
    mines::{Face, Grid, Move, Rating},
};

use crate::boards::{layout, sample, started, strewn};

#[test]
fn an_opening_and_a_lone_number_each_count_one() {
    assert_eq!(layout("... ...").rating(), Rating { bbbv: 1, openings: 1 });
    assert_eq!(layout("... .*. ...").rating(), Rating { bbbv: 8, openings: 0 });
    assert_eq!(layout("..*.. ..... .....").rating(), Rating { bbbv: 1, openings: 1 });
    assert_eq!(layout("..*.. .....").rating(), Rating { bbbv: 3, openings: 2 });
    assert_eq!(layout("**").rating(), Rating { bbbv: 0, openings: 0 });
}

/// Tries every set of clicks.
#[test]
fn the_3bv_is_the_fewest_clicks_that_clear_the_board() {
    for seed in 0..40 {
        let (layout, _) = strewn(Grid::new(5, 3), 18, 0, seed);
        if layout.mines() == 0 {
            continue;
        }
        let safe: Vec<usize> = (0..15).filter(|&cell| !layout.is_mine(cell)).collect();
        let opened_by = |&cell: &usize| {
            let shown = started(&layout, cell).position().numbers;
            safe.iter().enumerate().map(|(bit, &cell)| u32::from(shown[cell].is_some()) << bit).sum()
        };
        let opened: Vec<u32> = safe.iter().map(opened_by).collect();
        let all = (1_u32 << safe.len()) - 1;
        let clears = |clicks: &u32| {
            (0..safe.len()).fold(0, |seen, bit| seen | (opened[bit] * (clicks >> bit & 1))) == all
        };
        let fewest = (0..=all).filter(clears).map(u32::count_ones).min().unwrap();
        assert_eq!(layout.rating().bbbv, fewest as usize, "\n{layout}");
    }
}

#[test]
fn a_win_by_flags_is_credited_only_with_what_it_uncovered() {
    let mut game = started(&layout("..*.. ....."), 0);
    game.apply(&Move::Flag(2), 1).unwrap();
    game.apply(&Move::Finish, 2).unwrap();
    assert_eq!((game.cleared_bbbv(), game.rating().bbbv, game.count(Face::RightFlag)), (1, 3, 1));
}

#[test]
#[ignore = "needs PUZZLEBOX_SAMPLES"]
fn the_3bv_agrees_with_players_replays() {
    let text = sample("3bv_replays.txt");
    let boards: Vec<&str> = text.trim().split("\n\n").collect();
    assert!(boards.len() > 10);
    for board in boards {
        let [source, heading, rows] = board.splitn(3, '\n').collect::<Vec<_>>()[..] else {
            panic!("{board}")
        };
        assert_eq!(layout(rows).rating().bbbv.to_string(), heading.rsplit(' ').next().unwrap(), "{source}");
    }
}
