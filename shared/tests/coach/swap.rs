use shared::{
    coach::{self, Better, Details, Measure, Task, Topic},
    game::{Game, Resources},
    play::Play,
    random::{Random, Seed},
    swap::{Move, Phase, Relaxed, Swap},
};

use crate::{before, english, figures, judged, move_at, play_after, review, start, tenths};

/// Two levels, with a mistake or a long search now and then.
fn hasty_run(seed: u64) -> Play<Swap> {
    let (mut play, random) = (start::<Swap>("classic", seed), &mut Random::new(Seed(seed), 9));
    while !play.game().is_over() {
        let loose: Vec<_> = play.game().order().walk().filter(|stop| !stop.in_place).collect();
        let mut any = || loose[random.below(loose.len() as u32) as usize];
        let step = match play.game().phase() {
            Phase::Whole | Phase::NothingInPlace => {
                play.deal(&Resources::default(), play.record().clock).unwrap();
                continue;
            }
            Phase::LevelDone => [Move::Next, Move::Stop][play.game().level()],
            _ => match (any(), any(), random.below(25)) {
                (one, other, 0) => Move::Swap(one.place, other.place),
                (one, ..) => Move::Swap(one.place, one.piece),
            },
        };
        let wait = if random.below(20) == 0 { 4_000 + random.below(9_000) } else { 900 };
        _ = play.apply(&step, play.record().clock + if play.game().clock_runs() { wait } else { 0 });
    }
    play
}

#[test]
fn what_a_review_says_agrees_with_the_board() {
    let mut mistakes_shown = 0;
    for seed in 0..60 {
        let play = hasty_run(seed);
        let (record, review) = (play.record(), review(&play));
        for moment in &review.moments {
            let (game, after) =
                (before::<Swap>(record, moment.event), before::<Swap>(record, moment.event + 1));
            let (said, way) = (figures(&moment.text[0]), figures(&moment.text[1]));
            let place = |figures: &[u32]| {
                (figures[figures.len() - 2] as u8 - 1) * game.side() + figures[figures.len() - 1] as u8 - 1
            };
            assert_eq!(moment.better, Better::Swap([place(&way), place(&said)]));
            assert_eq!(game.order().stop(place(&way)).unwrap().piece, place(&said));
            if moment.kind == "mistake" {
                assert!(after.score() < game.score());
                assert!(
                    matches!(move_at::<Swap>(record, moment.event), Move::Swap(_, to) if to == place(&said))
                );
                mistakes_shown += 1;
            } else {
                assert!(after.order().stop(place(&said)).unwrap().in_place);
                assert_eq!(
                    said[0],
                    tenths(record.events[moment.event].at - record.events[moment.event - 1].at)
                );
            }
        }
        let Details::Swap(levels) = &review.details else { panic!() };
        let (outcome, mistakes) = (
            play.game().outcome().unwrap(),
            levels.iter().map(|level| level.mistakes.len() as u32).sum::<u32>(),
        );
        assert_eq!(levels.iter().map(|level| level.columns).collect::<Vec<_>>(), [4, 6]);
        assert_eq!(5 * outcome.moves as i32 - 15 * mistakes as i32, outcome.score);
        assert!(levels.iter().flat_map(|level| &level.mistakes).all(|mistake| mistake.put != mistake.place));
        assert!(levels.iter().flat_map(|level| &level.millis).sum::<u32>().abs_diff(outcome.millis) < 52);
        assert_eq!(
            review.digest.measures[0],
            (Measure::Accuracy, 100 * (outcome.moves - mistakes) / outcome.moves)
        );
        if english(&review.advice).contains("placed no piece") {
            assert_eq!(figures(&review.advice), [mistakes, outcome.moves]);
        }
    }
    assert!(mistakes_shown > 20);
}

#[test]
fn a_drill_waits_for_its_place_and_ends_at_a_mistake() {
    let drill = coach::fresh_drill("swap", Topic::FindPiece, Seed(4), &Resources::default()).unwrap();
    let (&Task::Fill(place), &Better::Swap([from, to])) = (&drill.task, &drill.better) else { panic!() };
    let order = before::<Relaxed>(&drill.record, drill.record.events.len()).order().clone();
    let other = order
        .walk()
        .find(|stop| !stop.in_place && ![from, to].contains(&stop.place) && ![from, to].contains(&stop.piece))
        .unwrap();
    assert_eq!(place, to);
    assert_eq!(judged(&drill, [Move::Swap(from, to)]), Some(true));
    assert_eq!(judged(&drill, [Move::Swap(other.place, other.piece)]), None);
    assert_eq!(judged(&drill, [Move::Swap(other.place, to)]), Some(false));
}

#[test]
fn a_relaxed_game_is_reviewed_in_its_own_cut() {
    let mut play = start::<Relaxed>("3x2", 1);
    play.deal(&Resources::default(), 0).unwrap();
    while let Some([from, to]) = play.game().hint(None) {
        play_after(&mut play, &Move::Swap(from, to), 1_000);
    }
    let review = review(&play);
    let Details::Swap(levels) = &review.details else { panic!() };
    assert_eq!((levels[0].columns, levels[0].rows, review.pace.last().unwrap().1), (3, 2, 6));
    assert_eq!((review.moments.len(), review.advice.id()), (0, "advice-keep-going"));
}
