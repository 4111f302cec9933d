//! The swap puzzle's relaxed mode.

use shared::{
    game::{Game, Resources},
    games::{self, Listing},
    pictures::Cut,
    play::Play,
    random::{Random, Seed},
    record::{Action, Id, Origin, Record},
    route::Route,
    swap::{Move, Relaxed},
};

fn dealt(cut: &str, seed: u64) -> Play<Relaxed> {
    let mut play =
        Play::start(Id::from_bytes([1; 16]), &cut.parse().unwrap(), Seed(seed), Origin::Fresh, None);
    play.deal(&Resources::default(), 0).unwrap();
    play
}

fn solved_by_hints(mut play: Play<Relaxed>) -> Play<Relaxed> {
    while let Some([from, to]) = play.game().hint(None) {
        let placed = play.game().order().placed();
        play.apply(&Move::Swap(from, to), play.record().clock + 900).unwrap();
        assert!(play.game().order().placed() > placed);
    }
    play
}

#[test]
fn it_starts_with_no_piece_in_its_place_and_hints_solve_it() {
    for (cut, seed) in
        ["3x2", "2x3", "17x12", "15x17"].into_iter().flat_map(|cut| (0..20).map(move |seed| (cut, seed)))
    {
        let play = dealt(cut, seed);
        assert_eq!(play.game().order().placed(), 0);
        let par = play.game().order().fewest_swaps();
        let verdict = games::verify(solved_by_hints(play).record(), &Resources::default()).unwrap();
        let outcome = verdict.outcome.unwrap();
        assert_eq!((verdict.over, verdict.tables, outcome.score, outcome.moves), (true, vec![], 0, par));
    }
}

#[test]
fn a_hint_is_for_the_chosen_piece() {
    let play = dealt("4x3", 1);
    for stop in play.game().order().walk() {
        assert_eq!(play.game().hint(Some(stop.place)), Some([stop.place, stop.piece]));
    }
}

#[test]
fn any_number_of_wrong_swaps_is_allowed_and_a_placed_piece_stays() {
    let mut game = Relaxed::new(&Cut::default());
    assert!(game.apply(&Move::Swap(0, 1), 0).is_err());
    game.take_deal(&"1 2 3 4 5 0".parse().unwrap()).unwrap();
    (0..100).for_each(|_| game.apply(&Move::Swap(0, 3), 0).unwrap());
    game.apply(&Move::Swap(0, 5), 0).unwrap();
    for step in [Move::Swap(0, 2), Move::Swap(2, 2), Move::Swap(2, 6), Move::Next, Move::Stop] {
        assert!(game.apply(&step, 0).is_err(), "{step}");
    }
    assert_eq!((game.moves(), game.is_over()), (101, false));
    assert!(game.take_deal(&"1 2 3 4 5 0".parse().unwrap()).is_err());
}

#[test]
fn a_grid_beyond_the_limits_is_refused() {
    for settings in ["", "3", "2x2", "1x9", "16x16", "25x2", "3x-2", "3x2x1", "300x2", "classic"] {
        assert!(settings.parse::<Cut>().is_err(), "{settings}");
    }
}

#[test]
fn a_challenge_deals_the_same_board() {
    let record = solved_by_hints(dealt("6x4", 7)).record().clone();
    assert_eq!(dealt(&games::rematch(&record).unwrap(), 7).record().events[0], record.events[0]);
}

#[test]
fn it_belongs_to_the_swap_puzzle_and_has_no_daily_board_or_page() {
    assert_eq!(Listing::find("swap-relaxed").unwrap().game(), "swap");
    assert_eq!(games::daily_seed("swap-relaxed", 9), None);
    assert!(["/swap-relaxed", "/daily/swap-relaxed"].iter().all(|path| path.parse::<Route>().is_err()));
    assert!(format!("/swap-relaxed/play/{}", "0".repeat(32)).parse::<Route>().is_ok());
}

#[test]
fn a_damaged_record_gets_a_verdict_or_a_reason() {
    let whole = solved_by_hints(dealt("4x3", 3)).record().clone();
    let (mut random, mut refused) = (Random::new(Seed(1), 0), 0);
    for _ in 0..2_000 {
        let mut record = whole.clone();
        let text = (0..random.below(14)).map(|_| random.below(300).to_string()).collect::<Vec<_>>().join(" ");
        let event = &mut record.events[random.below(whole.events.len() as u32) as usize];
        event.action = if random.below(2) == 0 { Action::Move(text) } else { Action::Deal(text) };
        refused += usize::from(games::verify(&record, &Resources::default()).is_err());
    }
    assert!(refused > 1_990);
}

#[test]
fn the_frozen_record_is_what_its_seed_deals() {
    let frozen: Record = serde_json::from_str(include_str!("fixtures/swap-relaxed-v1.json")).unwrap();
    assert_eq!(solved_by_hints(dealt(&frozen.settings, frozen.seed.0)).record(), &frozen);
}
