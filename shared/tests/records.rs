//! What holds for the records of every game, shown on the swap puzzle.

use shared::{
    daily,
    game::{Outcome, Resources},
    games::{self, GAMES},
    names::{MAX_NAME, tidy},
    play::{Play, Unranked},
    random::Seed,
    record::{Action, Event, Id, Lineage, MAX_EVENTS, Origin, Record},
    swap::{Move, Phase, Swap},
    verify::{Rejection, Verdict},
};

fn solved(settings: &str, seed: Seed, origin: Origin) -> Record {
    let mut play = Play::<Swap>::start(
        Id::from_bytes([1; 16]),
        &settings.parse().unwrap(),
        seed,
        origin,
        Some("bee".into()),
    );
    while play.game().phase() != Phase::Ready {
        play.deal(&Resources::default(), 0).unwrap();
    }
    loop {
        let Some(stop) = play.game().order().walk().find(|stop| !stop.in_place) else {
            return play.record().clone();
        };
        play.apply(&Move::Swap(stop.place, stop.piece), play.record().clock + 1500).unwrap();
    }
}

fn fresh() -> Record {
    solved("classic", Seed(2026), Origin::Fresh)
}

fn verify(record: &Record) -> Result<Verdict, Rejection> {
    games::verify(record, &Resources::default())
}

fn tables(record: &Record) -> (Vec<&'static str>, Option<Unranked>) {
    let verdict = verify(record).unwrap();
    (verdict.tables.iter().map(|table| table.id).collect(), verdict.unranked)
}

#[test]
fn a_frozen_record_is_still_what_its_seed_deals_and_scores_the_same() {
    let frozen: Record = serde_json::from_str(include_str!("fixtures/swap-v1.json")).unwrap();
    assert_eq!(frozen, fresh());
    let moves = frozen.events.iter().filter(|event| matches!(event.action, Action::Move(_))).count() as u32;
    let outcome = Outcome { won: true, score: 5 * moves as i32, moves, millis: 1500 * moves, reach: 4 };
    assert_eq!(verify(&frozen).unwrap().outcome, Some(outcome));
    assert_eq!(tables(&frozen), (vec!["classic", "classic-4"], None));
}

#[test]
fn a_deal_that_the_seed_does_not_give_is_a_forgery() {
    assert_eq!(verify(&Record { seed: Seed(1), ..fresh() }), Err(Rejection::Forged { index: 0 }));
}

#[test]
fn an_illegal_event_is_named_with_its_reason() {
    let mut record = fresh();
    let last = record.events.len();
    record.events[last - 1].at = 0;
    assert_eq!(
        verify(&record).unwrap_err().to_string(),
        format!("Event {last} is not allowed: The clock runs backwards.")
    );
    let oversized = record.with_events(vec![Event { at: 0, action: Action::Hint }; MAX_EVENTS + 1]);
    assert_eq!(verify(&oversized), Err(Rejection::Oversized));
    assert_eq!(verify(&Record { game: "chess".into(), ..fresh() }), Err(Rejection::UnknownGame));
    assert_eq!(
        verify(&Record { version: 2, ..fresh() }).unwrap_err().to_string(),
        "The record comes from a newer release."
    );
}

#[test]
fn hints_known_boards_and_earlier_rules_are_unranked() {
    let mut hinted = fresh();
    hinted.events.insert(0, Event { at: 0, action: Action::Hint });
    assert_eq!(tables(&hinted), (vec![], Some(Unranked::Assisted)));
    assert_eq!(tables(&Record { origin: Origin::Retry, ..fresh() }), (vec![], Some(Unranked::PlayedBefore)));
    assert_eq!(tables(&Record { version: 0, seed: Seed(1), ..fresh() }), (vec![], Some(Unranked::OldRules)));
}

#[test]
fn the_daily_board_enters_only_the_daily_table_and_only_with_that_days_seed() {
    let (seed, _) = daily::board::<Swap>(20_000);
    assert_eq!(tables(&solved("daily 1", seed, Origin::Daily(20_000))), (vec!["daily"], None));
    assert_eq!(verify(&solved("daily 1", seed, Origin::Daily(20_001))), Err(Rejection::NotTheDaily));
    assert_eq!(tables(&solved("daily 1", seed, Origin::Fresh)), (vec![], None));
    let seeds: std::collections::BTreeSet<u64> = GAMES
        .iter()
        .flat_map(|game| (0..50).map(|day| games::daily_seed(game.name, day).unwrap().0))
        .collect();
    assert_eq!(seeds.len(), 50 * GAMES.len());
}

#[test]
fn a_streak_ends_today_or_yesterday() {
    assert_eq!(
        [daily::streak(&[7, 9, 10], 10), daily::streak(&[8, 9], 10), daily::streak(&[7, 8], 10)],
        [2, 2, 0]
    );
    // 5 January 1970 was a Monday.
    assert_eq!([daily::week(3), daily::week(4), daily::week(10), daily::week(11)], [0, 1, 1, 2]);
}

#[test]
fn a_record_extends_trails_or_departs_from_another() {
    let whole = fresh();
    let start = whole.with_events(whole.events[..4].to_vec());
    let mut other = start.clone();
    other.events[3].at += 1;
    assert_eq!(
        [whole.lineage(&whole), whole.lineage(&start), start.lineage(&whole), other.lineage(&whole)],
        [Lineage::Same, Lineage::Extends, Lineage::Behind, Lineage::Departs(3)]
    );
}

#[test]
fn a_name_takes_any_script_and_no_control_characters() {
    for name in ["Aslı", "李雷", "می‌خواهم", &"雷".repeat(MAX_NAME)] {
        assert_eq!(tidy(&format!(" {name} "), MAX_NAME).unwrap(), name);
    }
    for name in ["a\tb", "a\nb", "a\u{0}", "a\u{202e}b", &"x".repeat(MAX_NAME + 1)] {
        assert!(tidy(name, MAX_NAME).is_err(), "{name:?}");
    }
    assert_eq!(tidy("\u{200b} \u{200d}", MAX_NAME).unwrap(), "");
}
