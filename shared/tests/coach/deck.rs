use shared::{
    coach::{Deck, Digest, ROUND, Source, Topic},
    daily::DAY_MILLIS,
    random::Seed,
    record::Id,
};

const NOW: i64 = 20_000 * DAY_MILLIS;

fn own(event: usize) -> Source {
    Source::Own { game: Id::from_bytes([1; 16]), event }
}

fn with_mistakes(deck: &mut Deck, mistakes: &[(usize, Topic)]) {
    let mut digest = Digest::default();
    digest.mistakes = mistakes.into();
    deck.add(&Id::from_bytes([1; 16]), &digest);
}

/// Plays a round, and gives what was dealt.
fn round(deck: &mut Deck, now: i64, passes: impl Fn(&Source) -> bool) -> Vec<(Topic, Source)> {
    let mut dealt = Vec::new();
    for seed in 0..ROUND as u64 {
        let (topic, source) =
            deck.next(Topic::of_game("mines"), &dealt, now, Seed(now as u64 + seed)).unwrap();
        deck.note(topic, &source, passes(&source), now);
        dealt.push((topic, source));
    }
    dealt
}

#[test]
fn own_mistakes_come_the_costliest_first_each_followed_by_a_fresh_board_like_it() {
    let mut deck = Deck::default();
    with_mistakes(&mut deck, &[(9, Topic::OneTwo), (4, Topic::MineCount)]);
    let dealt = round(&mut deck, NOW, |_| true);
    assert_eq!([&dealt[0], &dealt[2]], [&(Topic::OneTwo, own(9)), &(Topic::MineCount, own(4))]);
    assert!(matches!(dealt[1], (Topic::OneTwo, Source::Fresh { .. })));
    assert!(matches!(dealt[3], (Topic::MineCount, Source::Fresh { .. })));
    assert!(matches!(dealt[4], (Topic::OneTwo | Topic::MineCount, Source::Fresh { .. })));
}

#[test]
fn a_missed_drill_comes_back_in_its_round_and_in_the_next() {
    let mut deck = Deck::default();
    with_mistakes(&mut deck, &[(9, Topic::OneTwo), (4, Topic::MineCount)]);
    let dealt = round(&mut deck, NOW, |source| *source != own(9));
    assert_eq!([&dealt[0].1, &dealt[2].1, &dealt[4].1], [&own(9), &own(9), &own(4)]);
    assert_eq!(round(&mut deck, NOW + 1, |_| true)[0].1, own(9));
}

#[test]
fn a_missed_fresh_board_comes_back_and_a_passed_one_does_not() {
    let mut deck = Deck::default();
    round(&mut deck, NOW, |_| true);
    assert_eq!(deck, Deck::default());
    let dealt = round(&mut deck, NOW, |_| false);
    let Source::Fresh { seed } = dealt[0].1 else { panic!() };
    assert_eq!(dealt[1], (dealt[0].0, Source::Again { seed }));
    assert!(matches!(round(&mut deck, NOW + 100, |_| true)[0].1, Source::Again { .. }));
}

#[test]
fn whoever_misses_everything_still_gets_to_each_own_mistake_and_the_pile_does_not_grow() {
    let mut deck = Deck::default();
    with_mistakes(&mut deck, &[1, 2, 3, 4].map(|event| (event, Topic::OneTwo)));
    let dealt: Vec<_> = (0..3).flat_map(|later| round(&mut deck, NOW + 10 * later, |_| false)).collect();
    assert!((1..=4).all(|event| dealt.contains(&(Topic::OneTwo, own(event)))));
    assert_eq!(deck.due(Topic::OneTwo, NOW + 100), 5);
}

#[test]
fn a_mistake_fades_after_passes_on_three_days_and_is_not_taken_in_again() {
    let mut deck = Deck::default();
    let is_dealt_on = |day: i64| {
        with_mistakes(&mut deck, &[(9, Topic::OneTwo)]);
        round(&mut deck, NOW + day * DAY_MILLIS, |_| true).iter().any(|(_, source)| *source == own(9))
    };
    assert_eq!(
        [0, 0, 1, 2, 3, 4, 5, 30].map(is_dealt_on),
        [true, false, true, false, false, true, false, false]
    );
    assert_eq!((deck.mastered(), deck.resting(NOW)), (1, 0));
}

#[test]
fn a_stored_deck_opens_as_it_was_written() {
    let id = "01".repeat(16);
    let stored = format!(
        r#"{{"cards":[{{"topic":"one-two","source":{{"own":{{"game":"{id}","event":9}}}},"passes":0,"due":0}}],"games":[["{id}",0]],"mastered":0,"lessons":["one-one"]}}"#
    );
    let mut deck = Deck::default();
    with_mistakes(&mut deck, &[(9, Topic::OneTwo)]);
    deck.learn(Topic::OneOne);
    assert_eq!(serde_json::from_str::<Deck>(&stored).unwrap(), deck);
    for topic in ["swap", "slide", "mines", "words-tr"].into_iter().flat_map(Topic::of_game) {
        assert_eq!(serde_json::to_value(topic).unwrap(), topic.code());
    }
}
