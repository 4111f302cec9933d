//! Par, mistakes and stars, and the levels that enter the tables by time.

use std::collections::{HashSet, VecDeque};

use shared::{
    game::{Game, Resources},
    games,
    play::Play,
    random::{Random, Seed},
    record::{Action, Event, Id, Origin},
    swap::{Mode, Move, Order, Phase, Skill, Swap},
};

fn shuffled(mut play: Play<Swap>) -> Play<Swap> {
    while play.game().phase() != Phase::Ready {
        play.deal(&Resources::default(), play.record().clock).unwrap();
    }
    play
}

fn run(mode: Mode, seed: u64) -> Play<Swap> {
    shuffled(Play::start(Id::from_bytes([1; 16]), &mode.into(), Seed(seed), Origin::Fresh, None))
}

fn make(play: &mut Play<Swap>, step: Move, millis: u32) {
    play.apply(&step, play.record().clock + millis).unwrap();
}

/// Makes the mistakes first, and then places loose pieces in a random order.
fn finish(play: &mut Play<Swap>, mistakes: u32, millis: u32) {
    let loose =
        |play: &Play<Swap>| play.game().order().walk().filter(|stop| !stop.in_place).collect::<Vec<_>>();
    let stops = loose(play);
    let other = stops[1..].iter().find(|stop| stop.place != stops[0].piece && stop.piece != stops[0].place);
    for _ in 0..mistakes {
        make(play, Move::Swap(stops[0].place, other.unwrap().place), millis);
    }
    let mut random = Random::new(play.record().seed, 999);
    while let stops @ [_, ..] = &loose(play)[..] {
        let stop = stops[random.below(stops.len() as u32) as usize];
        make(play, Move::Swap(stop.place, stop.piece), millis);
    }
}

fn next_level(mut play: Play<Swap>) -> Play<Swap> {
    make(&mut play, Move::Next, 0);
    shuffled(play)
}

fn tables(play: &Play<Swap>) -> Vec<Option<&'static str>> {
    games::levels(play.record()).iter().map(|level| level.table.map(|table| table.id)).collect()
}

#[test]
fn par_is_the_fewest_swaps_for_every_order_of_six_pieces() {
    let solved = vec![0, 1, 2, 3, 4, 5];
    let (mut seen, mut queue) = (HashSet::from([solved.clone()]), VecDeque::from([(solved, 0)]));
    while let Some((pieces, swaps)) = queue.pop_front() {
        let order: Order = pieces.iter().map(u8::to_string).collect::<Vec<_>>().join(" ").parse().unwrap();
        assert_eq!(order.fewest_swaps(), swaps, "{order}");
        for (one, other) in (0..6).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let mut next = pieces.clone();
            next.swap(one, other);
            if seen.insert(next.clone()) {
                queue.push_back((next, swaps + 1));
            }
        }
    }
    assert_eq!(seen.len(), 720);
}

#[test]
fn a_faultless_level_takes_par_and_earns_three_stars_whatever_it_scores() {
    let mut scores = HashSet::new();
    for seed in 0..200 {
        let mut play = run(Mode::Classic, seed);
        finish(&mut play, 0, 500);
        let skill = play.game().skill();
        assert_eq!((skill.swaps, skill.mistakes, skill.stars()), (skill.par, 0, 3));
        scores.insert(play.game().score());
    }
    assert!(scores.len() > 3);
}

#[test]
fn two_stars_allow_one_mistake_for_eight_pieces() {
    for (mistakes, on_4x4, on_6x6) in [(1, 2, 2), (2, 2, 2), (3, 1, 2), (4, 1, 2), (5, 1, 1)] {
        let mut play = run(Mode::Classic, 1);
        finish(&mut play, mistakes, 500);
        let mut play = next_level(play);
        finish(&mut play, mistakes, 500);
        let stars: Vec<u8> = games::levels(play.record()).iter().map(|level| level.stars).collect();
        assert_eq!(stars, [on_4x4, on_6x6], "{mistakes} mistakes");
    }
}

#[test]
fn each_level_is_timed_by_itself_and_a_mistake_adds_five_seconds() {
    let mut play = run(Mode::Survival, 2);
    finish(&mut play, 0, 700);
    let mut play = next_level(play);
    finish(&mut play, 2, 300);
    let [first, second] = games::levels(play.record())[..] else { panic!("two levels were finished") };
    assert_eq!(tables(&play), [Some("time-4"), Some("time-6")]);
    assert_eq!(first.outcome.millis, first.outcome.moves * 700);
    assert_eq!(second.outcome.millis, second.outcome.moves * 300 + 10_000);
    assert_eq!([first, second].map(|level| Skill::mistakes_in(&level.outcome)), [0, 2]);
    assert_eq!(30 + first.outcome.score + second.outcome.score, play.game().score());
}

#[test]
fn a_long_pause_or_impossible_speed_costs_that_level_alone_its_table() {
    let mut play = run(Mode::Classic, 3);
    play.push(Event { at: 0, action: Action::Pause(60_001) }).unwrap();
    finish(&mut play, 0, 5_000);
    for millis in [500, 29] {
        play = next_level(play);
        finish(&mut play, 0, millis);
    }
    assert_eq!(tables(&play), [None, Some("time-6"), None]);
    assert!(!games::is_too_fast(play.record()));
}

#[test]
fn the_daily_board_earns_stars_and_enters_no_table_by_time() {
    let mut play = run(Mode::Daily, 4);
    finish(&mut play, 0, 500);
    assert_eq!((tables(&play), play.game().last_level().unwrap().stars), (vec![None], 3));
}
