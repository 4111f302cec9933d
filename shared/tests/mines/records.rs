use shared::{
    daily,
    game::{Game, Resources},
    mines::{Face, Layout, Mines, Move, Preset, Settings},
    play::Play,
    random::Seed,
    record::{Action, Id, Origin, Record},
    verify::{Rejection, verify},
};

fn dealt(settings: &str, seed: Seed, origin: Origin, start: usize) -> (Play<Mines>, Layout) {
    let settings: Settings = settings.parse().unwrap();
    let mut play = Play::<Mines>::start(Id::from_bytes([3; 16]), &settings, seed, origin, None);
    play.apply(&Move::Reveal(settings.start().unwrap_or(start)), 0).unwrap();
    let deal = play.next_deal(&Resources::default()).unwrap();
    play.take_deal(&deal, 0).unwrap();
    (play, deal.on(settings.grid()).unwrap())
}

fn won((mut play, layout): (Play<Mines>, Layout)) -> Record {
    for cell in 0..layout.grid().cells() {
        if play.game().faces()[cell] == Face::Covered && !layout.is_mine(cell) {
            play.apply(&Move::Reveal(cell), play.record().clock + 730).unwrap();
        }
    }
    play.record().clone()
}

fn tables(record: &Record) -> Vec<&'static str> {
    verify::<Mines>(record, &Resources::default()).unwrap().tables.iter().map(|table| table.id).collect()
}

#[test]
fn a_win_on_a_preset_enters_its_table_with_no_guess_and_random_boards_apart() {
    for preset in Preset::ALL {
        for (kind, suffix) in [("no-guess", ""), ("random", "-random")] {
            let record = won(dealt(&format!("{} {kind}", preset.id), Seed(5), Origin::Fresh, 9));
            assert_eq!(tables(&record), [format!("{}{suffix}", preset.id)]);
        }
    }
    assert!(tables(&won(dealt("9x9/10 no-guess", Seed(5), Origin::Fresh, 9))).is_empty());
    let (mut lost, _) = dealt("easy no-guess", Seed(5), Origin::Fresh, 9);
    lost.apply(&Move::Finish, 10).unwrap();
    assert!(tables(lost.record()).is_empty());
}

#[test]
fn a_board_that_the_seed_does_not_deal_is_rejected() {
    let record = Record { seed: Seed(6), ..won(dealt("easy no-guess", Seed(5), Origin::Fresh, 9)) };
    assert_eq!(verify::<Mines>(&record, &Resources::default()), Err(Rejection::Forged { index: 1 }));
}

#[test]
fn a_rematch_and_the_daily_give_everyone_the_same_board() {
    let (play, layout) = dealt("expert no-guess", Seed(8), Origin::Fresh, 77);
    assert_eq!(dealt(&play.game().rematch().to_string(), Seed(8), Origin::Retry, 0).1, layout);
    for day in 20_800..20_900 {
        let (seed, settings) = daily::board::<Mines>(day);
        assert!(settings.starts_with("medium no-guess start "));
        assert_eq!(tables(&won(dealt(&settings, seed, Origin::Daily(day), 0))), [daily::TABLE]);
    }
}

#[test]
fn the_largest_board_survives_being_saved() {
    let record = won(dealt("50x50/500 no-guess", Seed(1), Origin::Fresh, 0));
    let read: Record = serde_json::from_str(&serde_json::to_string(&record).unwrap()).unwrap();
    assert_eq!(Play::<Mines>::resume(&read).unwrap().game().outcome().unwrap().reach, 2_000);
}

/// A change here needs a new rules version.
#[test]
fn seeds_deal_what_they_always_have() {
    let frozen: Vec<(String, Seed, String)> =
        serde_json::from_str(include_str!("../fixtures/mines-deals-v1.json")).unwrap();
    assert_eq!(frozen.len(), 5);
    for (settings, seed, deal) in frozen {
        let (play, _) = dealt(&settings, seed, Origin::Fresh, 0);
        assert_eq!(play.record().events[1].action, Action::Deal(deal), "{settings}");
    }
}

#[test]
fn a_record_of_the_first_version_still_replays() {
    let record: Record = serde_json::from_str(include_str!("../fixtures/mines-v1.json")).unwrap();
    let outcome = verify::<Mines>(&record, &Resources::default()).unwrap().outcome.unwrap();
    assert_eq!((outcome.won, outcome.reach, outcome.millis), (true, 53, record.clock));
    assert_eq!(tables(&record), ["easy"]);
}
