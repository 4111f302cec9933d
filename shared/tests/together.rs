//! Boards that several players share, their ids, the server's clock and invisible names.

use shared::{
    cause::Cause,
    game::Resources,
    games,
    names::{MAX_NAME, tidy_lines, tidy_or_cause, tidy_stored},
    play::Play,
    random::Seed,
    record::{Action, Event, Id, Record},
    route::Route,
    swap::{MISTAKE_MILLIS, Swap},
    together::{ClockOffset, Occasion},
};

fn board(game: &str, settings: &str, seed: u64) -> Record {
    let id = Id::from_bytes([7; 16]);
    games::shared_board(id, game, Some(settings), Seed(seed), &Resources::default()).unwrap()
}

#[test]
fn a_shared_board_is_dealt_up_to_the_start_and_everybody_begins_at_nothing() {
    let modes = [("swap", "classic"), ("swap", "survival 9"), ("swap-relaxed", "3x2"), ("slide", "8")];
    for (game, settings) in
        modes.into_iter().chain([("mines", "expert no-guess"), ("mines", "1x30/12 random")])
    {
        for seed in 0..30 {
            let dealt = board(game, settings, seed);
            assert_eq!(dealt, board(game, settings, seed));
            let racer = games::racer(&dealt).unwrap();
            assert_eq!(
                (racer.progress(), racer.finished_at(), racer.is_scored()),
                (0, None, false),
                "{dealt:?}"
            );
            assert_eq!(games::replay(&dealt).unwrap().tables, []);
        }
    }
}

#[test]
fn a_swap_round_is_one_level_in_which_mistakes_and_hands_take_time() {
    let dealt = board("swap", "classic", 3);
    let mut racer = games::racer(&dealt).unwrap();
    let loose = |record: &Record| {
        let play = Play::<Swap>::resume(record).unwrap();
        play.game()
            .order()
            .walk()
            .filter(|stop| !stop.in_place)
            .map(|stop| (stop.place, stop.piece))
            .collect::<Vec<_>>()
    };
    let swap = |one, other| Event { at: 1, action: Action::Move(format!("{one} {other}")) };
    let (one, piece) = loose(&dealt)[0];
    let (other, _) =
        loose(&dealt).into_iter().skip(1).find(|&(place, held)| place != piece && held != one).unwrap();
    racer.push(swap(one, other), &Resources::default()).unwrap();
    while let Some(&(place, piece)) = loose(racer.record()).first() {
        assert!(racer.progress() < 100);
        racer.push(swap(place, piece), &Resources::default()).unwrap();
    }
    let moves = (racer.record().events.len() - dealt.events.len()) as u32;
    assert_eq!(
        (racer.progress(), racer.finished_at(), racer.penalty()),
        (100, Some(30 * moves), MISTAKE_MILLIS)
    );
}

#[test]
fn an_id_says_whose_board_it_is() {
    let random = Id::from_bytes([0xab; 16]);
    assert_eq!(Occasion::of_id(&random), None);
    for occasion in [Occasion::Gift, Occasion::Round] {
        assert_eq!(Occasion::of_id(&occasion.id(random.clone())), Some(occasion));
    }
}

#[test]
fn a_code_in_an_address_may_be_typed_in_any_way() {
    assert_eq!("/rooms/bcd-234/".parse::<Route>().unwrap().to_string(), "/rooms/BCD234");
    for path in ["/rooms", "/groups", "/gifts", "/groups/join/BCD234BCD2"] {
        assert_eq!(path.parse::<Route>().unwrap().to_string(), path);
    }
}

#[test]
fn the_quickest_reply_sets_the_clock_until_the_devices_own_is_changed() {
    let (slow, quick) = (ClockOffset::measured(0, 5_900, 1_000), ClockOffset::measured(2_000, 7_010, 2_020));
    assert_eq!((slow.or_later(quick), quick.or_later(slow), quick.millis), (quick, quick, 5_000));
    let after_setting = ClockOffset::measured(60_000, 9_000, 60_400);
    assert_eq!(quick.or_later(after_setting), after_setting);
}

#[test]
fn a_name_must_show_something() {
    for name in
        ["\u{3164}", "\u{115f}\u{1160}", " \u{2800} \u{200b}", "\u{ffa0}", "\u{fe0f}", "\u{e0041}", "\u{301}"]
    {
        assert_eq!(tidy_or_cause(name, MAX_NAME), Err(Cause::Invisible), "{name:?}");
        assert!(tidy_stored(name, MAX_NAME).is_ok());
    }
    for name in ["한\u{3164}글", "❤\u{fe0f}", "e\u{301}", "."] {
        assert_eq!(tidy_or_cause(name, MAX_NAME).as_deref(), Ok(name));
    }
    assert_eq!(tidy_lines(" a\r\n\r\nb\n", 4).as_deref(), Ok("a\n\nb"));
}
