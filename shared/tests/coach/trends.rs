use shared::{
    coach::{Measure, Trend, Verdict},
    game::Outcome,
};

fn verdict(values: &[i64], lower_is_better: bool) -> Option<Verdict> {
    Trend::of(values, lower_is_better).map(|trend| trend.verdict)
}

#[test]
fn the_latest_games_are_set_beside_as_many_before_them() {
    let trend = Trend::of(&[900, 60, 62, 58, 41, 40, 39], true).unwrap();
    assert_eq!((trend.verdict, trend.games, trend.earlier, trend.latest), (Verdict::Better, 3, 60, 40));
    assert_eq!(verdict(&[60, 62, 58, 41, 40, 39], false), Some(Verdict::Worse));
    assert_eq!(Trend::of(&[5; 50], true).unwrap().games, 10);
    assert_eq!(verdict(&[60, 50, 40, 30, 20], true), None);
}

#[test]
fn a_change_that_is_small_or_within_the_scatter_is_none() {
    assert_eq!(verdict(&[1_000, 1_000, 1_000, 990, 990, 990], true), Some(Verdict::Steady));
    assert_eq!(verdict(&[10, 90, 50, 5, 85, 40], true), Some(Verdict::Steady));
    assert_eq!(verdict(&[-20, -20, -20, 10, 10, 10], false), Some(Verdict::Better));
}

#[test]
fn a_best_beats_every_earlier_game_that_counts() {
    let values = [None, Some(50), Some(60), None, Some(50), Some(40)];
    assert_eq!(Trend::bests(&values, true), [false, true, false, false, false, true]);
    assert_eq!(Trend::bests(&values, false), [false, true, true, false, false, false]);
}

#[test]
fn a_loss_counts_for_the_win_rate_alone() {
    let lost = Outcome { won: false, score: 0, moves: 9, millis: 3_000, reach: 20 };
    let measured = |outcome| {
        Measure::of_game("mines").iter().map(|measure| measure.of(&outcome, None)).collect::<Vec<_>>()
    };
    assert_eq!(measured(lost), [None, None, None, Some(0)]);
    assert_eq!(measured(Outcome { won: true, ..lost }), [Some(3_000), None, None, Some(100)]);
}
